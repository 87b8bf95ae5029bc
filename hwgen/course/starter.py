"""Making a course folder."""

import json
import secrets
from pathlib import Path

import tzlocal

from hwgen.course.folder import SETTINGS, Course
from hwgen.errors import HwgenError, Where
from hwgen.files.locking import locked
from hwgen.files.output import write_file
from hwgen.loading.json_schema import SCHEMAS, json_schema
from hwgen.render.templates import render
from hwgen.resources import TEMPLATES


def make_course(root: Path, seed: str | None = None, title: str = "") -> Course:
    """Write course.yaml, unless another run just has."""
    try:
        zone = tzlocal.get_localzone_name() or "UTC"
    except LookupError, ValueError:
        zone = "UTC"
    texts = {"title": title, "seed": seed or secrets.token_hex(16)}
    quoted = {name: "'" + " ".join(text.split()).replace("'", "''") + "'" for name, text in texts.items()}
    with locked(root / "records"):
        if not (root / SETTINGS).exists():
            write_file(root / SETTINGS, render(None, "starter/course.yaml", zone=zone, **quoted) + "\n", durable=True)
    return Course.at(root)


def schema_files() -> dict[str, bytes]:
    """Make the files by which an editor checks a course's YAML."""
    return {f".schemas/{name}.json": json.dumps(json_schema(name), indent=1).encode() for name in SCHEMAS}


def start_course(root: Path) -> list[Path]:
    """Make a course folder with something of each kind to edit. Files that are there already are left alone."""
    if (root / SETTINGS).exists():
        raise HwgenError("this is a course already", "choose another folder", Where(str(root / SETTINGS)))
    starter = TEMPLATES / "starter"
    files = {name: (starter / name).read_bytes() for name in ("roster.csv", "sets/hw1.yaml", "problems/sleep.yaml")}
    files |= schema_files()
    for name, content in files.items():
        if not (root / name).exists():
            write_file(root / name, content)
    make_course(root, title="Statistics")
    return [root / name for name in (SETTINGS, *files) if not name.startswith(".")]
