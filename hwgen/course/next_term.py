"""Starting a new term from an old course folder. Only what is known to be no student's and no secret is taken."""

import os
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from hwgen.course.catalog import course_files, is_set, open_any
from hwgen.course.folder import SETTINGS, Course
from hwgen.course.starter import schema_files
from hwgen.errors import HwgenError, Where
from hwgen.files.output import write_file
from hwgen.resources import BANK, TEMPLATES
from hwgen.spec.source import Source

LASTING_FIELDS = frozenset(
    {"format", "title", "time_zone", "decimal_mark", "paper", "gradebook", "sets"}
    | {"instructions", "problems", "credit", "late", "tries", "practice"}
)
"""The fields of course.yaml and of a set that hold for any term. The others name students, dates or secrets, or, like
`solutions`, may have been switched on once the work was in."""
_PAGE_SUFFIXES = (".html", ".css", ".js", ".svg", ".xml")
_SCHEMA_LINE = "# yaml-language-server:"


def start_next_term(root: Path, old_root: Path) -> list[str]:
    """Copy the problems with their data, the sets, the templates and the settings. Say what could not be copied."""
    if not (old_root / SETTINGS).is_file():
        raise HwgenError("this is no course folder", f"name the folder that holds {SETTINGS}", Where(str(old_root)))
    if root.exists() and any(not path.name.startswith(".") for path in root.iterdir()):
        raise HwgenError("this folder is not empty", "choose a new one", Where(str(root)))
    old_root, notes = Course.at(old_root.resolve()).root, []
    files = {path: path.read_bytes() for path in _templates(old_root)}
    for path in course_files(old_root):
        try:
            files |= _with_what_it_names(path, old_root)
        except HwgenError as error:
            notes.append(f"{path.relative_to(old_root)} is not copied, as it does not load: {error.cause}.")
    for path, content in files.items():
        place = Path(os.path.normpath(path))
        if place.is_relative_to(old_root):
            write_file(root / place.relative_to(old_root), content)
        elif not place.is_relative_to(BANK):
            notes.append(f"{place} is not copied, as it lies outside the course; check the path to it.")
    for name, content in schema_files().items():
        write_file(root / name, content)
    settings = Source.read(old_root / SETTINGS)
    fields = _lasting(settings.data) | {"term": "", "seed": secrets.token_hex(16)}
    write_file(root / SETTINGS, _rewritten(settings, fields), durable=True)
    return notes


def _templates(root: Path) -> Iterator[Path]:
    """List the course's own templates. Any other file in their folder might be private."""
    for path in root.glob("templates/**/*"):
        is_shipped = (TEMPLATES / path.relative_to(root / "templates")).exists()
        if path.is_file() and (is_shipped or path.suffix.lower() in _PAGE_SUFFIXES):
            yield path


def _with_what_it_names(path: Path, root: Path) -> dict[Path, bytes]:
    """Read a problem or a set, with its problems and their data. Any other file might be a class list."""
    source, files = Source.read(path), dict[Path, bytes]()
    for problem in open_any(path, root)[0].specs.problems.values():
        file = Path(problem.file)
        files |= {file: file.read_bytes(), **{file.parent / name: data for name, data in problem.data.items()}}
    if is_set(source):
        fields = _lasting(source.data)
        is_clean = fields == source.data and "#" not in source.text.replace(_SCHEMA_LINE, "")
        files[path] = path.read_bytes() if is_clean else _rewritten(source, fields).encode()
    return files


def _lasting(fields: dict[str, Any]) -> dict[str, Any]:
    """Leave out all that was one term's, also under `sets` in course.yaml."""
    kept = {name: value for name, value in fields.items() if name in LASTING_FIELDS}
    sets = {name: rules for name, given in (kept.pop("sets", None) or {}).items() if (rules := _lasting(given))}
    return kept | {"sets": sets} if sets else kept


def _node(value: Any) -> yaml.Node:
    """Describe a value as hwgen reads it: every scalar is text, so a number needs no quotes."""
    if isinstance(value, dict):
        return yaml.MappingNode("tag:yaml.org,2002:map", [(_node(key), _node(each)) for key, each in value.items()])
    if isinstance(value, list):
        return yaml.SequenceNode("tag:yaml.org,2002:seq", list(map(_node, value)))
    return yaml.ScalarNode("tag:yaml.org,2002:str", value, style="|" if "\n" in value else None)


def _rewritten(source: Source, fields: dict[str, Any]) -> str:
    """Write these fields afresh. Comments are left behind, since that is where notes on students are kept."""
    schema = [line.strip() + "\n" for line in source.text.splitlines()[:1] if line.startswith(_SCHEMA_LINE)]
    text: str = yaml.serialize(_node(fields), Dumper=yaml.BaseDumper, allow_unicode=True, width=120)
    return "".join([*schema, text])
