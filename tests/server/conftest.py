import shutil

import pytest

from tests.server.school import School, make_school


@pytest.fixture(scope="session")
def school_folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("school")
    make_school(root)
    return root


@pytest.fixture
def school(school_folder, tmp_path):
    with School(shutil.copytree(school_folder, tmp_path / "course")) as served:
        yield served
