"""What a release stored must open whole in every later one. The folders here are never regenerated."""

import re
import shutil
from pathlib import Path

import pytest

from hwgen.records.online import lti, score_queue
from hwgen.records.online.access import link_owner, open_access
from tests.support import hwgen, rows, write


def test_a_course_of_format_1_is_graded_and_rebuilt(tmp_path):
    course = shutil.copytree(Path(__file__).parent / "format-1", tmp_path / "course")
    hwgen(course, "grade", "hw", "answers.txt")
    # Ann has all 5 and a TA's 0.5; Bo has a wrong slope, 0.75 of 2 carried, and 2 more; Cy has all 5.
    assert [row["points"] for row in rows(course / "build/hw/results/grades.csv")] == ["5.5", "3.5", "5"]
    assert [row["student_id"] for row in rows(course / "build/hw/results/changes.csv")] == ["03"]
    assert "3 students, 3 handouts written" in (
        said := hwgen(course, "build", "hw", "--roster", "roster.csv", "--format", "html")
    )
    assert "corrected" not in said


def test_a_week_of_format_1_keeps_every_mark_and_decision(tmp_path):
    """It has every kind of decision, a form, two kinds of download, a correction and a reissue."""
    course = shutil.copytree(Path(__file__).parent / "format-1-week", tmp_path / "course")
    hwgen(course, "grade", "hw")
    for name, columns in {
        "grades": ("student_id", "points", "days_late"),
        "parts": ("student_id", "label", "typed", "verdict", "points", "comment"),
    }.items():
        then, now = (rows(course / folder / f"{name}.csv") for folder in ("results-then", "build/hw/results"))
        assert [[row[c] for c in columns] for row in now] == [[row[c] for c in columns] for row in then]
    assert rows(course / "build/hw/results/changes.csv") == []


def test_a_review_file_of_format_1_can_still_rule_on_a_forms_row(tmp_path):
    course = shutil.copytree(Path(__file__).parent / "format-1-week", tmp_path / "course")
    write(course / "build/hw/results/review.csv", "student_id,label,points,ref\n1008,,ignore,f-d4c91042116f1b4d 1008\n")
    hwgen(course, "grade", "hw")
    outcomes = [row["outcome"] for row in rows(course / "build/hw/results/files.csv") if "form.csv:4" in str(row)]
    assert outcomes == ["ignored"]


def test_a_form_of_format_1_that_is_graded_again_is_read_in_the_corrected_time_zone(tmp_path):
    course = shutil.copytree(Path(__file__).parent / "format-1-week", tmp_path / "course")
    write(course / "course.yaml", (course / "course.yaml").read_text().replace("America/New_York", "America/Denver"))
    write(course / "sets/hw.yaml", (course / "sets/hw.yaml").read_text().replace("10-01 23:59", "10-01 08:00"))
    hwgen(course, "grade", "hw", "form.csv")
    # Gus answered at 09:00 on the course's clock. Format 1 had stored that as New York's, which is 07:00 in Denver.
    assert {row["student_id"]: row["days_late"] for row in rows(course / "build/hw/results/grades.csv")}["1007"] == "1"


@pytest.fixture
def format_2(tmp_path):
    """A week with Canvas, Moodle, a form, emails and the site, every kind of decision, an undo and a reissue."""
    return shutil.copytree(Path(__file__).parent / "format-2-week", tmp_path / "course")


def assert_as_then(course, name, columns, folder="results"):
    then, now = (rows(course / each / f"{name}.csv") for each in ("results-then", f"build/hw/{folder}"))
    assert [[row[c] for c in columns] for row in now] == [[row[c] for c in columns] for row in then]


def test_a_week_of_format_2_keeps_every_mark_file_and_decision(format_2):
    hwgen(format_2, "grade", "hw")
    for name, columns in {
        "grades": ("student_id", "points", "status", "days_late", "penalty"),
        "parts": ("student_id", "label", "typed", "verdict", "points", "comment"),
        "review": ("student_id", "label", "typed"),
        "files": ("file", "student_id", "time", "ref"),
        "decisions": ("student_id", "label", "points", "by", "when", "file", "ref"),
    }.items():
        assert_as_then(format_2, name, columns)
    assert rows(format_2 / "build/hw/results/changes.csv") == []
    then, now = (format_2 / "results-then/history.txt").read_text(), hwgen(format_2, "history", "hw")
    assert re.findall(r"(?m)^ *([rfds]\d+) ", now) == re.findall(r"(?m)^ *([rfds]\d+) ", then)


def test_a_week_of_format_2_is_rebuilt_with_the_same_keys(format_2):
    before = hwgen(format_2, "history", "hw")
    hwgen(format_2, "build", "hw", "--roster", "roster.csv", "--format", "html")
    assert_as_then(format_2, "key", ("student_id", "label", "answer"), "instructor")
    assert hwgen(format_2, "history", "hw") == before


def test_a_week_of_format_2_takes_its_review_file_and_an_undo(format_2):
    queue = (format_2 / "results-then/review.csv").read_text(encoding="utf-8-sig")
    hwgen(format_2, "grade", "hw", write(format_2 / "back.csv", queue.replace('does not",,', 'does not",2,')))
    hwgen(format_2, "undo", "hw", "r10")
    grades = {
        row["student_id"]: (row["points"], row["status"]) for row in rows(format_2 / "build/hw/results/grades.csv")
    }
    # The conflict over Cy's 1d is settled at 2 in place of 1. The run r10 had withdrawn a score of 0 for Ada.
    assert (grades["1003"], grades["1001"]) == (("11", "graded"), ("0", "graded"))


def test_the_links_and_the_lms_of_format_2_are_still_known(format_2):
    with open_access(format_2 / "records").reading() as db:
        assert link_owner(db, "12fcdea7bcc917fbf86f6a596f1c18afbdc27859") == "student:1008"
    with lti.open_lti(format_2 / "records").reading() as db:
        course = lti.connected_course(db)
        assert (course.id, lti.account_of(db, course.issuer, "hal").student_id) == ("course-1", "1008")
        assert score_queue.columns(db) == {"/column/hw": "hw"}
