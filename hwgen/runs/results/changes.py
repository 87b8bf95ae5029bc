"""changes.csv: who moved since the last run, by how much, and why."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from hwgen.marking.mark import points_text
from hwgen.records.decisions import fingerprint
from hwgen.records.last_results import LastResults, PastGrade, PastPart
from hwgen.runs.grading.result import Result

COLUMNS = ("student_id", "name", "before", "after", "change", "reason", "section")


def past_grade(result: Result) -> PastGrade:
    parts = {
        label: PastPart(
            fingerprint(line.typed), fingerprint(f"{line.key}{line.ranges}"), line.verdict, line.points, line.decided
        )
        for label, line in result.lines.items()
    }
    return PastGrade(result.points, result.status, result.late.penalty, result.sent, parts, result.sources)


def change_rows(results: Iterable[Result], last: LastResults, now: LastResults) -> Iterator[list[str]]:
    if not last.grades:
        return
    for result in results:
        new = now.grades[result.student.id]
        old = last.grades.get(result.student.id, PastGrade(Decimal(0), "missing", Decimal(0), "", {}))
        reasons = list(_reasons(old, new))
        if old.points != new.points or (reasons and old.parts):
            before, after = ("" if grade.points is None else points_text(grade.points) for grade in (old, new))
            change = points_text((new.points or Decimal(0)) - (old.points or Decimal(0)))
            why = "; ".join(reasons) or "a TA's decision on the whole set"
            yield [result.student.id, result.student.name, before, after, change, why, result.student.section]


def _reasons(old: PastGrade, new: PastGrade) -> Iterator[str]:
    if (old.status == "excused") != (new.status == "excused"):
        yield "excused" if new.status == "excused" else "no longer excused"
    if old.penalty != new.penalty:
        yield f"the late penalty went from {points_text(100 * old.penalty)}% to {points_text(100 * new.penalty)}%"
    if not old.parts and new.seen != old.seen:
        yield "a new submission"
    elif old.parts and not new.parts:
        yield "the sheet no longer counts"
    elif old.parts or new.parts:
        for label, part in new.parts.items():
            before = old.parts.get(label)
            if part.points != (earlier := before.points if before else Decimal(0)):
                move = f"{label} went from {points_text(earlier)} to {points_text(part.points)}"
                yield f"{move}: {_cause(before, part, old, new)}"


def _answers(grade: PastGrade) -> list[str]:
    return [part.seen for part in grade.parts.values()]


def _cause(old: PastPart | None, new: PastPart, before: PastGrade, after: PastGrade) -> str:
    if new.decided:
        return "a TA's decision"
    if old is None:
        return "a new part"
    if old.seen != new.seen:
        return "a new answer"
    if old.decided:
        return "a TA's decision was withdrawn"
    if old.key != new.key:
        return "the key was corrected"
    if old.verdict == new.verdict:
        return f"the credit for {new.verdict} changed"
    reason = (
        "an earlier answer changed"
        if _answers(before) != _answers(after)
        else "the problem or the marking rules changed"
    )
    return f"now {new.verdict}, as {reason}"
