"""The tables of build/<set>/results/ that only go out."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from hwgen.files.output import write_csv
from hwgen.marking.copying import Flag
from hwgen.marking.mark import points_text
from hwgen.records.decisions import MadeDecision
from hwgen.runs.grading.result import Result
from hwgen.runs.grading.work import ClassWork

_COLUMNS = {
    "grades": ("student_id", "name", "points", "out_of", "status", "section", "email", "days_late", "penalty"),
    "parts": ("student_id", "label", "typed", "verdict", "points", "out_of", "message", "comment", "section",
              "problem", "part", "mistake"),
    "flags": ("student_id", "other_id", "reason", "section"),
    "decisions": ("student_id", "label", "points", "comment", "by", "when", "file", "ref"),
    "files": ("file", "outcome", "student_id", "time", "note", "ref"),
}  # fmt: skip


def write_tables(folder: Path, results: Sequence[Result], flags: Sequence[Flag], work: ClassWork) -> None:
    sections = {result.student.id: result.student.section for result in results}
    tables = {
        "grades": map(_grade_row, results),
        "parts": (row for result in results for row in _part_rows(result)),
        "flags": ([f.student_id, f.other_id, f.reason, sections.get(f.student_id, "")] for f in flags),
        "decisions": (_decision_row(made) for made in work.decisions if not made.is_withdrawn),
        "files": _file_rows(work),
    }
    for name, rows in tables.items():
        write_csv(folder / f"{name}.csv", _COLUMNS[name], rows)


def _grade_row(result: Result) -> list[str]:
    student, late = result.student, result.late
    points = "" if result.points is None else points_text(result.points)
    lateness = [str(late.days or ""), points_text(late.penalty) if late.penalty else ""]
    return [
        student.id,
        student.name,
        points,
        points_text(result.out_of),
        result.status,
        student.section,
        student.email,
        *lateness,
    ]


def _part_rows(result: Result) -> Iterator[list[str]]:
    for line in result.lines.values():
        mistakes = "; ".join(line.mistakes)
        marked = [
            line.typed,
            line.verdict,
            line.earned,
            points_text(line.out_of),
            line.message or line.comment,
            line.comment,
        ]
        yield [result.student.id, line.label, *marked, result.student.section, line.problem, line.part, mistakes]


def _decision_row(made: MadeDecision) -> list[str]:
    decision = made.decision
    said = "" if decision.action == "comment" else f"{decision.action} {decision.until[:16].replace('T', ' ')}".strip()
    points = said if decision.points is None else points_text(decision.points)
    label, file = ("", decision.label) if decision.about == "file" else (decision.label, "")
    comment = f"(in conflict; it has no effect) {decision.comment}" if made.is_conflict else decision.comment
    return [decision.student_id, label, points, comment, made.run.author, made.run.time, file, f"d{made.id}"]


def _file_rows(work: ClassWork) -> Iterator[list[str]]:
    for fate in work.fates:
        sent = fate.file.sent
        yield [sent.source, fate.outcome, fate.file.student_id, sent.time, fate.reason or sent.cause, f"f{sent.file}"]
    yield from (
        [skipped.source, "skipped", "", "", skipped.reason, f"f{skipped.file}"] for skipped in work.files.skipped
    )
