"""Text made fit for an XML file."""

import re
from pathlib import Path

from hwgen.render.templates import render

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Put a space for each control character that XML has no way to write."""
    return _FORBIDDEN.sub(" ", text)


def xml(templates: Path | None, template: str, /, **values: object) -> bytes:
    return printable(render(templates, f"exports/{template}", **values)).encode() + b"\n"
