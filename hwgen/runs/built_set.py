"""A set that has been built, with the course's current settings: where every command after `build` starts."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path

from hwgen.course.catalog import known_files, problem_path
from hwgen.course.folder import SETTINGS, Course
from hwgen.errors import HwgenError, Where, suggest
from hwgen.files.locking import locked
from hwgen.files.text import decode, read_bytes
from hwgen.intake.roster.student import Student
from hwgen.reading.answer import DecimalMark
from hwgen.records.decisions import Decision, extensions_and_excusals
from hwgen.records.opening import has_record, open_record
from hwgen.records.record import Enrolled, Record
from hwgen.render.view import Heading, PaperView, Reader
from hwgen.resources import BANK
from hwgen.spec.course import Settings
from hwgen.spec.fields import validated
from hwgen.spec.homework import Homework, SetFields
from hwgen.spec.policy import Policy, Rules, combined
from hwgen.spec.prose.text import Text, parse_text
from hwgen.spec.source import MOST_BYTES, Source
lazy from hwgen.runs.term.quiz_class import with_quiz_class  # It needs this module in turn.


def heading_of(homework: Homework, settings: Settings, templates: Path | None, mark: DecimalMark) -> Heading:
    """Gather what is the same at the top of every student's pages."""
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
        """Join a record to the set's file as it is now, so that due dates, extensions and credit need no rebuild."""
        path, name = course.root / record.edition.set_path, record.edition.set_name
        if record.edition.set_path and not path.is_file():
            cause = f"the file of {name} has gone, and with it the due date, extensions and excusals"
            mend = "put it back, or run hwgen build with its new path"
            raise HwgenError(cause, mend, Where(str(path)))
        fields = validated(Source.read(path), SetFields) if record.edition.set_path else record.homework.fields
        for other in course.settings.sets.keys() - {name}:
            if not course.records(other).is_dir() and not any(p.stem == other for p in known_files(course.root)):
                where = Source.read(course.root / SETTINGS).where(("sets", other))
                raise HwgenError(f'no set named "{other}"', suggest(other, [name]), where)
        # A quiz that was made from a homework's file shares its credit, but not its dates.
        is_own_file = not record.edition.is_paper_quiz or name == Path(record.edition.set_file.file).stem
        rules = fields if is_own_file else Rules(**fields.model_dump(include={"credit"}, exclude_unset=True))
        return _with_class(
            cls(course, record, combined(course.settings, rules, course.settings.sets.get(name, Policy())))
        )

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name in self.__dataclass_fields__}

    @property
    def name(self) -> str:
        return self.record.edition.set_name

    @cached_property
    def students(self) -> list[Enrolled]:
        """The class as it is now. `record.students` also has those who have dropped the course."""
        return [enrolled for enrolled in self.record.students if enrolled.student.id not in self.dropped]

    @property
    def output(self) -> Path:
        return self.course.output(self.name)

    @cached_property
    def heading(self) -> Heading:
        course = self.course
        return heading_of(self.record.homework, course.settings, course.templates, self.record.edition.decimal_mark)

    def _where(self, field: str, words: str) -> Where | None:
        """Find the line that names a student under this field, in the set's file or in course.yaml."""
        for path in (self.course.root / self.record.edition.set_path, self.course.root / SETTINGS):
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

    def _ids_here(self, listed: Iterable[str], field: str) -> dict[str, str]:
        """Find the id of each student on a list of the whole course's, leaving out those who have only other sets."""
        if self.record.edition.is_paper_quiz and not self.record.students:
            return {}
        here = (words for words in listed if _fits(self.record, words) or not self._has_another_set(words))
        return {words: self._id(words, field) for words in here}

    def _has_another_set(self, words: str) -> bool:
        folders = [self.course.root / "records" / name for name in reversed(built_sets(self.course))]
        records = filter(None, (open_record(folder) for folder in folders if folder != self.record.folder))
        return any(_fits(_with_class(BuiltSet(self.course, record, Policy())).record, words) for record in records)

    def _listed_ids(self, listed: Iterable[str], field: str) -> dict[str, str]:
        """Find the id of each student on a list of this set's. A paper quiz may not know those who were away."""
        if self.record.edition.is_paper_quiz:
            return self._ids_here(listed, field)
        return {words: self._id(words, field) for words in listed}

    @cached_property
    def dropped(self) -> frozenset[str]:
        """The ids of this set's students who have left the course."""
        return frozenset(self._ids_here(self.course.settings.dropped, "dropped").values())

    @cached_property
    def extra_time(self) -> dict[str, timedelta]:
        """The time that some students have beyond the class's due time, in every set."""
        listed = self.course.settings.extra_time
        ids = self._ids_here(listed, "extra_time")
        return {id_: listed[words] for words, id_ in ids.items() if id_ not in self.dropped}

    @cached_property
    def _decisions(self) -> list[Decision]:
        if not self.record.database.path.exists():  # A first build is tried out before anything is stored.
            return []
        with self.record.database.reading() as db:
            return [decision for decision in extensions_and_excusals(db) if decision.student_id not in self.dropped]

    def forget_decisions(self) -> None:
        """Have the record's extensions and excusals read again when they are next needed."""
        for name in ("_decisions", "extensions", "excused"):
            vars(self).pop(name, None)

    @cached_property
    def listed_extensions(self) -> dict[str, datetime]:
        """The extensions in the set's file and in course.yaml."""
        listed = self.policy.extensions
        ids = self._listed_ids(listed, "extensions")
        return {id_: self.in_zone(listed[words]) for words, id_ in ids.items() if id_ not in self.dropped}

    @cached_property
    def extensions(self) -> dict[str, datetime]:
        """Each student's own due time: the latest that the files, the record or their extra time gives them."""
        given = list(self.listed_extensions.items())
        given += [(d.student_id, self.in_zone(datetime.fromisoformat(d.until))) for d in self._decisions if d.until]
        if self.class_due:
            given += [(id_, self.class_due + extra) for id_, extra in self.extra_time.items()]
        return dict(sorted(given, key=lambda pair: pair[1]))  # Of a student's several times, the last one stays.

    @cached_property
    def excused(self) -> set[str]:
        listed = set(self._listed_ids(self.policy.excused, "excused").values()) - self.dropped
        return listed | {decision.student_id for decision in self._decisions if decision.about == "excusal"}

    def in_zone(self, moment: datetime) -> datetime:
        """Give a time in the course's zone. A year such as 9999, for "never", is brought in so that sums fit."""
        zone, moment = self.course.zone, moment.replace(year=min(max(moment.year, 4), 9996))  # Both are leap years.
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)

    @property
    def class_due(self) -> datetime | None:
        return self.policy.due and self.in_zone(self.policy.due)

    def due(self, student_id: str) -> datetime | None:
        """Give the student's due time. An extension never makes it earlier than the class's."""
        extension = self.extensions.get(student_id)
        if self.class_due and extension:
            return max(self.class_due, extension)
        return self.class_due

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

    def edited_problem(self) -> str:
        """Name a problem of the course's own whose file no longer says what the record does, if there is one."""
        edition, root = self.record.edition, self.course.root
        set_path = root / edition.set_path if edition.set_path else BANK / "sets" / edition.set_file.file
        for reference, kept in edition.problems.items():
            with suppress(HwgenError):
                path = problem_path(reference, set_path, root)
                if not path.is_relative_to(BANK) and decode(read_bytes(path, MOST_BYTES)) != kept.text:
                    return kept.file
        return ""


def _with_class(built: BuiltSet) -> BuiltSet:
    """Give a paper quiz its students, who are known only from the files that have been graded."""
    if not built.record.edition.is_paper_quiz or built.record.at_hand is not None:
        return built
    return with_quiz_class(built)


def _fits(record: Record, words: str) -> bool:
    """Whether anyone in the record goes by this id, email, login or name."""
    return bool(record.enrolled(words) or record.directory.called(words) or record.directory.named(words))


def built_sets(course: Course) -> list[str]:
    """Name the folder of each set that has been built."""
    return sorted(folder.name for folder in course.root.glob("records/*") if has_record(folder))


def record_folder(reference: str, course: Course) -> Path:
    """Find the record of the set with this name or path."""
    path = Path(reference)
    folder = course.records(path.stem if path.suffix.lower() in (".yaml", ".yml") else path.name)
    if not has_record(folder):
        others = built_sets(course)
        mend = f"run hwgen build {reference} --roster FILE" + (f", or {suggest(path.stem, others)}" if others else "")
        raise HwgenError(f'"{reference}" has not been built in this course', mend)
    return folder


def open_built(reference: str, course: Course) -> BuiltSet:
    """Open a built set for reading, which needs no lock."""
    record = open_record(record_folder(reference, course))
    assert record
    return BuiltSet.of(course, record)


@contextmanager
def opened(reference: str, course: Course) -> Iterator[BuiltSet]:
    """Open a built set, and keep other runs from writing its files under build/ meanwhile."""
    with locked(record_folder(reference, course)):
        yield open_built(reference, course)
