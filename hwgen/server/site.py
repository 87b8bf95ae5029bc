"""The course that is being served, with its sets kept open between requests."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path

from hwgen.course.folder import SETTINGS, Course
from hwgen.errors import HwgenError
from hwgen.records.online.access import open_access
from hwgen.records.opening import has_record, open_record
from hwgen.records.record import Enrolled, Record
from hwgen.runs.built_set import BuiltSet, built_sets
from hwgen.server.people import Person, staff_of

log = logging.getLogger("hwgen")


def _now() -> datetime:
    return datetime.now(UTC)


def _file_stamp(path: Path) -> object:
    with suppress(OSError):
        facts = path.stat()
        return facts.st_mtime_ns, facts.st_size, facts.st_ino
    return None


def _tried_out(built: BuiltSet) -> BuiltSet:
    """Read the settings that name students, so that a misspelt id is found now and not in some student's request."""
    _ = built.students, built.extensions, built.excused, built.heading
    return built


@dataclass(frozen=True)
class _OpenSet:
    built: BuiltSet
    students: dict[str, Enrolled]
    builds: object
    """What `Record.last_changes` said of builds and undos, just before the record was read."""


class Site:
    """All that outlives a request. Any thread may use it.

    Whatever it gives is up to date: course.yaml, a set's file and its record are read again when they have changed.
    While a file is broken its last good state stays in use, and `faults` says what is wrong.
    """

    def __init__(self, root: Path, address: str = "", clock: Callable[[], datetime] = _now) -> None:
        self.root = root
        self.address = address
        """As people reach the site, with no slash at the end."""
        self.now = clock
        self.faults: dict[str, str] = {}
        """A message for staff, by "course.yaml" or the name of the set that can't be read just now."""
        self._stamps = {SETTINGS: _file_stamp(root / SETTINGS)}
        self._course = Course.at(root)
        self._sets: dict[str, _OpenSet] = {}
        self._lock = threading.RLock()
        self._held = ExitStack()
        self.access = open_access(root / "records")
        self._held.enter_context(self.access.held_open())

    def close(self) -> None:
        self._held.close()

    @property
    def course(self) -> Course:
        stamp = _file_stamp(self.root / SETTINGS)
        with self._lock:
            if stamp != self._stamps[SETTINGS]:
                self._stamps[SETTINGS] = stamp
                try:
                    self._course = Course.at(self.root)
                    self.faults.pop(SETTINGS, None)
                except HwgenError as error:
                    self._note_fault(SETTINGS, error)
            return self._course

    def built(self, name: str) -> BuiltSet | None:
        """Give the built set of this name, if there is one."""
        opened = self._opened(self.course.records(name))
        return opened.built if opened else None

    def sets(self) -> list[BuiltSet]:
        """List every built set, by name."""
        return [opened.built for opened in self._all_opened()]

    def enrolled(self, built: BuiltSet, student_id: str) -> Enrolled | None:
        """Find a student who has this set and has not dropped the course."""
        is_in_class = student_id in self._sets[built.record.folder.name].students
        return built.record.enrolled(student_id) if is_in_class else None

    def student(self, student_id: str) -> Person | None:
        """Find a student who has any set and has not dropped the course."""
        # The sets that are open already come first, which nearly always spares a look at the records folder.
        likely = (
            self._opened(each.built.record.folder) for each in list(self._sets.values()) if student_id in each.students
        )
        for opened in chain(likely, self._all_opened()):
            if opened and (enrolled := opened.students.get(student_id)):
                return Person.of_student(enrolled.student)
        return None

    def students(self) -> list[Person]:
        found = {id_: each for opened in self._all_opened() for id_, each in opened.students.items()}
        return [Person.of_student(enrolled.student) for enrolled in found.values()]

    def staff(self) -> list[Person]:
        return staff_of(self.course.settings)

    def person(self, key: str) -> Person | None:
        """Find who has this `Person.key` today."""
        if key.startswith("student:"):
            return self.student(key.removeprefix("student:"))
        return next((person for person in self.staff() if person.key == key), None)

    def _all_opened(self) -> Iterator[_OpenSet]:
        yield from filter(None, (self._opened(self.root / "records" / name) for name in built_sets(self.course)))

    def _opened(self, folder: Path) -> _OpenSet | None:
        name = folder.name
        with self._lock:
            known = self._sets.get(name)
            if known is None and not has_record(folder):
                return None
            try:
                record = known.built.record if known else open_record(folder)
                assert record
                builds, decisions = record.last_changes()
                stamp = (self.course, _file_stamp(self.root / record.edition.set_path), builds, decisions)
                if stamp != self._stamps.get(folder.as_posix()) or known is None:
                    self._stamps[folder.as_posix()] = stamp
                    if known is None or known.builds != builds:
                        record = Record.read(record.database, record.homework)
                    self._sets[name] = self._joined(record, builds, known)
                    if known is None:
                        self._held.enter_context(record.database.held_open())
            except HwgenError as error:
                self._note_fault(name, error)
            opened = self._sets.get(name)
            # A paper quiz is not served, since a student could read its questions there before it is given.
            return None if opened and opened.built.record.edition.is_paper_quiz else opened

    def _joined(self, record: Record, builds: object, known: _OpenSet | None) -> _OpenSet:
        """Join a record to today's settings or, if they are broken, to the last good ones."""
        try:
            built = _tried_out(BuiltSet.of(self.course, record))
            self.faults.pop(record.folder.name, None)
        except HwgenError as error:
            if known is None:
                raise
            self._note_fault(record.folder.name, error)
            built = _tried_out(BuiltSet(known.built.course, record, known.built.policy))
        return _OpenSet(built, {enrolled.student.id: enrolled for enrolled in built.students}, builds)

    def _note_fault(self, name: str, error: HwgenError) -> None:
        message = error.text(self.root)
        if self.faults.get(name) != message:
            log.warning("%s", message)
        self.faults[name] = message
