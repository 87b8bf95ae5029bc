"""Reading a filled review file into decisions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from pathlib import Path

from hwgen.errors import HwgenError, Where
from hwgen.files.output import from_text
from hwgen.files.tables import MAX_BYTES, Table, read_table
from hwgen.files.text import read_bytes
from hwgen.intake.sources.collect import REVIEW_HEADINGS, TABLES
from hwgen.intake.sources.submission import Submission
from hwgen.reading.lines import find_label
from hwgen.records.decisions import EVERYONE, Action, Decision, fingerprint, made_decisions
from hwgen.records.last_results import LastResults, last_results
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.assessment import WHOLE_SET
from hwgen.runs.grading.class_files import class_files
from hwgen.runs.grading.deciding import file_decision, is_repeat, label_dismissal, points_decision, was_read_before
from hwgen.runs.grading.work import StudentWork, student_work
from hwgen.runs.review.layout import COLUMNS, FILE_REF, PART_REF, STATE_HEADING, seal
from hwgen.runs.review.writing import MAIN_FILE

_POINTS = re.compile(r"\+?(\d{1,6}([.,]\d{0,10})?|[.,]\d{1,10})")
_IGNORE = ("ignore", "-")


@dataclass(frozen=True)
class FilledFile:
    path: Path
    source: str
    """Its name in the record."""
    content: bytes
    decisions: list[Decision]


def _source(path: Path, root: Path | None) -> str:
    """Name a review file by its place, which tells it from another marker's copy of the same name."""
    if root is None:
        return path.name
    path, root = path.resolve(), root.resolve()
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


def lying_in_results(built: BuiltSet) -> list[FilledFile]:
    """Read the review files in results/. Rows that were taken in before are left out, even if undone since."""
    with built.record.database.reading() as db:
        earlier: dict[object, list[Decision]] = {}
        for made in made_decisions(db):
            earlier.setdefault(made.decision.topic, []).append(made.decision)
    files = []
    for path in _paths_in_results(built):
        content, source = read_bytes(path, MAX_BYTES), _source(path, built.course.root)
        table = read_table(str(path), content, COLUMNS) if content.strip() else None
        decisions = _FileReader(built, table, is_own=path.name == MAIN_FILE).decisions(source) if table else []
        fresh = [d for d in decisions if not was_read_before(d, earlier.get(d.topic, ()))]
        files.append(FilledFile(path, source, content, fresh))
    return files


def unfilled(built: BuiltSet) -> dict[Path, bytes]:
    """Give the content of each review file in results/ that holds no new decision, and so may be written over."""
    try:
        files = lying_in_results(built)
    except HwgenError:
        return {}
    with built.record.database.reading() as db:
        made = made_decisions(db)

    def is_new(decision: Decision) -> bool:
        earlier = [replace(each, is_withdrawn=False) for each in made if each.decision.topic == decision.topic]
        return not is_repeat(decision, earlier)

    return {file.path: file.content for file in files if not any(map(is_new, file.decisions))}


def has_new_decisions(built: BuiltSet) -> bool:
    return len(unfilled(built)) < len(_paths_in_results(built))


def _paths_in_results(built: BuiltSet) -> list[Path]:
    return sorted(path for path in (built.output / "results").glob("review*.*") if path.suffix.lower() in TABLES)


def among(built: BuiltSet, paths: Sequence[Path], root: Path | None = None) -> tuple[list[FilledFile], list[Path]]:
    """Pick the review files out of the paths given to `grade`, and out of the top of any folder. Give the rest too.

    They are named by their place from `root`. Uploads have no lasting place, so without it they go by their names.
    """
    files, rest = [], []
    for path in paths:
        held = sorted(p for p in path.iterdir() if not p.name.startswith((".", "~$"))) if path.is_dir() else [path]
        found = [file for each in held if (file := _if_review_file(built, each, _source(each, root)))]
        files += found
        rest += [each for each in held if each not in {file.path for file in found}] if found else [path]
    return files, rest


def _if_review_file(built: BuiltSet, path: Path, source: str) -> FilledFile | None:
    if path.suffix.lower() not in TABLES or not path.is_file():
        return None
    try:
        content = read_bytes(path, MAX_BYTES)
        table = read_table(str(path), content, COLUMNS)
    except HwgenError:
        return None
    if any(table.find(name) is None for name in REVIEW_HEADINGS):
        return None
    reader = _FileReader(built, table, is_own=path == built.output / "results" / MAIN_FILE)
    return FilledFile(path, source, content, reader.decisions(source))


@dataclass(frozen=True)
class _Row:
    ids: str
    label: str
    points: str
    comment: str
    ref: str


class _FileReader:
    def __init__(self, built: BuiltSet, table: Table, *, is_own: bool) -> None:
        """`is_own` marks review.csv in its place, which only staff can have written."""
        self.built, self.table, self.is_own = built, table, is_own
        columns = (table.column(name) for name in ("student_id", "label", "points", "comment", "ref"))
        self.rows = [_Row(*map(from_text, cells)) for cells in zip(*columns, strict=True)]

    def decisions(self, source: str) -> list[Decision]:
        """Read every row. A bad one raises with its line, before anything is stored."""
        table = self.table
        for name in (name for name in REVIEW_HEADINGS if table.find(name) is None):
            where = Where(table.name, table.header_line)
            raise HwgenError(f'the column "{name}" is gone', "put its heading back, or delete the file", where)
        if self._as_of is None and not self.is_own:
            cause = f"this looks like a review file, but it is no copy of one that hwgen wrote for {self.built.name}"
            mend = f"if a marker made it, paste its rows into results/{MAIN_FILE}; if not, leave it out"
            raise HwgenError(cause, mend, Where(table.name))
        found: dict[object, Decision] = {}
        for row, line in zip(self.rows, table.lines, strict=True):
            try:
                for decision in self._read(replace(row, points=row.points.lower())):
                    key = (decision.topic, decision.action == "comment")
                    twin = found.get(key, decision)
                    if twin.outcome != decision.outcome:
                        cause = f"{decision.label} of {row.ids} is given other points on an earlier line"
                        raise HwgenError(cause, "keep one row")
                    comment = " ".join(dict.fromkeys(filter(None, (twin.comment, decision.comment))))
                    as_of = self._as_of if decision.as_of is None else decision.as_of
                    found[key] = replace(decision, comment=comment, as_of=as_of, source=source)
            except HwgenError as error:
                raise HwgenError(error.cause, error.mend, error.where or Where(table.name, line)) from None
        return list(found.values())

    @cached_property
    def _as_of(self) -> int | None:
        """The run after which hwgen wrote this file; None if nothing in it shows that hwgen did."""
        headings = (STATE_HEADING.fullmatch(heading) for heading in self.table.header)
        runs = [int(found[1]) for found in headings if found and found[2] == seal(self.built)]
        refs = (self._own_ref(row) for row in self.rows)
        return max(runs or [int(ref["as_of"]) for ref in refs if ref and ref["as_of"]], default=None)

    def _own_ref(self, row: _Row) -> re.Match[str] | None:
        ref = PART_REF.fullmatch(row.ref)
        return ref if ref and ref["seal"] == seal(self.built, row.ids, row.label) else None

    def _read(self, row: _Row) -> Iterator[Decision]:
        if not row.label and (ref := FILE_REF.fullmatch(row.ref)):
            as_of = int(ref["as_of"]) if ref["as_of"] else None
            yield from (replace(each, as_of=as_of) for each in self._about_file(row, ref["key"], ref["owner"] or ""))
        elif row.points or row.comment:
            if not row.label:
                raise HwgenError("this row names no part", f"fill in label, or {WHOLE_SET} for the whole set")
            yield from (self._about_part(row, student_id) for student_id in self._students(row.ids))

    def _students(self, ids: str) -> list[str]:
        if not ids:
            raise HwgenError("this row names no student", f"fill in student_id, or {EVERYONE} for every student")
        if ids == EVERYONE or self.built.record.enrolled(ids):
            return [ids]
        return [self.built.record.find(words.strip()).student.id for words in ids.split(";") if words.strip()]

    def _about_part(self, row: _Row, student_id: str) -> Decision:
        ref, label = PART_REF.fullmatch(row.ref), find_label(row.label) or row.label
        as_of = int(ref["as_of"]) if ref and ref["as_of"] else self._as_of
        if row.points == "ignore" and ref and not self._has(student_id, label):
            return replace(label_dismissal(self.built, student_id, label, ref["seen"], row.comment), as_of=as_of)
        decision = replace(
            points_decision(self.built, student_id, row.label, *read_action(row.points), row.comment), as_of=as_of
        )
        if student_id == EVERYONE:
            return decision
        if own := self._own_ref(row):
            return replace(decision, seen=own["seen"])
        return replace(decision, seen=self._replaced_since(decision) or self._last_seen(decision))

    def _replaced_since(self, decision: Decision) -> str:
        """Find the work that counted when the row's file was written, if the student has replaced it since."""
        if decision.as_of is None:
            return ""
        now = student_work(self.built, self.built.record.find(decision.student_id))
        if all(fate.file.sent.run <= decision.as_of for fate in now.counted.fates):
            return ""
        then = replace(now, counted=now.counted_by(decision.as_of))
        if then.hand_in is None or _judged(then, decision) == _judged(now, decision):
            return ""
        return _judged(then, decision)

    def _has(self, student_id: str, label: str) -> bool:
        return label == WHOLE_SET or label in self.built.record.keys(self.built.record.find(student_id)).items

    @cached_property
    def _last_results(self) -> LastResults:
        with self.built.record.database.reading() as db:
            return last_results(db)

    def _last_seen(self, decision: Decision) -> str:
        """Find what the marker last saw in the results. If they saw nothing, it is the work as it stands."""
        grade = self._last_results.grades.get(decision.student_id)
        if grade and decision.about == "set" and grade.seen:
            return grade.seen
        return grade.parts[decision.label].seen if grade and decision.label in grade.parts else decision.seen

    @cached_property
    def _files(self) -> dict[str, Submission]:
        """Each submission, by the keys that a review file may have for it."""
        files = class_files(self.built)
        owned = (file for student in files.students.values() for file in student.files)
        submissions = [file.sent for file in (*files.unowned, *owned)]
        return {key: sent for sent in submissions for key in (sent.format_1_key, sent.key) if key}

    def _about_file(self, row: _Row, key: str, suggested: str) -> Iterator[Decision]:
        """Read a file's row. An id that the marker wrote in is a ruling; one that hwgen did is not."""
        if not (row.points or row.comment or row.ids != suggested):
            return
        built, sent = self.built, self._files.get(key)
        key, name = (sent.key, sent.source) if sent else (key, key)
        if row.points == "ignore" or row.ids in _IGNORE:
            yield file_decision(built, key, name, "ignore", comment=row.comment)
            return
        owner = built.record.find(row.ids).student.id if row.ids else ""
        if row.points in ("count", "auto"):
            yield file_decision(built, key, name, "count" if row.points == "count" else "auto", owner, row.comment)
            return
        if owner and owner != suggested:
            yield file_decision(built, key, name, "owner", owner, row.comment)
        elif row.comment and not row.points:
            yield file_decision(built, key, name, "comment", comment=row.comment)
        if row.points:
            (student_id,) = self._students(owner)
            yield points_decision(built, student_id, WHOLE_SET, *read_action(row.points), row.comment)


def _judged(work: StudentWork, decision: Decision) -> str:
    """Give the fingerprint of the answer, or of all the work, that a decision is about."""
    if decision.about == "set":
        return work.fingerprints[0]
    sheet = work.hand_in and work.hand_in.sheet
    return fingerprint(sheet.typed(decision.label) if sheet else "")


def read_action(cell: str) -> tuple[Action, Decimal | None]:
    if cell in ("", "auto"):
        return "auto" if cell else "comment", None
    if not _POINTS.fullmatch(cell):
        mend = "give a number, or auto to withdraw a decision; for a file, count or ignore"
        raise HwgenError(f'can\'t read "{cell}" as points', mend)
    return "points", Decimal(cell.replace(",", "."))
