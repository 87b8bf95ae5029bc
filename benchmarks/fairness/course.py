"""Driving the real commands."""

import csv
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from .handout import read_handout
from .working import PARTS, Sheet

Row = dict[str, str]


@dataclass(frozen=True)
class Results:
    parts: dict[tuple[str, str], Row]  # by student and label
    flags: list[Row]


def hwgen(folder: Path, *args: str) -> None:
    command = [sys.executable, "-m", "hwgen", *args, "--jobs", "1"]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RuntimeError(f"hwgen {' '.join(args)} failed:\n{done.stdout}{done.stderr}")


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write_rows(path: Path, rows: list[list[str]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


class Course:
    """whw10, issued to a class in a new folder."""

    def __init__(self, folder: Path, size: int, seed: str) -> None:
        self.folder = folder
        ids = [str(100001 + i) for i in range(size)]
        roster = [[one, f"Student {one}", f"s{one}@example.edu"] for one in ids]
        write_rows(folder / "roster.csv", [["id", "name", "email"], *roster])
        hwgen(folder, "build", "whw10", "--roster", "roster.csv", "--format", "html", "--seed", seed)
        self.handouts = {one: read_handout(folder / "build/whw10/students" / one) for one in ids}

    def grade(self, sheets: dict[str, Sheet]) -> Results:
        """In a fresh copy, since a course remembers earlier submissions."""
        with TemporaryDirectory() as scratch:
            copy = Path(scratch) / "course"
            shutil.copytree(self.folder, copy, ignore=shutil.ignore_patterns("build"))
            answers = [[one, *(sheet[label] for label in PARTS)] for one, sheet in sheets.items()]
            write_rows(copy / "answers.csv", [["student_id", *PARTS], *answers])
            hwgen(copy, "grade", "whw10", "answers.csv", "--no-solutions")
            results = copy / "build/whw10/results"
            parts = {(row["student_id"], row["label"]): row for row in read_rows(results / "parts.csv")}
            return Results(parts, read_rows(results / "flags.csv"))
