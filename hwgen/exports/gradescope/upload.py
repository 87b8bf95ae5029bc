"""One upload to Gradescope as a case to assess: whose it is, when it came and what it holds."""

from __future__ import annotations

import shutil
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import AwareDatetime, BaseModel, ConfigDict, ValidationError

from hwgen.errors import HwgenError
from hwgen.intake.roster.directory import Directory, only
from hwgen.intake.sources.collect import collect
from hwgen.intake.sources.submission import Query, Sender, Submission
from hwgen.records.grading import GradingRecord
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.assessment import StudentWork
from hwgen.runs.grading.class_work import class_work

_SYSTEM = "gradescope"
_SENDER = Sender("uploader")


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
    """Kept in the results, which Gradescope passes on to the student's next upload."""

    sent: str
    since: AwareDatetime


@dataclass(frozen=True)
class Upload:
    built: BuiltSet
    """With the due date that holds for this student."""
    case: StudentWork
    queries: list[Query]
    flags: list[str]
    receipt: Receipt


def sender_id(built: BuiltSet, metadata: Metadata) -> str:
    """Its errors are worded for the student."""
    if not metadata.users:
        raise HwgenError("The autograder works, but this upload belongs to no student", "to try it, upload as one.")
    if len(metadata.users) > 1:
        raise HwgenError("This upload is a group's, but each student has their own numbers", "upload your own, alone.")
    directory = Directory(enrolled.student for enrolled in built.students)
    email, sid = (metadata.users[0].email or "").strip(), (metadata.users[0].sid or "").strip()
    fits = [ids for ids in (directory.linked("email", email) or directory.called(email), directory.called(sid)) if ids]
    if fits and (student_id := only(set.intersection(*fits))):
        return student_id
    who = f'Your Gradescope account (email "{email}", student id "{sid}")'
    fault = "fits more than one student on" if fits else "is not on"
    raise HwgenError(f"{who} {fault} this homework's roster", "show this to your instructor. Your upload is kept.")


def take_upload(built: BuiltSet, ledger: GradingRecord, metadata: Metadata, folder: Path, student_id: str) -> Upload:
    built = _with_due_date(_with_sender(built, student_id), metadata, student_id)
    files = _files(built, folder, f"submission_{metadata.id}")

    def sent_at(time: datetime) -> Upload:
        known = [
            replace(file, system=_SYSTEM, sender=_SENDER, vouched=True, time=time.isoformat(), late=False)
            for file in files
        ]
        cases = class_work(built, replace(ledger, submissions=known))
        case, flags = cases.cases[student_id], [reason for _, _, reason in cases.matching.flags]
        return Upload(built, case, cases.queries, flags, Receipt(sent=case.sent, since=time))

    upload = sent_at(metadata.created_at)
    # As in a download, sending the same answers again does not make them late.
    earlier = [receipt.since for receipt in _receipts(metadata) if receipt.sent == upload.case.sent]
    return sent_at(min(metadata.created_at, *earlier)) if earlier else upload


def _receipts(metadata: Metadata) -> list[Receipt]:
    receipts = []
    for earlier in metadata.previous_submissions or ():
        try:
            receipts.append(Receipt.model_validate(earlier.results["extra_data"]))
        except (TypeError, KeyError, ValidationError):
            continue
    return receipts


def _files(built: BuiltSet, folder: Path, name: str) -> list[Submission]:
    """Read under the folder's name in Gradescope's download, so that a TA's ruling on a file there holds here."""
    with TemporaryDirectory() as scratch:
        copy = Path(scratch) / name
        copy.mkdir()
        if folder.is_dir():
            shutil.copytree(folder, copy, ignore=_links, dirs_exist_ok=True)
        return collect([copy], built.course.zone).submissions


def _links(folder: str, names: list[str]) -> list[str]:
    """An upload from a repository can hold a link to the keys."""
    return [name for name in names if Path(folder, name).is_symlink()]


def _with_sender(built: BuiltSet, student_id: str) -> BuiltSet:
    students = [
        replace(e, student=replace(e.student, links={**e.student.links, _SYSTEM: _SENDER.user}))
        if e.student.id == student_id
        else e
        for e in built.students
    ]
    return replace(built, record=replace(built.record, issue=replace(built.record.issue, students=students)))


def _due(dates: _Dates | None) -> datetime | None:
    """To the end of its minute, as a set's due time is."""
    return dates.due_date.replace(second=59, microsecond=999_999) if dates and dates.due_date else None


def _with_due_date(built: BuiltSet, metadata: Metadata, student_id: str) -> BuiltSet:
    """The set's due date, or else Gradescope's; an extension in either place counts."""
    common, own = _due(metadata.assignment), _due(metadata.users[0].assignment if metadata.users else None)
    due = built.due(student_id) or common or own
    if due and own and common and own > common:
        due = max(due, own)
    return replace(built, policy=built.policy.model_copy(update={"due": due, "extensions": {}}))
