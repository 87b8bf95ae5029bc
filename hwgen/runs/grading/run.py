"""The grade run: take in files, then decisions, and write the results."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hwgen.intake.sources.unpacking import Unpacked
from hwgen.records.files import add_files, files_of, keep_contents
from hwgen.runs.building.refusals import check_term
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.deciding import Recorded, decide
from hwgen.runs.grading.taking_in import take_in
from hwgen.runs.results.writing import WrittenResults, write_results
from hwgen.runs.review.filled import FilledFile, among, lying_in_results
from hwgen.runs.review.writing import Split
from hwgen.runs.term.quiz_class import with_quiz_class
from hwgen.runs.workers import Workers


@dataclass(frozen=True)
class GradeRequest:
    paths: Sequence[Path] = ()
    """Submissions, rosters, worksheets and filled review files."""
    roster: Path | None = None
    solutions: bool | None = None
    split: Split = None
    author: str = ""


@dataclass(frozen=True)
class Summary:
    recorded: Recorded
    files: Counter[str]
    """What became of each file of this run, or of each row where the file is a table."""
    rows: int
    """How many of them are rows."""
    written: WrittenResults


def grade(built: BuiltSet, request: GradeRequest, workers: Workers) -> Summary:
    """Run `hwgen grade`. The caller holds the set's lock."""
    check_term(built.course, built.record)
    given, submissions = among(built, request.paths, built.course.root)
    filled = list({file.path: file for file in (*lying_in_results(built), *given)}.values())
    run = take_in(built, submissions, request.author, roster=request.roster)
    decisions = [decision for file in filled for decision in file.decisions]
    recorded = decide(with_quiz_class(built), decisions, request.author, run=run)
    built = with_quiz_class(built)  # New files and rulings change who took a paper quiz, and with which version.
    keep_review_files(built, filled, recorded)
    as_read = {file.path: file.content for file in filled}
    written = write_results(built, workers, as_read, run=run, solutions=request.solutions, split=request.split)

    with built.record.database.reading() as db:
        ids = {file.id for file in files_of(db, run or 0)}
    fates = [fate for fate in written.work.fates if fate.file.sent.file in ids]
    outcomes = Counter[str](fate.outcome for fate in fates)
    outcomes.update("skipped" for skipped in written.work.files.skipped if skipped.file in ids)
    return Summary(recorded, outcomes, sum(bool(fate.file.sent.line) for fate in fates), written)


def keep_review_files(built: BuiltSet, filled: Sequence[FilledFile], recorded: Recorded) -> None:
    """Store each file that brought a decision, so that nothing else that a marker wrote in it is lost."""
    names = {decision.source for decision in (*recorded.decisions, *recorded.conflicts)}
    files = [Unpacked(0, (file.path.name,), file.content) for file in filled if file.source in names]
    if recorded.run and files:
        kept = keep_contents(built.record.database, "review", files)
        with built.record.database.writing() as db:
            add_files(db, recorded.run, kept)
