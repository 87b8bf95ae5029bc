"""What a release stored must open whole in every later one. The folders here are never regenerated."""

import shutil
from pathlib import Path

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
