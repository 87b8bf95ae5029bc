"""A student's grade, and each part of it."""

import re
from dataclasses import dataclass, field, replace
from decimal import Decimal
from string import ascii_uppercase
from typing import Literal

from hwgen.intake.matching.counting import Fate
from hwgen.intake.roster.student import Student
from hwgen.marking.mark import Verdict, points_text
from hwgen.render.view import ProblemView
from hwgen.runs.grading.explaining.given_away import has_number_in, has_words
from hwgen.runs.grading.lateness import Lateness

Status = Literal["graded", "review", "missing", "excused"]

HEADLINES: dict[Verdict, str] = {
    "blank": "No answer",
    "unreadable": "Could not be read",
    "manual": "Not marked by itself",
    "correct": "Correct",
    "carried": "Right method, after an earlier error",
    "imprecise": "Not precise enough",
    "wrong": "Wrong",
}
_TONES = {"full points": "correct", "some points": "imprecise", "no points": "wrong"}
_HELD_BACK = "The remark on this answer would give a right answer away, so it comes with the solutions."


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
    is_select_all: bool = False
    earlier_key: str = ""
    """For an answer to numbers that a reissue has replaced, the key that went with those numbers."""
    followed: str = ""
    """For an answer that can't be read, the range that the student's earlier errors lead to."""

    @property
    def earned(self) -> str:
        return points_text(self.points)

    @property
    def is_marked(self) -> bool:
        """Whether it has points of its own. A written answer has none if a person scored the whole set instead."""
        return not self.waiting and (self.decided or self.verdict not in ("manual", "unreadable"))

    @property
    def score(self) -> str:
        return f"{self.earned} of {points_text(self.out_of)}" if self.is_marked else ""

    @property
    def outcome(self) -> str:
        """Say in two words what it earned. A part that is worth nothing goes by its verdict."""
        if not self.is_marked:
            return "not marked"
        if self.points == self.out_of and (self.out_of or self.decided or self.verdict in ("correct", "carried")):
            return "full points"
        return "some points" if self.points else "no points"

    @property
    def tone(self) -> str:
        """The style that gives it its colour, which follows the points and not the verdict."""
        return _TONES.get(self.outcome, "manual")

    @property
    def headline(self) -> str:
        if self.waiting:
            return "Waiting for a person to mark it"
        if self.decided:
            return f"Marked by a person: {self.outcome}"
        if self.verdict == "wrong" and self.points:
            return "Partly right" if self.points < self.out_of else "Not the expected answer, but given full points"
        return HEADLINES[self.verdict]

    @property
    def reading(self) -> str:
        """Words to follow what was typed: the chosen option's text, or how it was read if that is not plain."""
        if option := dict(zip(ascii_uppercase, self.options, strict=False)).get(self.read_as):
            return f"which is “{option}”"
        if not self.read_as or self.read_as.strip('"').replace("−", "-") == self.typed.replace("−", "-"):
            return ""
        return f"read as {self.read_as}"

    @property
    def helpful_rule(self) -> str:
        """The marking rule, except where the key, the named mistake or a person already explains the points."""
        is_the_key = self.verdict == "correct" and _bare(self.typed) == _bare(self.key)
        is_explained = self.verdict == "wrong" and bool(self.mistakes and self.message)
        if is_the_key or is_explained or self.decided or not self.is_marked or self.rule in self.message:
            return ""
        return self.rule

    def is_given_away_by(self, remark: str) -> bool:
        """Whether the remark holds this part's key, which the student has not found."""
        if self.verdict == "correct" or self.options or not self.key:
            return False
        return has_number_in(remark, self.ranges) if self.ranges else has_words(remark, self.key)


def _bare(answer: str) -> str:
    return re.sub(r"[\s,;()]", "", answer).casefold()


@dataclass(frozen=True)
class ProblemScore:
    earned: str
    lost: tuple[PartResult, ...]
    waiting: tuple[PartResult, ...]
    commented: tuple[PartResult, ...]
    """The other parts that have a marker's comment."""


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
    def follows_from_parts(self) -> bool:
        """Whether the score is the parts' points less any penalty, and not a person's or another attempt's."""
        return self.points is None or self.points == self.earned * (1 - self.late.penalty)

    def problem_score(self, problem: ProblemView) -> ProblemScore:
        lines = [self.lines[part.label] for part in problem.parts]
        lost = tuple(line for line in lines if line.is_marked and line.points < line.out_of)
        waiting = tuple(line for line in lines if line.waiting)
        commented = tuple(line for line in lines if line.comment and line not in lost and not line.waiting)
        return ProblemScore(points_text(sum((line.points for line in lines), Decimal(0))), lost, waiting, commented)

    def without_keys(self) -> Result:
        """Hold back each remark that gives a key away. Those on a select-all do, as they name the options to change."""
        lines = dict(self.lines)
        for label, line in self.lines.items():
            if not line.message or not line.is_marked:
                continue
            names_options = line.is_select_all and bool(line.mistakes)
            same_problem = (other for other in self.lines.values() if other.problem == line.problem)
            if names_options or any(other.is_given_away_by(line.message) for other in same_problem):
                lines[label] = replace(line, message=_HELD_BACK, message_html=_HELD_BACK)
        return replace(self, lines=lines)

    @property
    def score(self) -> str:
        if self.points is None:
            return "Excused" if self.status == "excused" else "Not marked yet"
        so_far = " so far; a person will look at the rest" if self.status == "review" else ""
        return f"{points_text(self.points)} of {points_text(self.out_of)}{so_far}"
