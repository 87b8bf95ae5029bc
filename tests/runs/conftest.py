import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support import filled_sheet, hwgen, keys, rows, write, write_roster

PROBLEM = """
title: Areas
values:
  width: round(uniform(2, 90), 2)
  height: round(uniform(2, 90), 2)
text: A field is {{ width }} by {{ height }} metres.
parts:
  area: {ask: Find its area., answer: width * height, decimals: 2, solution: 'Multiply: {{ area }}.'}
  half: {ask: Find half of that., answer: area / 2, decimals: 2, points: 2}
  why: {ask: Why?, kind: text, rubric: Mentions squares., points: 3}
"""


@dataclass
class Classroom:
    """A course with students 1001 to 1006 and the set hw, worth 6 points, of which 3 are marked by a person."""

    root: Path

    def run(self, *args, **options):
        return hwgen(self.root, *args, **options)

    def build(self, *args, **options):
        return self.run("build", "hw", "--roster", "roster.csv", "--format", "html", *args, **options)

    def grade(self, *args, **options):
        return self.run("grade", "hw", *args, **options)

    def edit(self, file, old, new):
        text = (self.root / file).read_text(encoding="utf-8-sig")
        assert old in text
        (self.root / file).write_text(text.replace(old, new), encoding="utf-8")

    def sheet(self, student, **changes):
        answers = keys(self.root, "hw")[student] | {f"1{letter}": typed for letter, typed in changes.items()}
        return filled_sheet(self.root, "hw", student, answers)

    def hand_in(self, student, folder="in", **changes):
        return write(self.root / folder / f"{student}.txt", self.sheet(student, **changes))

    def results(self, name):
        return rows(self.root / "build/hw/results" / f"{name}.csv")

    def grades(self):
        return {row["student_id"]: (row["points"], row["status"]) for row in self.results("grades")}

    def review(self, *lines):
        write(
            self.root / "build/hw/results/review.csv",
            "\n".join(["student_id,label,typed,reason,points,comment", *lines]),
        )

    def record(self):
        return {path: path.read_bytes() for path in (self.root / "records").rglob("*.json*") if path.name[0] != "."}


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("course")
    write(root / "course.yaml", "title: Stats\ntime_zone: America/Denver\nseed: abc\n")
    write(root / "problems/areas.yaml", PROBLEM)
    write(root / "sets/hw.yaml", "title: HW\nproblems: [areas]\n")
    write_roster(root, 6)
    Classroom(root).build()
    return root


@pytest.fixture
def room(built, tmp_path):
    return Classroom(shutil.copytree(built, tmp_path / "course"))
