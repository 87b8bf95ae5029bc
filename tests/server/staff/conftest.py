import pytest

from tests.server.school import AFTER
from tests.server.staff.week import drop, week_files


@pytest.fixture
def staff(school):
    """The instructor, a TA and a TA of Lab A (the even ids), once the week's files are in."""
    school.now = AFTER
    people = [school.visitor(name) for name in ("Ines", "Tom", "Tara")]
    assert drop(people[0], week_files(school)).status_code == 303
    return people
