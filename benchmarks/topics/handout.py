"""Reading a student's given numbers from the visible text of the handout, and from the data files."""

import html
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..fairness.course import read_rows
from .problems import Problem

NUMBER = r"(?:- ?)?\d+(?:,\d{3})*(?:\.\d+)?"
PLACEHOLDER = re.compile(r"\{\{(.*?)\}\}", re.S)
LEAD_LENGTH = 16


@dataclass(frozen=True)
class Paper:
    """One student's copy of one problem."""

    student: str
    problem: Problem
    printed: dict[str, str]  # each given number, as it is printed
    columns: dict[str, Any]

    @property
    def given(self) -> dict[str, Any]:
        """The printed numbers and the data, by name."""
        return {name: np.float64(text) for name, text in self.printed.items()} | self.columns


def read_papers(folder: Path, problems: list[Problem]) -> list[Paper]:
    """Read each problem from one student's folder."""
    text = visible_text((folder / "handout.html").read_text(encoding="utf-8"))
    starts = [text.rindex(problem.title) for problem in problems]
    return [
        Paper(folder.name, problem, read_printed(text[start:end], problem), read_columns(folder, problem))
        for problem, start, end in zip(problems, starts, [*starts[1:], len(text)], strict=True)
    ]


def visible_text(page: str) -> str:
    """Strip a page of its markup."""
    page = re.sub(r"<(script|style|svg|annotation)\b.*?</\1>", " ", page, flags=re.S)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page)).replace("−", "-").replace("’", "'").split())


def read_printed(text: str, problem: Problem) -> dict[str, str]:
    """Find each `{{ name }}` by the words before it, and each of the problem's own phrases."""
    printed: dict[str, str] = {}
    position = 0
    for passage in problem.wording:
        pieces = PLACEHOLDER.split(passage)
        for before, expression in zip(pieces[::2], pieces[1::2], strict=False):
            name = expression.strip()
            if name.isidentifier() and name not in printed:
                lead = re.sub(r"[\s`]|(?<!\\)\$|\\", "", before)[-LEAD_LENGTH:]
                found = find(" ?".join(map(re.escape, lead)) + " ?#", text, position, problem)
                printed[name], position = found[1], found.end()
    printed |= {name: find(phrase, text, 0, problem)[1] for name, phrase in problem.phrases.items()}
    return {name: re.sub("[ ,]", "", number) for name, number in printed.items()}


def find(phrase: str, text: str, position: int, problem: Problem) -> re.Match[str]:
    """Match a pattern in which # stands for a number."""
    found = re.compile(phrase.replace("#", f"({NUMBER})")).search(text, position)
    if not found:
        raise LookupError(f"{problem.name}: the handout has nothing like {phrase!r} in: {text}")
    return found


def read_columns(folder: Path, problem: Problem) -> dict[str, Any]:
    """Read every column of the problem's data files, all of them numeric."""
    tables = [read_rows(folder / file) for file in problem.files]
    return {name: np.array([float(row[name]) for row in rows]) for rows in tables for name in rows[0]}
