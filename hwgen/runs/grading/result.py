"""A student's grade, and each part of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from hwgen.intake.matching.counting import Fate
from hwgen.intake.roster.student import Student
from hwgen.marking.mark import Verdict, points_text
from hwgen.runs.grading.lateness import Lateness

Status = Literal["graded", "review", "missing", "excused"]

HEADLINES: dict[Verdict, str] = {
    "blank": "Blank",
    "unreadable": "Unreadable",
    "manual": "Marked by a person",
    "correct": "Correct",
    "carried": "Carried: right method",
    "imprecise": "Imprecise",
    "wrong": "Wrong",
}


@dataclass(frozen=True)
class PartResult:
    label: str
    problem: str
    part: str
    typed: str
    read_as: str
    verdict: Verdict
    points: Decimal
    out_of: Decimal
    message: str
    message_html: str
    mistakes: tuple[str, ...]
    rule: str
    comment: str
    decided: bool
    waiting: str
    """Why it waits for a person; empty if it does not."""
    ask: str
    options: tuple[str, ...]
    key: str
    """As typed; for a text part, the rubric."""
    numbers: tuple[float, ...]
    exact: tuple[float, ...]
    ranges: tuple[tuple[float, float], ...]

    @property
    def earned(self) -> str:
        return points_text(self.points)

    @property
    def headline(self) -> str:
        if self.waiting:
            return f"{'Manual' if self.verdict == 'manual' else HEADLINES[self.verdict]}: waiting for a person"
        return "Marked by a person" if self.decided else HEADLINES[self.verdict]


@dataclass(frozen=True)
class Result:
    student: Student
    status: Status
    points: Decimal | None
    """None where there is nothing to mark yet, and for the excused."""
    out_of: Decimal
    late: Lateness
    sent: str
    """The fingerprint of the work that counts; empty if there is none."""
    lines: dict[str, PartResult] = field(default_factory=dict)
    strays: dict[str, tuple[str, str]] = field(default_factory=dict)
    """Other things that wait for a person, such as labels that the set lacks: what was typed, and why."""
    notes: tuple[str, ...] = ()
    files: tuple[Fate, ...] = ()
    """Those of theirs that wait for a person."""
    sources: tuple[str, ...] = ()
    """The files that were marked."""

    @property
    def earned(self) -> Decimal:
        """The sum of the parts' points, before any late penalty or score for the whole set."""
        return sum((line.points for line in self.lines.values()), Decimal(0))

    @property
    def score(self) -> str:
        if self.points is None:
            return "Excused" if self.status == "excused" else "Not marked yet"
        so_far = " so far; a person will look at the rest" if self.status == "review" else ""
        return f"{points_text(self.points)} of {points_text(self.out_of)}{so_far}"
