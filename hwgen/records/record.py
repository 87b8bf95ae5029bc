"""What was issued. docs/records.md describes the files.

Packs and data files are named by their content and never change. issue.json, which points into them, is replaced last,
so that a run takes effect whole or not at all.
"""

from __future__ import annotations

import hashlib
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from hwgen.errors import HwgenError, suggest
from hwgen.files.output import replacing, write_file
from hwgen.intake.roster.student import Student
from hwgen.loading.homework import restore_homework
from hwgen.reading.answer import DecimalMark
from hwgen.records import json_files
from hwgen.spec.homework import Homework, SpecFile, Specs
from hwgen.variants.paper import Paper
from hwgen.variants.storage import load_paper

ISSUE = "issue.json"


@dataclass(frozen=True)
class Place:
    """Where a student's paper lies in a pack."""

    pack: str
    offset: int
    length: int
    checksum: int


@dataclass(frozen=True)
class Enrolled:
    student: Student
    code: str
    place: Place


@dataclass(frozen=True)
class KeptFile:
    file: str
    text: str
    data: dict[str, str] = field(default_factory=dict)
    """Each data file's name in the record's data/ folder."""


@dataclass(frozen=True)
class Issue:
    set_name: str
    number: int
    seed: str
    seed_given: bool
    """By --seed, rather than by course.yaml."""
    term: str
    decimal_mark: DecimalMark
    set_path: str
    """From the course folder."""
    set_file: KeptFile
    problems: dict[str, KeptFile]
    students: list[Enrolled]
    earlier_codes: dict[str, str] = field(default_factory=dict)
    """The student of each variant code of an earlier issue."""

    def stream(self, student_id: str) -> tuple[str, ...]:
        return self.seed, self.term, self.set_name, student_id


@dataclass(frozen=True)
class Record:
    folder: Path
    issue: Issue
    homework: Homework

    @classmethod
    def open(cls, folder: Path, current: Homework | None = None) -> Record | None:
        """`current` is used as it is if it is what the record holds."""
        issue = json_files.load(folder / ISSUE, Issue)
        if issue is None:
            if (folder / "grading.json").exists():
                raise json_files.damaged(folder / ISSUE)
            return None
        problems = {name: _spec_file(folder, kept) for name, kept in issue.problems.items()}
        specs = Specs(issue.set_name, _spec_file(folder, issue.set_file), problems)
        return cls(folder, issue, current if current and same_specs(specs, current.specs) else restore_homework(specs))

    def paper(self, enrolled: Enrolled) -> Paper:
        return load_paper(self.stored_paper(enrolled), self.homework)

    def keys(self, enrolled: Enrolled) -> Paper:
        """The paper's labels and keys, without the work of its values."""
        return load_paper(self.stored_paper(enrolled).partition(b"\n")[0], self.homework)

    def stored_paper(self, enrolled: Enrolled) -> bytes:
        place = enrolled.place
        path = self.folder / Path(place.pack).name
        if not path.is_file():
            raise json_files.damaged(path)
        with path.open("rb") as pack:
            pack.seek(place.offset)
            data = pack.read(place.length)
        if zlib.crc32(data) != place.checksum:
            raise json_files.damaged(path)
        return data

    @cached_property
    def _directory(self) -> dict[tuple[int, str], list[Enrolled]]:
        found: dict[tuple[int, str], list[Enrolled]] = {}
        for enrolled in self.issue.students:
            for entry in {(rank, n.casefold()) for rank, names in enumerate(_names(enrolled)) for n in names if n}:
                found.setdefault(entry, []).append(enrolled)
        return found

    def find(self, words: str) -> Enrolled:
        """By id (also without its leading zeros), email, login, variant code or name."""
        wanted = words.strip().casefold()
        for rank in range(3):
            found = self._directory.get((rank, wanted), [])
            if len(found) == 1:
                return found[0]
            if found:
                ids = ", ".join(enrolled.student.id for enrolled in found)
                raise HwgenError(f'"{words}" fits several students', f"use one of the ids {ids}")
        raise HwgenError(f'no student "{words}"', suggest(words, [e.student.id for e in self.issue.students]))


def _names(enrolled: Enrolled) -> tuple[list[str], ...]:
    """What a student may be called, the surest first."""
    student = enrolled.student
    return (
        [student.id],
        [student.id.lstrip("0"), student.email, student.links.get("login", ""), enrolled.code],
        [student.name],
    )


def same_specs(a: Specs, b: Specs) -> bool:
    contents = [
        (specs.set_file.text, {name: (Path(f.file).stem, f.text, f.data) for name, f in specs.problems.items()})
        for specs in (a, b)
    ]
    return contents[0] == contents[1]


def _spec_file(folder: Path, kept: KeptFile) -> SpecFile:
    data = {}
    for name, digest in kept.data.items():
        path = folder / "data" / Path(digest).name
        data[name] = path.read_bytes() if path.is_file() else b""
        if _digest(data[name]) != digest:
            raise json_files.damaged(path)
    return SpecFile(kept.file, kept.text, data)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def keep_file(folder: Path, spec: SpecFile) -> KeptFile:
    for content in spec.data.values():
        if not (path := folder / "data" / _digest(content)).exists():
            write_file(path, content, durable=True)
    return KeptFile(Path(spec.file).name, spec.text, {name: _digest(content) for name, content in spec.data.items()})


def write_pack(folder: Path, papers: Iterable[bytes]) -> list[Place]:
    spans, content, unnamed = [], hashlib.sha256(), folder / ".pack"
    with replacing(unnamed, durable=True) as pack:
        for paper in papers:
            spans.append((pack.tell(), len(paper), zlib.crc32(paper)))
            pack.write(paper)
            content.update(paper)
    name = f"papers-{content.hexdigest()[:16]}.jsonl"
    unnamed.replace(folder / name)
    return [Place(name, *span) for span in spans]
