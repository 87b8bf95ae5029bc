"""One upload to Gradescope as work to assess: whose it is, when it came and what it holds."""

import shutil
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import AwareDatetime, BaseModel, ConfigDict, ValidationError

from hwgen.errors import HwgenError
from hwgen.intake.matching.counting import HandIn
from hwgen.intake.roster.directory import only
from hwgen.intake.sources.collect import collect_paths
from hwgen.intake.sources.submission import Sender, Submission, answers_of
from hwgen.reading.sheet import Sheet
from hwgen.records.decisions import EVERYONE, made_decisions
from hwgen.records.runs import all_runs
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.class_files import StudentFiles, matched_for
from hwgen.runs.grading.standing import Standing
from hwgen.runs.grading.work import StudentWork, work_from

_SYSTEM = "gradescope"
_SENDER = Sender("uploader")
_MOST_RECEIPTS = 50
"""More different uploads than any student makes, and few enough to keep the results small."""


class _Dates(BaseModel):
    due_date: AwareDatetime | None = None


class _User(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    email: str | None = None
    sid: str | None = None
    assignment: _Dates | None = None


class _Earlier(BaseModel):
    results: Any = None


class Metadata(BaseModel):
    """The fields of submission_metadata.json that matter here."""

    id: int = 0
    created_at: AwareDatetime
    assignment: _Dates | None = None
    users: list[_User] | None = None
    previous_submissions: list[_Earlier] | None = None


class Receipt(BaseModel):
    """What one upload said, and when that was first sent."""

    sent: str
    since: AwareDatetime
    answers: dict[str, str] = {}


class Receipts(Receipt):
    """Kept in the results. Gradescope passes on only the latest upload's, so each carries those before it too."""

    earlier: list[Receipt] = []


@dataclass(frozen=True)
class Upload:
    built: BuiltSet
    """With the due date that holds for this student."""
    work: StudentWork
    receipts: Receipts

    @property
    def flags(self) -> list[str]:
        return [fate.file.mismatch[1] for fate in self.work.counted.fates if fate.file.mismatch]

    @property
    def doubts(self) -> list[tuple[str, str]]:
        """The name of each file that can't be marked, and why."""
        return [(fate.file.sent.source, fate.reason) for fate in self.work.counted.fates if fate.outcome == "to review"]


def sender_id(built: BuiltSet, metadata: Metadata) -> str:
    """Find whose upload this is. The errors are worded for the student."""
    if not metadata.users:
        raise HwgenError("The autograder works, but this upload belongs to no student", "to try it, upload as one.")
    if len(metadata.users) > 1:
        raise HwgenError("This upload is a group's, but each student has their own numbers", "upload your own, alone.")
    directory = built.record.directory
    email, sid = (metadata.users[0].email or "").strip(), (metadata.users[0].sid or "").strip()
    fits = [ids for ids in (directory.linked("email", email) or directory.called(email), directory.called(sid)) if ids]
    if fits and (student_id := only(set.intersection(*fits))):
        return student_id
    who = f'Your Gradescope account (email "{email}", student id "{sid}")'
    fault = "fits more than one student on" if fits else "is not on"
    raise HwgenError(f"{who} {fault} this homework's roster", "show this to your instructor. Your upload is kept.")


def take_upload(built: BuiltSet, metadata: Metadata, folder: Path, student_id: str) -> Upload:
    built, enrolled = _with_due_date(built, metadata, student_id), built.record.find(student_id)
    with built.record.database.reading() as db:
        decisions, runs = made_decisions(db, [student_id, EVERYONE, ""]), all_runs(db)
    time = metadata.created_at.isoformat()
    files = [
        replace(file, system=_SYSTEM, sender=_SENDER, vouched=True, time=time, late=False, path="", run=runs[-1].id + 1)
        for file in _files(built, folder, f"submission_{metadata.id}")
    ]
    students = [
        replace(each.student, links={_SYSTEM: _SENDER.user}) if each.student.id == student_id else each.student
        for each in built.students
    ]
    matched = matched_for(
        built, students, files, Standing(decisions).file_rulings(), {run.id: run.time for run in runs}
    )
    own = StudentFiles(enrolled.student, [file for file in matched if file.student_id == student_id])
    work = work_from(built, enrolled, own, decisions)
    return _with_earlier(built, work, _receipts(metadata), metadata.created_at)


def _with_earlier(built: BuiltSet, work: StudentWork, earlier: list[Receipt], now: datetime) -> Upload:
    """Add the earlier uploads: the same answers sent again are not late, and an on-time attempt is a floor."""
    hand_in, others = work.hand_in, [receipt for receipt in earlier if receipt.sent not in work.fingerprints]
    since = min([now, *(receipt.since for receipt in earlier if receipt.sent in work.fingerprints)])
    answers = dict(answers_of(hand_in.sheet)) if hand_in and not hand_in.outdated else {}
    attempts = tuple(HandIn(Sheet(answers=r.answers), (), r.since.isoformat()) for r in others if r.answers)
    counted = replace(work.counted, hand_in=hand_in and replace(hand_in, time=since.isoformat()), earlier=attempts)
    receipts = Receipts(sent=work.fingerprints[0], since=since, answers=answers, earlier=others[-_MOST_RECEIPTS:])
    return Upload(built, replace(work, counted=counted), receipts)


def passed_on(metadata: Metadata) -> Receipts | None:
    """Give the earlier uploads' receipts as an upload that can't be marked should keep them."""
    if receipts := _receipts(metadata):
        return Receipts(**receipts[-1].model_dump(), earlier=receipts[:-1])
    return None


def _receipts(metadata: Metadata) -> list[Receipt]:
    """List what earlier uploads said, once each, in the order in which it was first sent."""
    found: list[Receipt] = []
    for previous in metadata.previous_submissions or ():
        try:
            last = Receipts.model_validate(previous.results["extra_data"])
        except TypeError, KeyError, ValidationError:
            continue
        found += [*last.earlier, Receipt(sent=last.sent, since=last.since, answers=last.answers)]
    firsts: dict[str, Receipt] = {}
    for receipt in sorted(found, key=lambda receipt: receipt.since):
        firsts.setdefault(receipt.sent, receipt)
    return list(firsts.values())


def _files(built: BuiltSet, folder: Path, name: str) -> list[Submission]:
    """Read the upload under the name that it has in Gradescope's download, so that a TA's ruling there holds here."""
    with TemporaryDirectory() as scratch:
        copy = Path(scratch) / name
        copy.mkdir()
        if folder.is_dir():
            shutil.copytree(folder, copy, ignore=_links, dirs_exist_ok=True)
        return collect_paths([copy], built.course.zone).submissions


def _links(folder: str, names: list[str]) -> list[str]:
    """Name the symbolic links in a folder. An upload from a repository could hold one that leads to the keys."""
    return [name for name in names if Path(folder, name).is_symlink()]


def _due(dates: _Dates | None) -> datetime | None:
    """Give Gradescope's due time, to the end of its minute, as a set's due time is."""
    return dates.due_date.replace(second=59, microsecond=999_999) if dates and dates.due_date else None


def _with_due_date(built: BuiltSet, metadata: Metadata, student_id: str) -> BuiltSet:
    """The set's due date, or else Gradescope's; an extension in either place counts."""
    common, own = _due(metadata.assignment), _due(metadata.users[0].assignment if metadata.users else None)
    built = replace(built, policy=built.policy.model_copy(update={"due": built.class_due or common or own}))
    due = built.due(student_id)
    if due and own and common and own > common:
        due = max(due, own)
    return replace(built, policy=built.policy.model_copy(update={"extensions": {student_id: due} if due else {}}))
