"""review.csv: the queue that goes out to a TA, and the decisions that come back in it."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from pathlib import Path

from hwgen.errors import HwgenError, Where, suggest
from hwgen.files.output import from_text
from hwgen.files.tables import MAX_BYTES, read_table
from hwgen.files.text import read_bytes
from hwgen.intake.sources.submission import IGNORE, Query
from hwgen.marking.mark import points_text
from hwgen.reading.lines import find_label
from hwgen.records.grading import EVERYONE, WHOLE_SET, Decision, GradingRecord, LastRun, fingerprint
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.assessment import Result, StudentWork
from hwgen.runs.grading.class_work import class_work
from hwgen.variants.paper import Paper

COLUMNS = (
    "student_id",
    "label",
    "typed",
    "reason",
    "points",
    "comment",
    "out_of",
    "name",
    "ask",
    "key_or_rubric",
    "ref",
)

_POINTS = re.compile(r"\+?(\d{1,6}([.,]\d{0,10})?|[.,]\d{1,10})")
_WORDS = "a number, or auto to withdraw a decision; for a file, count or ignore"


def _row_tag(student_id: str, label: str) -> str:
    return f"a-{fingerprint(f'{student_id} {label}')[:6]}-"


def queue_rows(results: Iterable[Result], queries: Iterable[Query]) -> Iterator[list[str]]:
    """Files first; then part by part, so that one rubric is in mind at a time."""
    by_id = {result.student.id: result for result in results}
    for query in queries:
        owner = by_id.get(query.student_id)
        about = [points_text(owner.out_of), owner.student.name] if owner else ["", ""]
        reason = f"{query.source}: {query.reason}"
        yield [query.student_id, "", "", reason, "", "", *about, "", "", f"{query.key} {query.student_id}".strip()]
    rows = []
    for student_id, result in by_id.items():
        name = result.student.name
        for label, (typed, reason) in result.strays.items():
            ref = _row_tag(student_id, label) + (result.sent if label == WHOLE_SET else fingerprint(typed))
            rows.append([student_id, label, typed, reason, "", "", "", name, "", "", ref])
        for label, line in result.lines.items():
            if line.waiting:
                about = [points_text(line.out_of), name, line.ask, line.key]
                ref = _row_tag(student_id, label) + fingerprint(line.typed)
                rows.append([student_id, label, line.typed, line.waiting, "", line.comment, *about, ref])
    yield from sorted(rows, key=lambda row: (len(row[1]), row[1]))


def read_review(path: Path) -> bytes:
    return read_bytes(path, MAX_BYTES) if path.exists() else b""


def take_in(path: Path, content: bytes, built: BuiltSet, ledger: GradingRecord, last: LastRun) -> int:
    """Add the file's decisions to the ledger, and count them. A bad row raises before anything is saved."""
    digest = hashlib.sha256(content).hexdigest()
    if digest == ledger.review_read or not content.strip():
        return 0
    table = read_table(str(path), content, expect=COLUMNS)
    columns = {name: table.find(name) for name in COLUMNS}
    for name in ("student_id", "label", "points"):
        if columns[name] is None:
            where = Where(str(path), table.header_line)
            raise HwgenError(f'the column "{name}" is gone', "put its heading back, or delete the file", where)
    reader = _RowReader(built, ledger, last)
    for row, line in zip(table.rows, table.lines, strict=True):
        cells = {name: "" if at is None else from_text(row[at]) for name, at in columns.items()}
        try:
            reader.take(
                _Row(cells["student_id"], cells["label"], cells["points"].lower(), cells["comment"], cells["ref"])
            )
        except HwgenError as error:
            raise HwgenError(error.cause, error.mend, error.where or Where(str(path), line)) from None
    ledger.review_read = digest
    return len(reader.made) + reader.files


@dataclass(frozen=True)
class _Row:
    student: str
    label: str
    points: str
    comment: str
    ref: str


class _RowReader:
    def __init__(self, built: BuiltSet, ledger: GradingRecord, last: LastRun) -> None:
        self.built, self.ledger, self.last = built, ledger, last
        self.enrolled = {enrolled.student.id: enrolled for enrolled in built.students}
        self.standing = ledger.standing(built.record.issue.number)
        self.made: dict[tuple[str, str], Decimal | None] = {}
        self.files = 0

    @cached_property
    def cases(self) -> dict[str, StudentWork]:
        return class_work(self.built, self.ledger).cases

    def _student(self, words: str) -> str:
        if not words:
            raise HwgenError("this row names no student", f"fill in student_id, or {EVERYONE} for every student")
        return words if words in self.enrolled or words == EVERYONE else self.built.record.find(words).student.id

    def take(self, row: _Row) -> None:
        if row.ref.startswith("f-") and not row.label and self._file_ruling(row):
            return
        if not row.points and not row.comment:
            return
        student_id = self._student(row.student)
        if not row.label and not row.ref.startswith("f-"):
            raise HwgenError("this row names no part", f"fill in label, or {WHOLE_SET} for the whole set")
        label = WHOLE_SET if row.label in ("", WHOLE_SET) else find_label(row.label) or row.label
        tag = _row_tag(student_id, label)
        points = self._points(row, self._worth(student_id, label, queued=row.ref.startswith(tag)))
        if self.made.get((student_id, label), points) not in (points, None) and points is not None:
            raise HwgenError(f"{label} of {student_id} is given other points on an earlier line", "keep one row")
        seen = row.ref.removeprefix(tag) if row.ref.startswith(tag) else self._last_seen(student_id, label)
        earlier = self.standing.get(student_id, {}).get(label)
        if not row.points and earlier and earlier.seen == seen:
            points = earlier.points
        decision = Decision(student_id, label, points, row.comment, seen, self.built.record.issue.number)
        if decision != earlier:
            self.made[student_id, label] = points
            self.standing.setdefault(student_id, {})[label] = decision
            self.ledger.decisions.append(decision)

    def _file_ruling(self, row: _Row) -> bool:
        """Whether the row is wholly dealt with. An id that the TA wrote in is a ruling; one that hwgen did is not."""
        key, _, suggested = row.ref.partition(" ")
        if row.points == "ignore" or row.student == IGNORE:
            self.ledger.assigned[key] = IGNORE
        elif row.points == "count" or (row.student and self._student(row.student) != suggested):
            if (owner := self._student(row.student)) == EVERYONE:
                raise HwgenError("a file belongs to one student", "fill in their id")
            self.ledger.assigned[key] = owner
        else:
            return not row.student and not row.points
        self.files += 1
        return row.points in ("", "count", "ignore")

    def _papers(self, student_id: str) -> Iterator[Paper]:
        chosen = self.enrolled.values() if student_id == EVERYONE else [self.enrolled[student_id]]
        return map(self.built.record.keys, chosen)

    def _worth(self, student_id: str, label: str, *, queued: bool) -> Decimal:
        if label == WHOLE_SET and student_id == EVERYONE:
            raise HwgenError("one score can't be set for everyone's whole set", "add a row for each part")
        papers = list(self._papers(student_id))
        if label == WHOLE_SET:
            return papers[0].points
        worths = [paper.items[label].part.points for paper in papers if label in paper.items]
        if not worths and not queued:
            raise HwgenError(f'the set has no part "{label}"', suggest(label, papers[0].items))
        return max(worths, default=Decimal(0))

    @staticmethod
    def _points(row: _Row, worth: Decimal) -> Decimal | None:
        if row.points in ("", "auto") or (row.points == "ignore" and not worth):
            return None
        if not _POINTS.fullmatch(row.points):
            raise HwgenError(f'can\'t read "{row.points}" as points', f"give {_WORDS}")
        points = Decimal(row.points.replace(",", "."))
        if points > worth:
            mend = "give no more than that" if worth else "put ignore here, and add a row for the part that was meant"
            raise HwgenError(f"{row.points} points are given where {points_text(worth)} can be earned", mend)
        return points

    def _last_seen(self, student_id: str, label: str) -> str:
        """The answer as the TA last saw it in the results; if they saw none, as it stands now."""
        grade = self.last.grades.get(student_id)
        if student_id == EVERYONE:
            return ""
        if grade and (grade.seen if label == WHOLE_SET else label in grade.parts):
            return grade.seen if label == WHOLE_SET else grade.parts[label].seen
        case = self.cases[student_id]
        return case.sent if label == WHOLE_SET else fingerprint(case.sheet.typed(label) if case.sheet else "")
