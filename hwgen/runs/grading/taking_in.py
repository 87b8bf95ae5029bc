"""Putting files into the record, and reading them back out with today's reader and time zone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from hwgen.intake.roster.reader import read_roster
from hwgen.intake.sources.collect import GivenFile, collect
from hwgen.intake.sources.submission import Collected, Submission
from hwgen.intake.sources.unpacking import unpacked
from hwgen.records.database import Connection, from_json, kept_content
from hwgen.records.derived import recall
from hwgen.records.files import KeptUpload, add_files, files_of, keep_contents
from hwgen.records.runs import Run, start_run
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.stamps import code_version
from hwgen.runs.workers import Track, untracked


def take_in(
    built: BuiltSet, paths: Sequence[Path], author: str, *, roster: Path | None = None, command: str = "grade"
) -> int | None:
    """Store these files, folders and zips as one run, and give its number; None if there were none."""
    database, kept = built.record.database, list[KeptUpload]()
    if roster:
        read_roster(roster)  # A file that is no roster should be refused now, and not turn up in review.
        kept += (replace(file, root=len(paths)) for file in keep_contents(database, "roster", unpacked([roster])))
    kept += keep_contents(database, "given", unpacked(paths))
    if not kept:
        return None
    with database.writing() as db:
        run = start_run(db, command, author)
        add_files(db, run, kept)
    return run


def reading_stamp(built: BuiltSet) -> str:
    return f"{code_version('files', 'reading', 'intake')} {built.course.settings.time_zone}"


def read_run(built: BuiltSet, db: Connection, run: Run, track: Track = untracked) -> tuple[Collected, bool]:
    """Give what a run's files hold, and whether they had to be read for it."""
    if known := recall(db, Collected, str(run.id), reading_stamp(built)):
        return known, False
    files = [file for file in files_of(db, run.id) if file.role != "review"]
    progress = iter(track(files, len(files), "Reading"))

    def read(file: KeptUpload) -> bytes:
        next(progress, None)
        return kept_content(db, file.digest)

    given = [
        GivenFile(file.id, file.root, file.path, partial(read, file), file.fault, file.role == "roster")
        for file in files
        if file.role != "format 1"
    ]
    found = collect(given, built.course.zone)
    submissions = [*found.submissions, *_as_format_1_read_them(db, files)]
    for _ in progress:
        pass
    return replace(found, submissions=[replace(sent, run=run.id, received=run.time) for sent in submissions]), True


def _as_format_1_read_them(db: Connection, files: Iterable[KeptUpload]) -> Iterable[Submission]:
    for file in files:
        if file.role == "format 1":
            yield replace(from_json(Submission, kept_content(db, file.digest)), file=file.id)
