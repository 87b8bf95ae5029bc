"""What the autograder holds of the course: the record without its seed, the policy, and the TAs' rulings."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from hwgen.course.folder import Course
from hwgen.exports.gradescope.wheel import files_under
from hwgen.records import json_files
from hwgen.records.grading import GradingRecord
from hwgen.records.record import ISSUE, Record
from hwgen.runs.built_set import BuiltSet
from hwgen.spec.course import Settings
from hwgen.spec.policy import Policy

_WITHHELD = "withheld"
_TERMS, _RECORD = "terms.json", "record"


@dataclass(frozen=True)
class _Terms:
    settings: Settings
    policy: Policy


def course_files(built: BuiltSet) -> Iterator[tuple[str, bytes]]:
    record, ledger = built.record, GradingRecord.open(built.record.folder)
    # A mistyped student in the policy should stop the export, and not every upload.
    built.extensions, built.excused  # noqa: B018
    settings = built.course.settings.model_copy(update={"seed": _WITHHELD, "sets": {}})
    with TemporaryDirectory() as name:
        folder = Path(name)
        json_files.save(folder / _TERMS, _Terms(settings, built.policy))
        json_files.save(folder / _RECORD / ISSUE, replace(record.issue, seed=_WITHHELD, set_path=""))
        GradingRecord(assigned=ledger.assigned, decisions=ledger.decisions).save(folder / _RECORD)
        yield from ((path.relative_to(folder).as_posix(), path.read_bytes()) for path in sorted(folder.rglob("*.json")))
    kept = (record.issue.set_file, *record.issue.problems.values())
    data = {f"data/{Path(digest).name}" for file in kept for digest in file.data.values()}
    for name in sorted(data | {Path(enrolled.place.pack).name for enrolled in built.students}):
        yield f"{_RECORD}/{name}", (record.folder / name).read_bytes()
    if built.course.templates:
        yield from files_under(built.course.templates, "templates").items()


def open_course(folder: Path) -> tuple[BuiltSet, GradingRecord]:
    terms, record = json_files.load(folder / _TERMS, _Terms), Record.open(folder / _RECORD)
    if not terms or not record:
        raise json_files.damaged(folder)
    return BuiltSet(Course(folder, terms.settings), record, terms.policy), GradingRecord.open(record.folder)
