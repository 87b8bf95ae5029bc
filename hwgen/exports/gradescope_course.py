"""What the autograder holds of the course: the record without its seed, the policy, and the TAs' rulings."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from hwgen.course import stored
from hwgen.course.folder import Course
from hwgen.course.issued import Issued
from hwgen.course.ledger import Ledger
from hwgen.course.record import ISSUE, Record
from hwgen.exports.gradescope_wheel import files_under
from hwgen.spec.course import Settings
from hwgen.spec.policy import Policy

_WITHHELD = "withheld"
_TERMS, _RECORD = "terms.json", "record"


@dataclass(frozen=True)
class _Terms:
    settings: Settings
    policy: Policy


def course_files(issued: Issued) -> Iterator[tuple[str, bytes]]:
    record, ledger = issued.record, Ledger.open(issued.record.folder)
    # A mistyped student in the policy should stop the export, and not every upload.
    issued.extensions, issued.excused  # noqa: B018
    settings = issued.course.settings.model_copy(update={"seed": _WITHHELD, "sets": {}})
    with TemporaryDirectory() as name:
        folder = Path(name)
        stored.save(folder / _TERMS, _Terms(settings, issued.policy))
        stored.save(folder / _RECORD / ISSUE, replace(record.issue, seed=_WITHHELD, set_path=""))
        Ledger(assigned=ledger.assigned, decisions=ledger.decisions).save(folder / _RECORD)
        yield from ((path.relative_to(folder).as_posix(), path.read_bytes()) for path in sorted(folder.rglob("*.json")))
    kept = (record.issue.set_file, *record.issue.problems.values())
    data = {f"data/{Path(digest).name}" for file in kept for digest in file.data.values()}
    for name in sorted(data | {Path(enrolled.place.pack).name for enrolled in issued.students}):
        yield f"{_RECORD}/{name}", (record.folder / name).read_bytes()
    if issued.course.templates:
        yield from files_under(issued.course.templates, "templates").items()


def open_course(folder: Path) -> tuple[Issued, Ledger]:
    terms, record = stored.load(folder / _TERMS, _Terms), Record.open(folder / _RECORD)
    if not terms or not record:
        raise stored.damaged(folder)
    return Issued(Course(folder, terms.settings), record, terms.policy), Ledger.open(record.folder)
