import csv
import shutil
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support import filled_sheet, hwgen, hwgen_in_process, keys, rows, write, write_roster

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

    def run(self, *args, code=0, **options):
        """With `options` for it, the command gets a process of its own."""
        if options:
            return hwgen(self.root, *args, code=code, **options)
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(self.root)
            patch.setattr("hwgen.runs.workers.cores", lambda: 1)
            return hwgen_in_process(*args, codes=(code,))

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
        """Every fact in the record."""
        with closing(sqlite3.connect(self.root / "records/hw/record.sqlite")) as db:
            tables = ("runs", "editions", "students", "papers", "files", "decisions", "withdrawals")
            return {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in tables}

    def fill(self, where, file="build/hw/results/review.csv", to=None, **cells):
        """Fill in the one row that has the text `where`, as a marker would, and save the file or a copy."""
        queue = rows(self.root / file)
        (row,) = (row for row in queue if where in " ".join(row.values()))
        row |= cells
        with (self.root / (to or file)).open("w", encoding="utf-8", newline="") as saved:
            writer = csv.DictWriter(saved, row)
            writer.writeheader()
            writer.writerows(queue)

    def add_row(self, line):
        with (self.root / "build/hw/results/review.csv").open("a", encoding="utf-8") as file:
            file.write(line + "\n")

    def download(self, name, files):
        with zipfile.ZipFile(self.root / name, "w") as archive:
            for path, content in files.items():
                archive.writestr(path, content)
        return name

    def set_rules(self, text):
        write(self.root / "sets/hw.yaml", f"title: HW\n{text}\nproblems: [areas]\n")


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
