"""What a release stored must open whole in every later one. The folders here are never regenerated."""

import shutil
from pathlib import Path

from tests.support import hwgen, rows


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
