"""What grading has to remember: every submission received, and every decision by a TA."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from pathlib import Path

from hwgen.intake.sources.submission import Submission
from hwgen.records import json_files

EVERYONE = "*"
WHOLE_SET = "*"


def fingerprint(typed: str) -> str:
    return hashlib.sha256(" ".join(typed.split()).encode("utf-8", "replace")).hexdigest()[:10]


@dataclass(frozen=True)
class Decision:
    student_id: str
    label: str
    points: Decimal | None
    """None for a comment alone."""
    comment: str
    seen: str
    """The fingerprint of the answer that the TA judged."""
    issue: int


@dataclass
class GradingRecord:
    submissions: list[Submission] = field(default_factory=list)
    assigned: dict[str, str] = field(default_factory=dict)
    """A TA's word on whose a file is, by the file's key."""
    decisions: list[Decision] = field(default_factory=list)
    """In the order made. A later one for the same student and label replaces an earlier one."""
    review_read: str = ""
    """The hash of the last review.csv taken in, so that a run that was cut short does not take it in twice."""

    @classmethod
    def open(cls, folder: Path) -> GradingRecord:
        return json_files.load(folder / "grading.json", cls) or cls()

    def save(self, folder: Path) -> None:
        json_files.save(folder / "grading.json", self)

    def receive(self, arrived: Iterable[Submission], issue: int) -> None:
        batch = 1 + max((submission.batch for submission in self.submissions), default=0)
        known = {submission.key: submission for submission in self.submissions}
        for new in arrived:
            old = known.get(new.key, replace(new, batch=batch, issue=issue))
            known[new.key] = replace(
                new, batch=old.batch, issue=old.issue, time=new.time or old.time, vouched=new.vouched or old.vouched
            )
        self.submissions = list(known.values())

    def standing(self, issue: int) -> dict[str, dict[str, Decision]]:
        """By student, then label."""
        found: dict[str, dict[str, Decision]] = {}
        for decision in self.decisions:
            if decision.issue == issue:
                found.setdefault(decision.student_id, {})[decision.label] = decision
        return found


@dataclass(frozen=True)
class PastPart:
    seen: str
    key: str
    verdict: str
    points: Decimal
    decided: bool


@dataclass(frozen=True)
class PastGrade:
    points: Decimal | None
    status: str
    penalty: Decimal
    seen: str
    parts: dict[str, PastPart]


@dataclass(frozen=True)
class LastRun:
    """The marks as last written, against which changes.csv is made."""

    grades: dict[str, PastGrade]
    solutions: bool = False
    """Whether its feedback had the solutions."""

    @classmethod
    def open(cls, folder: Path) -> LastRun:
        return json_files.load(folder / "marks.json", cls) or cls({})

    def save(self, folder: Path) -> None:
        json_files.save(folder / "marks.json", self)
