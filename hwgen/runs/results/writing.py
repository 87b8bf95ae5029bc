"""Writing everything under build/<set>/results/ from the record as it stands."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from hwgen.files.output import safe_name, write_csv, write_file
from hwgen.marking.copying import Flag
from hwgen.records.last_results import LastResults, last_results, replace_last_results
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.result import Result
from hwgen.runs.grading.work import ClassWork, class_work, shows_solutions
from hwgen.runs.kept import discard_kept
from hwgen.runs.results import changes
from hwgen.runs.results.marking import FeedbackPages, class_flags, mark_class
from hwgen.runs.results.notes import run_notes, solutions_note
from hwgen.runs.results.report import report_html
from hwgen.runs.results.tables import write_tables
from hwgen.runs.review.queue import Waiting, queue
from hwgen.runs.review.writing import Split, write_review_files
from hwgen.runs.workers import Workers


@dataclass(frozen=True)
class WrittenResults:
    folder: Path
    work: ClassWork
    results: list[Result]
    waiting: list[Waiting]
    flags: list[Flag]
    moved: int
    shares: list[Path]
    """The review files for several markers."""
    notes: list[str]


def write_results(
    built: BuiltSet,
    workers: Workers,
    as_read: Mapping[Path, bytes],
    *,
    run: int | None = None,
    solutions: bool | None = None,
    split: Split = None,
) -> WrittenResults:
    """Mark the class and write its results. The caller holds the set's lock.

    `as_read` is what each review file held when it was taken in, and `run` is the run whose files to comment on.
    """
    folder, database, work = built.output / "results", built.record.database, class_work(built, workers.track)
    with database.reading() as db:
        last = last_results(db)
    shows = shows_solutions(built, work, datetime.now(UTC), solutions)
    results = mark_class(built, work, workers, FeedbackPages(shows))
    flags, waiting = class_flags(built, work, results), queue(results, work, by_section=split == "section")
    now = LastResults({result.student.id: changes.past_grade(result) for result in results}, solutions)
    moved = list(changes.change_rows(results, last, now))

    for id_ in built.dropped:
        (folder / "feedback" / f"{safe_name(id_)}.html").unlink(missing_ok=True)
        discard_kept(built, id_)
    write_tables(folder, results, flags, work)
    write_file(folder / "report.html", report_html(built, results, flags, waiting))
    write_csv(folder / "changes.csv", changes.COLUMNS, moved)
    shares, left = write_review_files(built, waiting, work.as_of, split, as_read)
    if now != last:
        with database.writing() as db:
            replace_last_results(db, now)
    notes = [
        *run_notes(built, work, results, last, run),
        *(
            f"{path.name} holds changes that are not in these grades, and is left as it is; grade again."
            for path in left
        ),
        solutions_note(built, work, solutions=shows, was_asked=solutions is not None),
    ]
    return WrittenResults(folder, work, results, waiting, flags, len(moved), shares, notes)
