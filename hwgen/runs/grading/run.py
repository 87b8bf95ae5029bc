"""The grade run: take in submissions and decisions, mark the class, and write the results."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from hwgen.files.output import safe_name, write_csv, write_file
from hwgen.intake.roster.student import Student
from hwgen.intake.sources.collect import collect
from hwgen.intake.sources.submission import Collected
from hwgen.marking.copying import Flag, Response, copy_flags
from hwgen.records.grading import GradingRecord, LastRun
from hwgen.render.pages import feedback_html
from hwgen.runs.built_set import BuiltSet, edited_since_build
from hwgen.runs.grading import changes, review
from hwgen.runs.grading.assessment import Result, StudentWork, assess
from hwgen.runs.grading.class_work import ClassWork, class_work
from hwgen.runs.grading.report import report_html
from hwgen.runs.grading.tables import write_tables
from hwgen.runs.workers import Workers


@dataclass(frozen=True)
class Summary:
    folder: Path
    statuses: Counter[str]
    files: Counter[str]
    """What became of each file of this run."""
    decisions: int
    queue: list[list[str]]
    flags: int
    moved: int
    notes: list[str]


@dataclass(frozen=True)
class _Marker:
    built: BuiltSet
    solutions: bool

    def __call__(self, case: StudentWork) -> Result:
        view = self.built.view(case.enrolled)
        result = assess(view, case, self.built.policy.credit)
        page = self.built.output / "results" / "feedback" / f"{safe_name(result.student.id)}.html"
        if result.lines or result.notes:
            write_file(page, feedback_html(view, result, solutions=self.solutions))
        else:
            page.unlink(missing_ok=True)
        return result


def with_solutions(built: BuiltSet, cases: ClassWork, now: datetime) -> bool:
    """Unless the policy says, not while a student who has sent nothing still has time."""
    if built.policy.solutions is not None:
        return built.policy.solutions
    dues = (built.due(student_id) for student_id, case in cases.cases.items() if not case.sent and not case.excused)
    return not any(due and due > now for due in dues)


def grade(
    built: BuiltSet,
    paths: Sequence[Path],
    workers: Workers,
    *,
    roster: Sequence[Student] = (),
    solutions: bool | None = None,
) -> Summary:
    """The caller holds the lock."""
    records, folder = built.record.folder, built.output / "results"
    ledger, last = GradingRecord.open(records), LastRun.open(records)
    collected = collect(paths, built.course.zone)
    notes = list(collected.notes)
    for listed in filter(None, (list(roster), collected.roster)):
        built, unknown = built.linked(listed)
        if unknown:
            notes.append(f"{len(unknown)} on that roster have no handout, such as {unknown[0].name}; build adds them.")
    if edited := edited_since_build(built.record, built.course.root):
        notes.append(f"{edited} has changed since it was issued; run hwgen build to take in a correction.")
    ledger.receive(collected.submissions, built.record.issue.number)
    as_read = review.read_review(folder / "review.csv")
    decisions = review.take_in(folder / "review.csv", as_read, built, ledger, last)
    cases = class_work(built, ledger)
    ledger.save(records)

    if solutions is None:
        solutions = with_solutions(built, cases, datetime.now(built.course.zone))
        if not solutions:
            notes.append("The feedback has no solutions, as some may still hand in; --solutions puts them in.")
    results = list(workers.map(_Marker(built, solutions), list(cases.cases.values()), "Marking"))
    if blank := [r.student.id for r in results if r.lines and all(x.verdict == "blank" for x in r.lines.values())]:
        notes.append(f"Wholly blank, so perhaps the wrong file: {', '.join(blank[:20])}{', ...' * (len(blank) > 20)}")
    flags = [*(Flag(*flag) for flag in cases.matching.flags), *copy_flags(_responses(built, results))]
    queue = list(review.queue_rows(results, cases.queries))
    now = changes.remembered(results, solutions=solutions)
    moved = list(changes.change_rows(results, last, now))
    write_tables(folder, results, flags, ledger, cases, collected)
    write_file(folder / "report.html", report_html(built, results, flags, queue))
    write_csv(folder / "changes.csv", changes.COLUMNS, moved)
    if review.read_review(folder / "review.csv") == as_read:
        write_csv(folder / "review.csv", review.COLUMNS, queue)
    else:
        notes.append("review.csv was saved during this run, and is left as it is; grade again to take it in.")
    now.save(records)
    statuses = Counter[str](result.status for result in results)
    return Summary(folder, statuses, _fates(collected, cases), decisions, queue, len(flags), len(moved), notes)


def _fates(collected: Collected, cases: ClassWork) -> Counter[str]:
    fates = Counter({"skipped": len(collected.skipped)})
    fates.update(cases.matching.outcomes[submission.key] for submission in collected.submissions)
    return +fates


def _responses(built: BuiltSet, results: list[Result]) -> Iterator[Response]:
    """Also of those who sent nothing: a sheet may be copied from a classmate who never hands it in."""
    for enrolled, result in zip(built.students, results, strict=True):
        student_id = result.student.id
        for line in result.lines.values():
            astray = () if line.verdict == "correct" else line.numbers
            yield Response(student_id, (line.problem, line.part), line.label, line.ranges, astray, line.typed)
        for label, item in () if result.lines else built.record.keys(enrolled).items.items():
            ranges = tuple((float(r.low), float(r.high)) for r in item.key.ranges)
            yield Response(student_id, (item.entry.key, item.part.name), label, ranges)
