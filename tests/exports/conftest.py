import shutil

import pytest

from tests.exports.lms import run
from tests.exports.sums_course import ANSWERS, CANVAS, ROSTER, WORKSHEET, start
from tests.support import write


@pytest.fixture(scope="module")
def sums(tmp_path_factory):
    root = tmp_path_factory.mktemp("built")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(root)
        start(root, write(root / "roster.csv", ROSTER))
    write(root / "hw.yaml", "title: HW 2\nproblems: [sums]\nexcused: ['012']")
    write(root / "canvas.csv", CANVAS)
    write(root / "worksheet.csv", WORKSHEET)
    for id_, answers in ANSWERS.items():
        write(root / "in" / f"{id_}.txt", f"student: {id_}\n{answers}")
    return root


@pytest.fixture
def ungraded(sums, tmp_path, monkeypatch):
    shutil.copytree(sums, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def graded(ungraded):
    run("grade", "hw", "in")
