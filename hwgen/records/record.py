"""What was handed out: the set as it was built, its students, and each student's paper."""

import json
import sys
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from hwgen.errors import HwgenError, suggest
from hwgen.intake.roster.directory import Directory
from hwgen.intake.roster.student import Student
from hwgen.loading.homework import restore_homework
from hwgen.reading.answer import DecimalMark
from hwgen.records.database import Connection, Database, content_digest, damaged, from_json, kept_content, to_json
from hwgen.records.runs import withdrawn
from hwgen.spec.homework import Homework, SpecFile, Specs
from hwgen.variants.paper import Paper
from hwgen.variants.storage import load_paper


@dataclass(frozen=True)
class KeptFile:
    file: str
    text: str
    data: dict[str, str] = field(default_factory=dict)
    """The digest of each data file that it names."""
    format_1: bool = False
    """Whether it was handed out under that format, in which a few expressions and data files were read otherwise."""

    @classmethod
    def of(cls, spec: SpecFile) -> KeptFile:
        return cls(
            Path(spec.file).name,
            spec.text,
            {name: content_digest(data) for name, data in spec.data.items()},
            spec.format_1,
        )


@dataclass(frozen=True)
class Edition:
    """The set as one build left it. A correction makes a new edition, and a reissue also makes a new issue."""

    set_name: str
    issue: int
    seed: str
    seed_given: bool
    """By --seed, rather than by course.yaml."""
    term: str
    decimal_mark: DecimalMark
    set_path: str
    """From the course folder; empty for a set of the bank."""
    set_file: KeptFile
    problems: dict[str, KeptFile]
    drawn_in: dict[str, int] = field(default_factory=dict)
    """The issue in which each problem was last drawn for the whole class."""
    is_paper_quiz: bool = False
    """Whether its papers are lettered versions, which students share."""

    def stream(self, student_id: str) -> tuple[str, ...]:
        return self.seed, self.term, self.set_name, student_id


@dataclass(frozen=True)
class KeptPaper:
    id: int
    run: int
    code: str
    issues: tuple[int, ...]
    """The issue in which each of its problems got its numbers."""


@dataclass(frozen=True)
class Enrolled:
    student: Student
    paper: KeptPaper

    @property
    def code(self) -> str:
        return self.paper.code


@dataclass(frozen=True)
class Record:
    """One state of the record. Papers are never changed, so it stays whole while a later build goes on."""

    database: Database
    edition: Edition
    homework: Homework
    as_of: int
    """The last run that changed what is handed out."""
    withdrawn: frozenset[str]
    at_hand: list[Enrolled] | None = None
    """The class, where a build has it before it is stored."""

    @classmethod
    def read(cls, database: Database, current: Homework | None = None) -> Record:
        """Open the record as it stands. `current` is used as it is, if it is what the record holds."""
        with database.reading() as db:
            gone = frozenset(withdrawn(db))
            rows = db.execute("SELECT run, body FROM editions ORDER BY id DESC")
            run, body = next(row for row in rows if f"r{row[0]}" not in gone)
            edition = from_json(Edition, body)
            problems = {name: _spec_file(db, kept) for name, kept in edition.problems.items()}
            specs = Specs(edition.set_name, _spec_file(db, edition.set_file), problems)
        homework = current if current and _same_specs(specs, current.specs) else restore_homework(specs)
        return cls(database, edition, homework, run, gone)

    @property
    def folder(self) -> Path:
        return self.database.path.parent

    def last_changes(self) -> tuple[tuple[int, int], int]:
        """Give a pair that changes with each build or undo, which outdates this object, and the last decision's id."""
        lasts = ", ".join(f"(SELECT max(id) FROM {table})" for table in ("editions", "withdrawals", "decisions"))
        with self.database.reading() as db:
            edition, withdrawal, decision = db.execute(f"SELECT {lasts}").fetchone()
        return (edition, withdrawal), decision

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name in self.__dataclass_fields__}

    @cached_property
    def students(self) -> list[Enrolled]:
        """The class, in the order in which they joined."""
        return self._enrolled("", ()) if self.at_hand is None else self.at_hand

    def enrolled(self, student_id: str) -> Enrolled | None:
        """Find the student with just this id, without loading the class."""
        if self.at_hand is not None or "students" in vars(self):
            return self._by_id.get(student_id)
        return next(iter(self._enrolled("AND student_id = ?", (student_id,))), None)

    @cached_property
    def _by_id(self) -> dict[str, Enrolled]:
        return {enrolled.student.id: enrolled for enrolled in self.students}

    def _enrolled(self, condition: str, values: tuple[str, ...]) -> list[Enrolled]:
        with self.database.reading() as db:
            query = f"SELECT run, student_id, body FROM students WHERE run <= ? {condition} ORDER BY id"
            details = {id_: body for run, id_, body in db.execute(query, (self.as_of, *values)) if self.stands(run)}
            papers = {
                id_: paper for id_, paper in self._papers(db, condition, values, self.as_of) if self.stands(paper.run)
            }
            return [Enrolled(from_json(Student, body), papers[id_]) for id_, body in details.items()]

    def stands(self, run: int) -> bool:
        return f"r{run}" not in self.withdrawn

    def _papers(
        self, db: Connection, condition: str, values: tuple[str, ...], up_to: int
    ) -> list[tuple[str, KeptPaper]]:
        query = f"SELECT student_id, id, run, code, issues FROM papers WHERE run <= ? {condition} ORDER BY id"
        rows = db.execute(query, (up_to, *values))
        return [
            (student, KeptPaper(id_, run, code, tuple(json.loads(issues)))) for student, id_, run, code, issues in rows
        ]

    def reissued_papers(self) -> dict[str, list[KeptPaper]]:
        """Give the first paper with each variant code, for students who have had several. Undone builds count too."""
        found: dict[str, dict[str, KeptPaper]] = {}
        with self.database.reading() as db:
            for student_id, paper in self._papers(db, "", (), up_to=sys.maxsize):
                found.setdefault(student_id, {}).setdefault(paper.code, paper)
        return {id_: list(papers.values()) for id_, papers in found.items() if len(papers) > 1 and id_ in self._by_id}

    def papers_of(self, student_id: str) -> list[KeptPaper]:
        """Give the first paper with each variant code that one student has had."""
        found: dict[str, KeptPaper] = {}
        with self.database.reading() as db:
            for _, paper in self._papers(db, "AND student_id = ?", (student_id,), up_to=sys.maxsize):
                found.setdefault(paper.code, paper)
        return list(found.values())

    def paper(self, enrolled: Enrolled, only: int | None = None) -> Paper:
        """Load a paper. With `only`, the problem of that number alone has its values, and the others just keys."""
        return load_paper(self.stored_paper(enrolled.paper), self.homework, only)

    def keys(self, enrolled: Enrolled) -> Paper:
        """Load the paper's labels and keys, without the work of its values."""
        return load_paper(self.stored_paper(enrolled.paper).partition(b"\n")[0], self.homework)

    def all_keys(self, students: Iterable[Enrolled]) -> list[Paper]:
        """Do as `keys` does for many students at once."""
        with self.database.reading() as db:
            heads = [self._content(db, enrolled.paper).partition(b"\n")[0] for enrolled in students]
        return [load_paper(head, self.homework) for head in heads]

    def stored_paper(self, paper: KeptPaper) -> bytes:
        with self.database.reading() as db:
            return self._content(db, paper)

    def _content(self, db: Connection, paper: KeptPaper) -> bytes:
        checksum, content = db.execute("SELECT checksum, content FROM papers WHERE id = ?", (paper.id,)).fetchone()
        if zlib.crc32(content) != checksum:
            raise damaged(self.database.path)
        return bytes(content)

    @cached_property
    def directory(self) -> Directory:
        codes = {enrolled.student.id: enrolled.code for enrolled in self.students}
        return Directory((enrolled.student for enrolled in self.students), codes)

    def find(self, words: str) -> Enrolled:
        """Find a student by id (also without its leading zeros), email, login, variant code or name."""
        if enrolled := self.enrolled(words):
            return enrolled
        ids = self.directory.called(words) or self.directory.with_code(words) or self.directory.named(words)
        if len(ids) > 1:
            raise HwgenError(f'"{words}" fits several students', f"use one of the ids {', '.join(sorted(ids))}")
        if not ids:
            raise HwgenError(f'no student "{words}"', suggest(words, self._by_id))
        return self._by_id[next(iter(ids))]


def all_editions(db: Connection) -> list[tuple[int, Edition]]:
    """List every edition with its run, the oldest first, also those that were undone."""
    return [(run, from_json(Edition, body)) for run, body in db.execute("SELECT run, body FROM editions ORDER BY id")]


def add_edition(db: Connection, run: int, edition: Edition) -> None:
    """Every build that changes anything adds one, which is how a `Record` knows the last such run."""
    db.execute("INSERT INTO editions (run, body) VALUES (?, ?)", (run, to_json(edition)))


def add_students(db: Connection, run: int, students: Iterable[Student]) -> None:
    """Add new students, or the later details of known ones."""
    rows = ((run, student.id, to_json(student)) for student in students)
    db.executemany("INSERT INTO students (run, student_id, body) VALUES (?, ?, ?)", rows)


def add_paper(db: Connection, run: int, student_id: str, code: str, issues: tuple[int, ...], content: bytes) -> None:
    db.execute(
        "INSERT INTO papers (run, student_id, code, issues, checksum, content) VALUES (?, ?, ?, ?, ?, ?)",
        (run, student_id, code, json.dumps(issues), zlib.crc32(content), content),
    )


def _spec_file(db: Connection, kept: KeptFile) -> SpecFile:
    return SpecFile(
        kept.file, kept.text, {name: kept_content(db, digest) for name, digest in kept.data.items()}, kept.format_1
    )


def _same_specs(a: Specs, b: Specs) -> bool:
    contents = [
        (
            specs.set_file.text,
            {name: (Path(f.file).stem, f.text, f.data, f.format_1) for name, f in specs.problems.items()},
        )
        for specs in (a, b)
    ]
    return contents[0] == contents[1]
