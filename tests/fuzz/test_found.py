"""The faults that fuzzing has found, each with the right outcome, and a short run of every target."""

import random
import shutil
from zoneinfo import ZoneInfo

import pytest

from hwgen.errors import HwgenError
from hwgen.intake.sources.times import read_time
from hwgen.spec.source import Source
from tests.fuzz.course import WORKSHEET, FuzzedCourse
from tests.fuzz.mutation import faults
from tests.fuzz.parsers import SEEDS
from tests.server.school import School
from tests.support import rows


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    with FuzzedCourse(tmp_path_factory.mktemp("fuzzed")) as made:
        yield made


def test_every_target_runs(course):
    for target, seeds in (SEEDS | course.seeds).items():
        assert list(faults(target, seeds, random.Random(1), range(5))) == []


def test_a_fault_is_found_once_and_a_refusal_is_none():
    def target(text):
        if "-" in text:
            raise HwgenError("refused")
        return 1 / len(text)

    ((text, error),) = faults(target, ["5"], random.Random(1), range(300))
    assert (text, type(error)) == ("", ZeroDivisionError)


@pytest.mark.parametrize("pasted", ["\x85", "\u2028", "\u2029"])
def test_a_yaml_slip_is_shown_after_a_word_processors_line_break(pasted):
    with pytest.raises(HwgenError) as raised:
        Source("hw.yaml", f"problems: [a,{pasted}b]\ntries: [2")
    assert raised.value.where.text == "tries: [2"


@pytest.mark.parametrize("due", ["9999-12-31", "9999-12-31 23:59-12:00"])
def test_work_that_is_never_due_is_on_time(course, due):
    worksheet = WORKSHEET.format(time="2020-03-08 09:00", due="").replace(" - 1 day 16 hours late", "")
    (course.original / "times.csv").write_text(worksheet, encoding="utf-8")
    rules = f"problems: [areas, units]\ndue: {due}\nopens: 0001-01-01\nlate: {{penalty: 0.5, grace_minutes: 5}}"
    course.run("sets/hw.yaml", rules, "grade hw times.csv", "gradebook")
    assert rows(course.root / "build/hw/results/grades.csv")[0]["points"] == "5"


@pytest.mark.parametrize("text", ["8 March 2020 9:" + "9" * 60, "0001-01-01 00:00", "9999-12-31 23:59"])
def test_a_time_that_no_system_means_is_unreadable(text):
    assert read_time(text, ZoneInfo("UTC")) == ""


def test_an_address_with_a_huge_number_is_not_found(course, tmp_path):
    with School(shutil.copytree(course.original, tmp_path / "course")) as school:
        student = school.visitor("1001")
        assert student.get("/sets/hw/1").status_code == 200
        for path in ("/sets/hw/", "/sets/hw/uploads/"):
            assert student.get(path + "9" * 5000).status_code == 404
