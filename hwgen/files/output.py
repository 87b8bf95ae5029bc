"""Writing files so that a crash, a spreadsheet or an odd name does no harm."""

import csv
import hashlib
import io
import os
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+)?")
_FORMULA = re.compile(r"'*(\s*[=+\-@＝＋－＠]|[\t\r])")
_CALL = re.compile(r"^\s*[=＝]|[(|!]")
_PLAIN_NAME = re.compile(r"(?!(?i:con|prn|aux|nul|(?:com|lpt)[\d¹²³])(\.|$))\w([\w.@+-]{0,78}\w)?")
_IN_USE = (5, 32)
"""Windows's error codes for a file that another program has open."""
_PAUSES = (0.01, 0.05, 0.2, 0.5, 1.0)
"""Seconds between tries to move such a file."""


def move(path: Path, target: Path) -> None:
    """Rename a file over any other. On Windows this waits a little for a virus scanner or a sync program to let go."""
    for pause in _PAUSES:
        try:
            path.replace(target)
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
        time.sleep(pause)
    path.replace(target)


@contextmanager
def replacing(path: Path, *, durable: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole. `durable` also survives a power cut."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    try:
        with partial.open("wb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        move(partial, path)
    except BaseException:
        partial.unlink(missing_ok=True)
        raise


def write_file(path: Path, content: str | bytes, *, durable: bool = False) -> None:
    with replacing(path, durable=durable) as file:
        file.write(content.encode("utf-8", "replace") if isinstance(content, str) else content)


def as_text(cell: object) -> str:
    """A cell that a spreadsheet will not run as a formula: those that it would get a leading apostrophe."""
    text = str(cell).replace("\0", "")
    if text[:1].isalnum():
        return text
    return "'" + text if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def as_datum(cell: object) -> str:
    """For a file that software will analyse: a category such as -ve stays as it is, and only a call is defused."""
    return as_text(cell) if _CALL.search(str(cell)) else str(cell)


def from_text(cell: str) -> str:
    """Undo `as_text`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]], safe: Callable[[object], str] = as_text) -> str:
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerow(map(safe, header))
    writer.writerows(map(safe, row) for row in rows)
    return buffer.getvalue()


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write a table for Excel, which needs the byte-order mark to read UTF-8."""
    write_file(path, "\ufeff" + csv_text(header, rows))


def safe_name(text: str) -> str:
    """One path component for any text: the text itself where that is safe on every system, else a unique stand-in."""
    if _PLAIN_NAME.fullmatch(text) and len(text.encode()) <= 120:
        return text
    stem = re.sub(r"[^A-Za-z0-9]+", "_", text).strip("_")[:40]
    return f"{stem or 'x'}-{hashlib.sha256(text.encode('utf-8', 'replace')).hexdigest()[:8]}"
