"""Issuing problems to a class and grading it, with the real commands."""

import shutil
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from ..fairness.course import Row, hwgen, read_rows, write_rows
from .handout import read_papers
from .problems import Problem
from .students import Sheet

Marks = dict[str, Row]  # the rows of parts.csv for one sheet, by part


class Course:
    """A set of the problems, issued in an empty folder."""

    def __init__(self, folder: Path, problems: list[Problem], size: int, seed: str) -> None:
        self.folder = folder
        self.labels = {
            (problem.name, part): f"{number}{letter}"
            for number, problem in enumerate(problems, 1)
            for part, letter in zip(problem.parts, ascii_lowercase, strict=False)
        }
        for problem in problems:
            shutil.copy(problem.path, folder)
        entries = ", ".join(problem.path.name for problem in problems)
        (folder / "topics.yaml").write_text(f"problems: [{entries}]\n", encoding="utf-8")
        ids = [str(100001 + i) for i in range(size)]
        write_rows(folder / "roster.csv", [["id", "name"], *([one, f"Student {one}"] for one in ids)])
        hwgen(folder, "build", "topics.yaml", "--roster", "roster.csv", "--format", "html", "--seed", seed)
        self.papers = [paper for one in ids for paper in read_papers(folder / "build/topics/students" / one, problems)]

    def grade(self, sheets: list[Sheet]) -> list[tuple[Sheet, Marks]]:
        """Grade sheets in a fresh copy of the course, since a course remembers earlier submissions."""
        if not sheets:
            return []
        typed: dict[str, dict[str, str]] = {}
        for sheet in sheets:
            for part, text in sheet.typed.items():
                typed.setdefault(sheet.paper.student, {})[self.labels[sheet.paper.problem.name, part]] = text
        labels = list(self.labels.values())
        table = [[student, *(boxes.get(label, "") for label in labels)] for student, boxes in typed.items()]
        with TemporaryDirectory() as scratch:
            copy = Path(scratch) / "course"
            shutil.copytree(self.folder, copy, ignore=shutil.ignore_patterns("build"))
            write_rows(copy / "answers.csv", [["student_id", *labels], *table])
            hwgen(copy, "grade", "topics", "answers.csv", "--no-solutions")
            rows = {
                (row["student_id"], row["label"]): row for row in read_rows(copy / "build/topics/results/parts.csv")
            }

        def marks(sheet: Sheet) -> Marks:
            paper = sheet.paper
            return {part: rows[paper.student, self.labels[paper.problem.name, part]] for part in sheet.typed}

        return [(sheet, marks(sheet)) for sheet in sheets]
