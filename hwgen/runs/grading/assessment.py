"""One student's grade: the marks of their sheet, with the TAs' decisions and lateness applied."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Literal

from hwgen.intake.roster.student import Student
from hwgen.marking.mark import Mark, Verdict, points_text
from hwgen.marking.sheet import mark_sheet
from hwgen.reading.sheet import Sheet
from hwgen.records.grading import WHOLE_SET, Decision, fingerprint
from hwgen.records.record import Enrolled
from hwgen.render.view import PaperView, PartView
from hwgen.runs.grading.lateness import Lateness
from hwgen.spec.policy import Credit

Status = Literal["graded", "review", "missing", "excused"]

_HEADLINES: dict[Verdict, str] = {
    "blank": "Blank",
    "unreadable": "Unreadable",
    "manual": "Marked by a person",
    "correct": "Correct",
    "carried": "Carried: right method",
    "imprecise": "Imprecise",
    "wrong": "Wrong",
}


@dataclass(frozen=True)
class StudentWork:
    """All that bears on one student's grade."""

    enrolled: Enrolled
    sheet: Sheet | None = None
    sent: str = ""
    """A fingerprint of all the files that they sent; empty if none."""
    decisions: dict[str, Decision] = field(default_factory=dict)
    for_everyone: dict[str, Decision] = field(default_factory=dict)
    late: Lateness = field(default_factory=Lateness)
    excused: bool = False
    queried: bool = False
    """Whether a file of theirs waits for a person."""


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
            return f"{'Manual' if self.verdict == 'manual' else _HEADLINES[self.verdict]}: waiting for a person"
        return "Marked by a person" if self.decided else _HEADLINES[self.verdict]


@dataclass(frozen=True)
class Result:
    student: Student
    status: Status
    points: Decimal | None
    """None where there is nothing to mark yet, and for the excused."""
    out_of: Decimal
    late: Lateness
    sent: str
    lines: dict[str, PartResult] = field(default_factory=dict)
    strays: dict[str, tuple[str, str]] = field(default_factory=dict)
    """Other things that wait for a person, such as labels that the set lacks: what was typed, and why."""
    notes: tuple[str, ...] = ()

    @property
    def score(self) -> str:
        if self.points is None:
            return "Excused" if self.status == "excused" else "Not marked yet"
        so_far = " so far; a person will look at the rest" * (self.status == "review")
        return f"{points_text(self.points)} of {points_text(self.out_of)}{so_far}"


def _came_back(decision: Decision) -> str:
    return f"it has changed since it was given {points_text(decision.points or Decimal(0))}"


def _line(part: PartView, mark: Mark, case: StudentWork) -> PartResult:
    verdict, own = mark.finding.verdict, case.decisions.get(mark.label)
    waiting = {"unreadable": mark.read_as, "manual": "a text answer, to be marked by the rubric"}.get(verdict, "")
    stale = own is not None and own.seen != fingerprint(mark.typed)
    rulings = [d for d in (None if stale else own, case.for_everyone.get(mark.label)) if d]
    points = next((min(d.points, mark.out_of) for d in rulings if d.points is not None), None)
    if points is not None:
        waiting = ""
    if own and stale and own.points is not None:
        waiting = "; ".join(filter(None, (_came_back(own), waiting)))
    html, item = part.message(mark), part.item
    message = " ".join(map(part.writer.plain, mark.finding.says))
    if verdict == "unreadable":
        message = f"This can't be read: {mark.read_as}."
        html = html.escape(message)
    return PartResult(
        label=mark.label,
        problem=item.entry.key,
        part=item.part.name,
        typed=mark.typed,
        read_as="" if verdict in ("blank", "unreadable", "manual") else mark.read_as,
        verdict=verdict,
        points=mark.points if points is None else points,
        out_of=mark.out_of,
        message=message,
        message_html=str(html),
        mistakes=mark.finding.mistakes,
        rule=mark.finding.rule,
        comment=next((d.comment for d in rulings if d.comment), ""),
        decided=points is not None,
        waiting=waiting,
        ask=part.box.ask,
        key=part.key or part.writer.plain(item.part.rubric),
        numbers=tuple(map(float, mark.numbers)),
        exact=item.key.exact,
        ranges=tuple((float(r.low), float(r.high)) for r in item.key.ranges),
    )


def _strays(case: StudentWork, sheet: Sheet, view: PaperView) -> dict[str, tuple[str, str]]:
    typed = {label: sheet.typed(label) for label in (*sheet.answers, *sheet.conflicts)}
    reason = "the set has no such label; add a row for the part that was meant, and put ignore under points here"
    return {
        label: (text, reason)
        for label, text in typed.items()
        if label not in view.parts and text.strip()
        if label not in case.decisions or case.decisions[label].seen != fingerprint(text)
    }


def assess(view: PaperView, case: StudentWork, credit: Credit) -> Result:
    student, out_of = case.enrolled.student, view.paper.points
    if case.sheet is None and not any(decision.points is not None for decision in case.decisions.values()):
        status: Status = "excused" if case.excused else "review" if case.queried else "missing"
        return Result(student, status, Decimal(0) if status == "missing" else None, out_of, case.late, case.sent)
    sheet = case.sheet or Sheet()
    marks = mark_sheet(view.paper, view.boxes, sheet, credit)
    lines = {label: _line(view.parts[label], mark, case) for label, mark in marks.items()}
    points, strays, notes = sum((line.points for line in lines.values()), Decimal(0)), _strays(case, sheet, view), []
    whole, waiting = case.decisions.get(WHOLE_SET), case.queried or any(line.waiting for line in lines.values())
    if whole and whole.seen != case.sent and whole.points is not None:
        strays[WHOLE_SET] = ("", f"what was handed in: {_came_back(whole)}")
    elif whole and whole.points is not None:
        points, waiting, strays = whole.points, False, {}
        lines = {label: replace(line, waiting="") for label, line in lines.items()} if case.sheet else {}
        notes.append("A person set the score for the whole set.")
    if whole and whole.seen == case.sent and whole.comment:
        notes.append(f"From your marker: {whole.comment}")
    if case.late.penalty:
        notes.append(f"Handed in late: {points_text(100 * case.late.penalty)}% of {points_text(points)} is taken off.")
        points *= 1 - case.late.penalty
    status = "excused" if case.excused else "review" if waiting or strays else "graded"
    return Result(
        student, status, None if case.excused else points, out_of, case.late, case.sent, lines, strays, tuple(notes)
    )
