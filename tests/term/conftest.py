from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support import filled_sheet, hwgen_in_process, keys, rows, write, write_roster

SUMS = """
title: Sums
topics: [adding]
values: {a: 'round(uniform(10, 900), 2)', b: 'round(uniform(10, 900), 2)'}
text: Take {{ a }} and {{ b }}.
parts:
  sum: {ask: Add them., answer: a + b, decimals: 2, solution: 'The sum is {{ sum }}.'}
  gap: {ask: Add twice the second to the first., answer: a + 2 * b, decimals: 2}
"""
AREAS = """
title: Areas
topics: [multiplying]
values: {width: 'round(uniform(2, 90), 2)', height: 'round(uniform(2, 90), 2)'}
text: A field is {{ width }} by {{ height }} metres.
parts:
  area: {ask: Find its area., answer: width * height, decimals: 2, points: 3}
"""
ESSAY = "title: Essay\ntext: Think.\nparts:\n  why: {ask: 'Why?', kind: text, rubric: Squares., points: 2}"


@dataclass
class Term:
    """A course with students 1001 to 1004. Sums is worth 1 + 1 points, areas 3, and essay 2."""

    root: Path

    def run(self, *args, code=0):
        return hwgen_in_process(*args, codes=(code,))

    def settle(self, text=""):
        write(self.root / "course.yaml", f"title: Stats\nseed: abc\n{text}\n")

    def build(self, name, *args, problems="sums, areas", due="2020-02-01"):
        write(self.root / f"sets/{name}.yaml", f"problems: [{problems}]\ndue: {due}\n")
        return self.run("build", name, "--roster", "roster.csv", "--format", "html", "--jobs", "1", *args)

    def keys(self, name, student):
        return keys(self.root, name)[student]

    def sheet(self, name, student, only=None, **changes):
        """A sheet with the right answers, but for `changes`, such as _1a="0"."""
        answers = self.keys(name, student) | {label[1:]: typed for label, typed in changes.items()}
        return filled_sheet(self.root, name, student, {k: v for k, v in answers.items() if not only or k in only})

    def hand_in(self, name, student, only=None, **changes):
        return self.grade(name, write(self.root / f"in/{student}.txt", self.sheet(name, student, only, **changes)))

    def grade(self, name, *args):
        self.run("grade", name, "--jobs", "1", *args)
        return {row["student_id"]: (row["points"], row["status"]) for row in self.results(name, "grades")}

    def results(self, name, table):
        return rows(self.root / "build" / name / "results" / f"{table}.csv")

    def decide(self, name, *lines):
        text = "\n".join(["student_id,label,typed,reason,points,comment", *lines])
        write(self.root / "build" / name / "results/review.csv", text)
        return self.grade(name)

    def gradebook(self, *args):
        self.run("gradebook", "--jobs", "1", *args)
        return {row["student_id"]: list(row.values())[2:] for row in rows(self.root / "build/gradebook.csv")}


@pytest.fixture
def term(tmp_path, monkeypatch):
    made = Term(tmp_path / "course")
    made.settle()
    for name, text in (("sums", SUMS), ("areas", AREAS), ("essay", ESSAY)):
        write(made.root / f"problems/{name}.yaml", text)
    write_roster(made.root, 4)
    monkeypatch.chdir(made.root)
    return made
