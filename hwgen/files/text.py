"""Bytes to text, and reading a file within a limit."""

from pathlib import Path

import chardet

from hwgen.errors import HwgenError, Where

_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


def decode(data: bytes) -> str:
    """The text of a file as an editor or spreadsheet saved it, with `\\n` line ends."""
    # The whole file is judged, and padded, or a last byte such as cp1252's é would pass for cut-off UTF-8.
    encoding = chardet.detect(data + b"\n\n", include_encodings=_ENCODINGS, max_bytes=len(data) + 2)["encoding"]
    return data.decode(encoding or "utf-8", "replace").replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise HwgenError(f"can't be read ({error.strerror})", "check the path", Where(str(path))) from None
    if len(data) > limit:
        raise HwgenError(f"is larger than the limit of {limit / 1e6:g} MB", "make it smaller", Where(str(path)))
    return data
