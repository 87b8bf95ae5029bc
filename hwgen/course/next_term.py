"""Starting a new term from an old course folder."""

from __future__ import annotations

import json
import secrets
from collections.abc import Iterator
from pathlib import Path

import yaml

from hwgen.course.catalog import course_files, is_set, open_any
from hwgen.course.folder import SETTINGS, Course
from hwgen.errors import HwgenError, Where
from hwgen.files.output import write_file
from hwgen.spec.source import Source

_OF_ONE_TERM = frozenset(
    {"term", "seed", "due", "opens", "extensions", "excused", "large_print", "dropped", "extra_time"}
)
"""Fields that name students or dates, at the top of a file or under `sets:` in course.yaml."""


def start_next_term(root: Path, old_root: Path) -> None:
    """Copy the problems with their data, the sets, the templates and the settings, less all that was that term's."""
    if not (old_root / SETTINGS).is_file():
        raise HwgenError("this is no course folder", f"name the folder that holds {SETTINGS}", Where(str(old_root)))
    if root.exists() and any(root.iterdir()):
        raise HwgenError("this folder is not empty", "choose a new one", Where(str(root)))
    old_root = Course.at(old_root.resolve()).root
    files = {path: path.read_bytes() for path in old_root.glob("templates/**/*") if path.is_file()}
    files |= {path: path.read_bytes() for path in old_root.glob(".schemas/*.json")}
    for path in course_files(old_root):
        source = Source.read(path)
        files[path] = _without_term(source.text).encode() if is_set(source) else path.read_bytes()
        for problem in open_any(path, old_root)[0].specs.problems.values():
            # Only the files that a problem names are copied, since any other might be a class list.
            folder = Path(problem.file).parent
            files |= {
                Path(problem.file): problem.text.encode(),
                **{folder / n: data for n, data in problem.data.items()},
            }
    settings = _without_term(Source.read(old_root / SETTINGS).text).rstrip()
    for path, content in files.items():
        if path.resolve().is_relative_to(old_root):
            write_file(root / path.resolve().relative_to(old_root), content)
    write_file(root / SETTINGS, f"{settings}\nterm: ''\nseed: {json.dumps(secrets.token_hex(16))}\n", durable=True)
    Course.at(root)


def _without_term(text: str) -> str:
    """Cut one term's fields out of a YAML file, and leave the rest as it was typed."""
    for start, end in sorted(_spans(yaml.compose(text, yaml.BaseLoader), text, 0), reverse=True):
        text = text[:start] + text[end:]
    return text


def _spans(node: yaml.Node | None, text: str, depth: int) -> Iterator[tuple[int, int]]:
    """Find where each such field starts and ends, with its comma or its comment."""
    if not isinstance(node, yaml.MappingNode):
        return
    for key, value in node.value:
        if key.value in _OF_ONE_TERM and depth != 1:
            start, end = key.start_mark.index, _end_of(value)
            if node.flow_style:
                rest = text[end:].lstrip()
                yield start, len(text) - len(rest) + 1 if rest.startswith(",") else end
            else:
                yield text.rfind("\n", 0, start) + 1, (text.find("\n", end - 1) + 1) or len(text)
        elif depth == 1 or (depth == 0 and key.value == "sets"):
            yield from _spans(value, text, depth + 1)


def _end_of(node: yaml.Node) -> int:
    """Find a value's last character. A block's own end lies after the blank lines and comments that follow it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style and node.value:
        return _end_of(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return int(node.end_mark.index)
