"""A set that has been issued, with the course's current settings: where every command after `build` starts."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path

from hwgen.course.catalog import known_files, problem_path
from hwgen.course.folder import SETTINGS, Course
from hwgen.errors import HwgenError, Where, suggest
from hwgen.files.locking import locked
from hwgen.files.text import decode, read_bytes
from hwgen.intake.roster.merging import merge
from hwgen.intake.roster.student import Student
from hwgen.reading.answer import DecimalMark
from hwgen.records import json_files
from hwgen.records.record import ISSUE, Enrolled, Record
from hwgen.render.view import Heading, PaperView, Reader
from hwgen.resources import BANK
from hwgen.spec.course import Settings
from hwgen.spec.fields import validated
from hwgen.spec.homework import Homework, SetFields
from hwgen.spec.policy import Policy, combined
from hwgen.spec.source import MOST_BYTES, Source
from hwgen.spec.text import Text, parse_text


def heading_of(homework: Homework, settings: Settings, templates: Path | None, mark: DecimalMark) -> Heading:
    file, words = homework.specs.set_file, homework.fields.instructions
    text = parse_text(words, Source(file.file, file.text).locator(("instructions",), words)) if words else Text()
    for slot in text.slots():
        raise slot.expression.error("a set's instructions have no values to print", "remove the {{ }}")
    return Heading(homework.name, homework.title, settings.title, settings.term, text, mark, settings.paper, templates)


def moment_text(moment: datetime) -> str:
    return f"{moment:%a} {moment.day} {moment:%b %Y, %H:%M}"


@dataclass(frozen=True)
class BuiltSet:
    course: Course
    record: Record
    policy: Policy

    @classmethod
    def of(cls, course: Course, record: Record) -> BuiltSet:
        """Due dates, extensions and credit are read from the set's file as it is now, so they need no rebuild."""
        path, name = course.root / record.issue.set_path, record.issue.set_name
        current = record.issue.set_path and path.is_file()
        fields = validated(Source.read(path), SetFields) if current else record.homework.fields
        for other in course.settings.sets.keys() - {name}:
            if not course.records(other).is_dir() and not any(p.stem == other for p in known_files(course.root)):
                where = Source.read(course.root / SETTINGS).where(("sets", other))
                raise HwgenError(f'no set named "{other}"', suggest(other, [name]), where)
        policy = combined(course.settings, fields, course.settings.sets.get(name, Policy()))
        return cls(course, record, policy)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name in self.__dataclass_fields__}

    @property
    def name(self) -> str:
        return self.record.issue.set_name

    @property
    def students(self) -> list[Enrolled]:
        return self.record.issue.students

    @property
    def output(self) -> Path:
        return self.course.output(self.name)

    @cached_property
    def heading(self) -> Heading:
        course = self.course
        return heading_of(self.record.homework, course.settings, course.templates, self.record.issue.decimal_mark)

    def _where(self, field: str, words: str) -> Where | None:
        """The line that names a student under this field, in the set's file or in course.yaml."""
        for path in (self.course.root / self.record.issue.set_path, self.course.root / SETTINGS):
            if path.is_file():
                source = Source.read(path)
                if place := source.find(field, words):
                    return source.where(place)
        return None

    def _id(self, words: str, field: str) -> str:
        try:
            return self.record.find(words).student.id
        except HwgenError as error:
            raise HwgenError(f"under {field}: {error.cause}", error.mend, self._where(field, words)) from None

    @cached_property
    def extensions(self) -> dict[str, datetime]:
        return {self._id(words, "extensions"): moment for words, moment in self.policy.extensions.items()}

    @cached_property
    def excused(self) -> set[str]:
        return {self._id(words, "excused") for words in self.policy.excused}

    def due(self, student_id: str) -> datetime | None:
        moment, zone = self.extensions.get(student_id, self.policy.due), self.course.zone
        return moment and (moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone))

    @cached_property
    def large_print(self) -> dict[str, str | None]:
        """Each name as listed, with its student's id. The list is the course's, so some may not have this set."""
        found: dict[str, str | None] = dict.fromkeys(self.course.settings.large_print)
        for words in found:
            with suppress(HwgenError):
                found[words] = self.record.find(words).student.id
        return found

    def reader(self, student: Student) -> Reader:
        due, large = self.due(student.id), student.id in self.large_print.values()
        return Reader(student.id, student.name, student.section, moment_text(due) if due else "", large)

    def view(self, enrolled: Enrolled) -> PaperView:
        return PaperView(self.record.paper(enrolled), self.heading, self.reader(enrolled.student))

    def linked(self, roster: list[Student]) -> tuple[BuiltSet, list[Student]]:
        """With what another roster knows of these students, kept in the record; and those of it who have no paper."""
        known, unknown = merge([enrolled.student for enrolled in self.students], roster)
        students = [replace(enrolled, student=student) for enrolled, student in zip(self.students, known, strict=True)]
        issue = replace(self.record.issue, students=students)
        json_files.save(self.record.folder / ISSUE, issue)
        return replace(self, record=replace(self.record, issue=issue)), unknown


def edited_since_build(record: Record, root: Path) -> str:
    """The name of a problem whose file no longer says what the record does, if there is one."""
    set_path = root / record.issue.set_path if record.issue.set_path else BANK / "sets" / record.issue.set_file.file
    for reference, kept in record.issue.problems.items():
        with suppress(HwgenError):
            if decode(read_bytes(problem_path(reference, set_path, root), MOST_BYTES)) != kept.text:
                return kept.file
    return ""


@contextmanager
def opened(reference: str, course: Course) -> Iterator[BuiltSet]:
    """The issued set of this name or path, locked against other runs."""
    path = Path(reference)
    folder = course.records(path.stem if path.suffix.lower() in (".yaml", ".yml") else path.name)
    built = sorted(issue.parent.name for issue in course.root.glob(f"records/*/{ISSUE}"))
    mend = f"run hwgen build {reference} --roster FILE" + (f", or {suggest(path.stem, built)}" if built else "")
    if not folder.is_dir():
        raise HwgenError(f'"{reference}" has not been built in this course', mend)
    with locked(folder):
        record = Record.open(folder)
        if record is None:
            raise HwgenError(f'"{reference}" has not been built in this course', mend)
        yield BuiltSet.of(course, record)
