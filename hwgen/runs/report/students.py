"""The list of students."""

from collections.abc import Sequence
from dataclasses import dataclass

from hwgen.intake.roster.student import Student
from hwgen.marking.copying import Flag
from hwgen.marking.mark import points_text
from hwgen.runs.grading.result import Result, Status
from hwgen.runs.report.scores import has_score, share_earned


@dataclass(frozen=True)
class StudentRow:
    student: Student
    status: Status
    score: str
    """Such as "7.5 of 9"; empty if they have none."""
    share: float | None
    days_late: int
    is_flagged: bool


def student_rows(results: Sequence[Result], flags: Sequence[Flag]) -> tuple[StudentRow, ...]:
    """Give a row for each student, in the order of their names."""
    flagged = {flag.student_id for flag in flags}
    in_order = sorted(results, key=lambda result: (result.student.sort_name or result.student.name).casefold())
    return tuple(_row(result, is_flagged=result.student.id in flagged) for result in in_order)


def _row(result: Result, *, is_flagged: bool) -> StudentRow:
    score, share = "", None
    if result.points is not None and has_score(result):
        score, share = f"{points_text(result.points)} of {points_text(result.out_of)}", share_earned(result)
    return StudentRow(result.student, result.status, score, share, result.late.days, is_flagged)
