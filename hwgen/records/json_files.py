"""The JSON files of a record: versioned, checked when read, and replaced only whole."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter

from hwgen.errors import HwgenError, Where
from hwgen.files.output import write_file

FORMAT = 1

Stored = TypeVar("Stored")


def damaged(path: Path) -> HwgenError:
    mend = "restore the records folder from a backup; hwgen has not changed it"
    return HwgenError("this file of the record is damaged or missing", mend, Where(str(path)))


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def load(path: Path, kind: type[Stored]) -> Stored | None:
    if not path.exists():
        return None
    try:
        fields = json.loads(path.read_bytes())
        if fields["format"] != FORMAT:
            cause = f"this record has format {fields['format']}, and this hwgen reads format {FORMAT}"
            raise HwgenError(cause, "upgrade hwgen", Where(str(path)))
        stored: Stored = _adapter(kind).validate_python(fields)  # type: ignore[arg-type]
    except (ValueError, KeyError, TypeError):
        raise damaged(path) from None
    return stored


def save(path: Path, stored: object) -> None:
    fields = _adapter(type(stored)).dump_python(stored, mode="json")  # type: ignore[arg-type]
    content = json.dumps({"format": FORMAT, **fields}, separators=(",", ":")).encode() + b"\n"
    if not path.exists() or path.read_bytes() != content:
        write_file(path, content, durable=True)
