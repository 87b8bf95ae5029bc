"""The grade run: take in submissions and decisions, mark the class, and write the results."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from hwgen.course import changes, review
from hwgen.course.assessment import Case, Result, assess
from hwgen.course.cases import Docket, docket
from hwgen.course.catalog import edited_since_build
from hwgen.course.issued import Issued
from hwgen.course.ledger import LastRun, Ledger
from hwgen.course.report import report_html
from hwgen.course.results import write_tables
from hwgen.course.workers import Crew
from hwgen.files.output import safe_name, write_csv, write_file
from hwgen.grading.copying import Flag, Response, copy_flags
from hwgen.intake.collect import collect
from hwgen.intake.student import Student
from hwgen.intake.submission import Collected
from hwgen.render.pages import feedback_html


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
    issued: Issued
    solutions: bool

    def __call__(self, case: Case) -> Result:
        view = self.issued.view(case.enrolled)
        result = assess(view, case, self.issued.policy.credit)
        page = self.issued.output / "results" / "feedback" / f"{safe_name(result.student.id)}.html"
        if result.lines or result.notes:
            write_file(page, feedback_html(view, result, solutions=self.solutions))
        else:
            page.unlink(missing_ok=True)
        return result


def with_solutions(issued: Issued, cases: Docket, now: datetime) -> bool:
    """Unless the policy says, not while a student who has sent nothing still has time."""
    if issued.policy.solutions is not None:
        return issued.policy.solutions
    dues = (issued.due(student_id) for student_id, case in cases.cases.items() if not case.sent and not case.excused)
    return not any(due and due > now for due in dues)


def grade(
    issued: Issued, paths: Sequence[Path], crew: Crew, *, roster: Sequence[Student] = (), solutions: bool | None = None
) -> Summary:
    """The caller holds the lock."""
    records, folder = issued.record.folder, issued.output / "results"
    ledger, last = Ledger.open(records), LastRun.open(records)
    collected = collect(paths, issued.course.zone)
    notes = list(collected.notes)
    for listed in filter(None, (list(roster), collected.roster)):
        issued, unknown = issued.linked(listed)
        if unknown:
            notes.append(f"{len(unknown)} on that roster have no handout, such as {unknown[0].name}; build adds them.")
    if edited := edited_since_build(issued.record, issued.course.root):
        notes.append(f"{edited} has changed since it was issued; run hwgen build to take in a correction.")
    ledger.receive(collected.submissions, issued.record.issue.number)
    as_read = review.read_review(folder / "review.csv")
    decisions = review.take_in(folder / "review.csv", as_read, issued, ledger, last)
    cases = docket(issued, ledger)
    ledger.save(records)

    if solutions is None:
        solutions = with_solutions(issued, cases, datetime.now(issued.course.zone))
        if not solutions:
            notes.append("The feedback has no solutions, as some may still hand in; --solutions puts them in.")
    results = list(crew.map(_Marker(issued, solutions), list(cases.cases.values()), "Marking"))
    if blank := [r.student.id for r in results if r.lines and all(x.verdict == "blank" for x in r.lines.values())]:
        notes.append(f"Wholly blank, so perhaps the wrong file: {', '.join(blank[:20])}{', ...' * (len(blank) > 20)}")
    flags = [*(Flag(*flag) for flag in cases.settlement.flags), *copy_flags(_responses(issued, results))]
    queue = list(review.queue_rows(results, cases.queries))
    now = changes.remembered(results, solutions=solutions)
    moved = list(changes.change_rows(results, last, now))
    write_tables(folder, results, flags, ledger, cases, collected)
    write_file(folder / "report.html", report_html(issued, results, flags, queue))
    write_csv(folder / "changes.csv", changes.COLUMNS, moved)
    if review.read_review(folder / "review.csv") == as_read:
        write_csv(folder / "review.csv", review.COLUMNS, queue)
    else:
        notes.append("review.csv was saved during this run, and is left as it is; grade again to take it in.")
    now.save(records)
    statuses = Counter[str](result.status for result in results)
    return Summary(folder, statuses, _fates(collected, cases), decisions, queue, len(flags), len(moved), notes)


def _fates(collected: Collected, cases: Docket) -> Counter[str]:
    fates = Counter({"skipped": len(collected.skipped)})
    fates.update(cases.settlement.outcomes[submission.key] for submission in collected.submissions)
    return +fates


def _responses(issued: Issued, results: list[Result]) -> Iterator[Response]:
    """Also of those who sent nothing: a sheet may be copied from a classmate who never hands it in."""
    for enrolled, result in zip(issued.students, results, strict=True):
        student_id = result.student.id
        for line in result.lines.values():
            astray = () if line.verdict == "correct" else line.numbers
            yield Response(student_id, (line.problem, line.part), line.label, line.ranges, astray, line.typed)
        for label, item in () if result.lines else issued.record.keys(enrolled).items.items():
            ranges = tuple((float(r.low), float(r.high)) for r in item.key.ranges)
            yield Response(student_id, (item.entry.key, item.part.name), label, ranges)
