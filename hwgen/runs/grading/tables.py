"""The tables of build/<set>/results/ that only go out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from hwgen.files.output import write_csv
from hwgen.intake.sources.submission import Collected
from hwgen.marking.copying import Flag
from hwgen.marking.mark import points_text
from hwgen.records.grading import GradingRecord
from hwgen.runs.grading.assessment import Result
from hwgen.runs.grading.class_work import ClassWork

_COLUMNS = {
    "grades": ("student_id", "name", "points", "out_of", "status", "section", "email", "days_late", "penalty"),
    "parts": ("student_id", "label", "typed", "verdict", "points", "out_of", "message", "comment", "section",
              "problem", "part", "mistake"),
    "flags": ("student_id", "other_id", "reason", "section"),
    "decisions": ("student_id", "label", "points", "comment"),
    "files": ("file", "outcome", "student_id", "time", "note"),
}  # fmt: skip


def write_tables(
    folder: Path,
    results: Sequence[Result],
    flags: Sequence[Flag],
    ledger: GradingRecord,
    cases: ClassWork,
    collected: Collected,
) -> None:
    sections = {result.student.id: result.student.section for result in results}
    tables = {
        "grades": map(_grade_row, results),
        "parts": (row for result in results for row in _part_rows(result)),
        "flags": ([f.student_id, f.other_id, f.reason, sections.get(f.student_id, "")] for f in flags),
        "decisions": (
            [d.student_id, d.label, "auto" if d.points is None else points_text(d.points), d.comment]
            for d in ledger.decisions
        ),
        "files": _file_rows(ledger, cases, collected),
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


def _file_rows(ledger: GradingRecord, cases: ClassWork, collected: Collected) -> Iterator[list[str]]:
    matching = cases.matching
    owners = {sent.key: who for who, hand_in in matching.handed_in.items() for sent in hand_in.submissions}
    queries = {query.key: query for query in matching.queries}
    for sent in ledger.submissions:
        query = queries.get(sent.key)
        owner = query.student_id if query else owners.get(sent.key, "")
        yield [sent.source, matching.outcomes[sent.key], owner, sent.time, query.reason if query else sent.cause]
    yield from ([name, "skipped", "", "", reason] for name, reason in collected.skipped)
