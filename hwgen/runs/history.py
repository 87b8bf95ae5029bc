"""`hwgen history` and `hwgen undo`: what the record holds, and withdrawing any of it."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from datetime import datetime

from hwgen.errors import HwgenError
from hwgen.records.database import Connection
from hwgen.records.decisions import EVERYONE, MadeDecision, made_decisions
from hwgen.records.files import KeptUpload, file_numbered, files_of, runs_with_work
from hwgen.records.record import all_editions
from hwgen.records.runs import STUDENT_COMMANDS, THE_LMS, Run, all_runs, start_run, withdraw, withdrawals, withdrawn
from hwgen.records.served import requests, served_steps, step_numbered
from hwgen.runs.built_set import BuiltSet, moment_text
from hwgen.runs.grading.work import ClassWork, class_work
from hwgen.runs.review.queue import said_by
from hwgen.runs.served.wording import step_line

_REF = re.compile(r"([rfds])(\d{1,9})")
_MOST_LISTED = 8
"""Of what a withdrawn run held. That is enough to know it again, and `history` has the rest."""


@dataclass(frozen=True)
class HistoryEntry:
    """A file, a decision, a withdrawal or an edition."""

    text: str
    ref: str = ""
    """By which it can be undone on its own; empty if it can't."""
    is_undone: bool = False
    withdraws: str = ""


@dataclass(frozen=True)
class PastRun:
    run: Run
    is_undone: bool
    entries: list[HistoryEntry]


def history(built: BuiltSet, student: str | None = None) -> Iterator[str]:
    """List every run, the oldest first, with its files and decisions; or those that bear on one student."""
    student_id = built.record.find(student).student.id if student else ""
    for past in past_runs(built, class_work(built), {student_id} if student_id else None, undone_of=student_id):
        yield _run_line(built, past.run) + (" (undone)" if past.is_undone else "")
        yield from (f"    {entry.ref}  {entry.text}" if entry.ref else f"    {entry.text}" for entry in past.entries)
    with built.record.database.reading() as db:
        typing = [step for step in served_steps(db, student_id or None) if step.run is None]
    if typing and student_id:
        yield "On the site"
        yield from (f"    {step_line(built, step)}" + (" (undone)" if step.is_withdrawn else "") for step in typing)
    elif typing:
        yield f"On the site: {len(typing):,} steps, which are listed when you name a student"


def past_runs(built: BuiltSet, work: ClassWork, ids: Container[str] | None, *, undone_of: str = "") -> list[PastRun]:
    """List the runs, the oldest first, with what bears on these students, or with None on anyone.

    A file that was undone is nobody's. It is listed for the student `undone_of` if its name holds their id.
    """
    fates, keys = defaultdict(list), set()
    for fate in work.fates:
        if ids is None or fate.file.student_id in ids:
            row = f"line {fate.file.sent.line}, " if fate.file.sent.line else ""
            fates[fate.file.sent.file].append(f"{row}{fate.file.student_id or 'nobody'}: {fate.outcome}")
            keys.add(fate.file.sent.key)
    if ids is None:
        for skipped in work.files.skipped:
            fates[skipped.file].append(f"skipped: {skipped.reason}")
    entries: dict[int, list[HistoryEntry]] = defaultdict(list)
    with built.record.database.reading() as db:
        runs, gone, decisions = all_runs(db), withdrawn(db), made_decisions(db)
        for file in (file for run in runs for file in files_of(db, run.id)):
            is_undone = bool({f"f{file.id}", f"r{file.run}"} & gone)
            if ids is None or file.id in fates or (is_undone and undone_of and undone_of in file.source):
                said = "undone" if is_undone else _few(fates.get(file.id, ["a review file"]))
                entries[file.run].append(HistoryEntry(f"{file.source} ({said})", f"f{file.id}", is_undone))
        for step in requests(db):
            if step.run and (ids is None or step.student_id in ids):
                entries[step.run].append(HistoryEntry(step_line(built, step)))
        for run, ref in withdrawals(db):
            entries[run].append(HistoryEntry(f"withdraws {ref}", withdraws=ref))
        for run, edition in all_editions(db):
            entries[run].append(HistoryEntry(f"issue {edition.issue}: {', '.join(edition.drawn_in)}"))
    for made in decisions:
        student_id = made.decision.student_id
        is_about_their_file = not student_id and made.decision.subject in keys
        if ids is None or student_id in ids or student_id == EVERYONE or is_about_their_file:
            text = _decision_text(made) + (" (undone)" if made.is_withdrawn else "")
            entries[made.run.id].append(HistoryEntry(text, f"d{made.id}", made.is_withdrawn))
    return [PastRun(run, f"r{run.id}" in gone, entries[run.id]) for run in runs if entries[run.id]]


def _few(outcomes: list[str]) -> str:
    return "; ".join(outcomes) if len(outcomes) <= 5 else f"{len(outcomes):,} rows; see files.csv"


def run_text(built: BuiltSet, run: Run) -> str:
    when = moment_text(built.in_zone(datetime.fromisoformat(run.time))) if run.time else "before the upgrade"
    return f"{run.command}, {when}" + (f", by {run.author}" if run.author else "")


def _run_line(built: BuiltSet, run: Run) -> str:
    return f"r{run.id}  {run_text(built, run)}"


def _decision_text(made: MadeDecision) -> str:
    decision = made.decision
    subject = decision.label if decision.about == "file" else f"{decision.student_id} {decision.label}"
    return f"{subject}: {said_by(made)}" + (", in conflict" if made.is_conflict else "")


def undo(built: BuiltSet, ref: str | None, author: str) -> tuple[str, int]:
    """Withdraw a run, a file, a decision or a step. Say what it was, and give the undo's own run.

    By default it is the last run that is not a student's or the LMS's.
    """
    with built.record.database.writing() as db:
        runs, gone = {run.id: run for run in all_runs(db)}, withdrawn(db)
        last = max(run.id for run in runs.values() if run.command not in STUDENT_COMMANDS and run.author != THE_LMS)
        named = _REF.fullmatch((ref or f"r{last}").strip().lower())
        refs, said = _named(built, db, runs, named[1], int(named[2])) if named else ([], "")
        if not refs:
            mend = f"give a ref such as r3, f12 or d7 from hwgen history {built.name}"
            raise HwgenError(f'the record of {built.name} has no "{ref}"', mend)
        if refs[0] in gone:
            by = next(run for run, other in reversed(withdrawals(db)) if other == refs[0] and f"r{run}" not in gone)
            raise HwgenError(
                f"{refs[0]} has been undone already", f"to bring it back, run hwgen undo {built.name} r{by}"
            )
        run = start_run(db, "undo", author)
        withdraw(db, run, refs)
        _check_builds(built, db, gone, withdrawn(db))
    return said, run


def _named(built: BuiltSet, db: Connection, runs: dict[int, Run], letter: str, number: int) -> tuple[list[str], str]:
    """Find what a ref withdraws, and describe it."""
    if letter == "r" and number in runs:
        held = [f"d{made.id}  {_decision_text(made)}" for made in made_decisions(db) if made.run.id == number]
        held += (f"f{file.id}  {file.source}" for file in files_of(db, number))
        more = [f"and {len(held) - _MOST_LISTED:,} more"] * (len(held) > _MOST_LISTED)
        return [f"r{number}"], "\n    ".join([_run_line(built, runs[number]), *held[:_MOST_LISTED], *more])
    if letter == "f" and (file := file_numbered(db, number)) and file.role != "review":
        # A later download brings the same file again, and all its copies must go for the file to stop counting.
        copies = [other for run in runs_with_work(db) for other in files_of(db, run) if _is_copy(file, other)]
        return [f"f{each.id}" for each in (file, *copies)], f"f{file.id}  {file.source}"
    if letter == "s" and (step := step_numbered(db, number)):
        # A student finishes all problems at once, so they are opened again together.
        alike = [each for each in served_steps(db, step.student_id) if (each.act, each.time) == ("finished", step.time)]
        others = [each for each in alike if step.act == "finished" and each.id != step.id]
        return [f"s{each.id}" for each in (step, *others)], step_line(built, step)
    found = [made for made in made_decisions(db) if made.id == number and letter == "d"]
    return ([f"d{number}"], f"d{number}  {_decision_text(found[0])}") if found else ([], "")


def _is_copy(file: KeptUpload, other: KeptUpload) -> bool:
    names = [each.path[1:] or each.source.rpartition("/")[2] for each in (file, other)]
    return other.id != file.id and other.digest == file.digest and names[0] == names[1]


def _check_builds(built: BuiltSet, db: Connection, before: set[str], after: set[str]) -> None:
    """Raise unless builds come and go only at the end, since each one rests on those before it."""
    builds = [run for run, _ in all_editions(db)]
    for run in (run for run in builds if f"r{run}" in before ^ after):
        if run == builds[0]:
            raise HwgenError("the first build can't be undone", f"to start again, move records/{built.name} away")
        if later := [other for other in builds if other > run and f"r{other}" not in after]:
            raise HwgenError(f"the build r{later[-1]} came after r{run}", "undo that one first")
