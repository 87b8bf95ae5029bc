"""Finding problems and sets by path, or by name in the course and then in the bank."""

import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from hwgen.course.folder import Workplace
from hwgen.errors import HwgenError, suggest
from hwgen.files.paths import as_on_disk
from hwgen.files.tables import MAX_BYTES
from hwgen.files.text import read_bytes
from hwgen.loading.homework import load_homework
from hwgen.resources import BANK
from hwgen.spec.homework import Homework
from hwgen.spec.problem_source import ReadData
from hwgen.spec.source import MOST_BYTES, Source

_SUFFIXES = (".yaml", ".yml")
_PROBLEM_OR_SET = re.compile(rb"^\W{0,3}(parts|problems):", re.MULTILINE)


def yaml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*.[yY]*") if path.suffix.lower() in _SUFFIXES and path.name[0] != ".")


def course_files(root: Path | None) -> list[Path]:
    """List the course's own sets and problems."""
    if root is None:
        return []
    # The course folder may hold other programs' YAML too.
    loose = [
        p
        for p in sorted(root.glob("*.[yY]*[lL]"))
        if p.is_file() and _PROBLEM_OR_SET.search(p.read_bytes()[:MOST_BYTES])
    ]
    return [*yaml_files(root / "sets"), *yaml_files(root / "problems"), *loose]


def known_files(root: Path | None) -> list[Path]:
    return [*course_files(root), *yaml_files(BANK)]


def is_set(source: Source) -> bool:
    return isinstance(source.data, dict) and "problems" in source.data


def locate(reference: str, workplace: Workplace, what: str) -> Path:
    """Find the file that a command names. `what` is "set", "problem" or "problem or set"."""
    path = _locate(reference, workplace.course_root, what, [workplace.folder])
    return path if path.is_relative_to(BANK) else as_on_disk(path)  # A set is named after its file.


def _locate(reference: str, root: Path | None, what: str, folders: Iterable[Path], besides: Path | None = None) -> Path:
    """Find a file by a path from one of `folders`, or else by its name in the course or the bank."""
    for folder in folders:
        for suffix in ("", *_SUFFIXES):
            path = folder / (reference + suffix)
            if path.suffix.lower() in _SUFFIXES and path != besides and len(reference) < 250 and path.is_file():
                return path
    stem = reference.removesuffix(".yaml").removesuffix(".yml")
    known = [path for path in known_files(root) if path != besides]
    named = [path for path in known if path.stem == stem]
    if not named:
        raise HwgenError(f'no {what} named "{reference}"', suggest(stem, (path.stem for path in known)))
    # A set and a problem may share a name.
    return next((path for path in named if len(named) == 1 or is_set(Source.read(path)) == (what == "set")), named[0])


def _read_data(folder: Path, name: str) -> bytes:
    path = (folder / name.replace("\0", "")).resolve()
    if not path.is_relative_to(folder.resolve()):
        raise HwgenError("lies outside the problem's folder", "copy it beside the problem, or into a folder there")
    if path.suffix.lower() in _SUFFIXES or not path.is_file():
        raise HwgenError("is not a data file or picture in the problem's folder", "check the name")
    return read_bytes(path, MAX_BYTES)


def problem_path(reference: str, set_path: Path, root: Path) -> Path:
    folders = (set_path.parent, root, set_path.parent.parent / "problems")
    return _locate(reference, root, "problem", folders, besides=set_path)


def open_set(path: Path, root: Path, source: Source | None = None) -> Homework:
    def find(reference: str) -> tuple[Source, ReadData]:
        found = problem_path(reference, path, root)
        return Source.read(found), partial(_read_data, found.parent)

    return load_homework(path.stem, source or Source.read(path), find)


def open_any(path: Path, root: Path) -> tuple[Homework, bool]:
    """Load a set, or a problem as a set of one, and say whether it was a set."""
    source = Source.read(path)
    if is_set(source):
        return open_set(path, root, source), True
    alone = Source(source.file, "title: Preview\nproblems: [it]")
    return load_homework(path.stem, alone, lambda _: (source, partial(_read_data, path.parent))), False
