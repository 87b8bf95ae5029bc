"""The PDF handout, filled in as a form."""

import io
import logging
from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader
from pypdf.generic import StreamObject, create_string_object

from hwgen.errors import HwgenError
from hwgen.reading.blank_sheet import answer_line
from hwgen.reading.lines import find_label

# pypdf logs each flaw that it repairs, which would land on the terminal.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def text_of_pdf(data: bytes) -> str:
    heading, lines = [], []
    filled = False
    for name, note, value in dict.fromkeys(_fields(PdfReader(io.BytesIO(data)))):
        if name in ("set", "student", "variant"):
            heading.append(f"{name}: {' '.join(value.split())}")
        elif label := find_label(name):
            lines += ["# " + " ".join(note.split()), answer_line(label, value)]
            filled = filled or bool(value.strip())
    if not filled:
        raise HwgenError(
            "is a PDF with no filled answer box (a scan, a printout, or a form saved empty)",
            "type in the handout's boxes and save it rather than print it, or hand in answers.txt",
        )
    return "\n".join(heading + lines)


def _fields(reader: PdfReader) -> Iterator[tuple[str, str, str]]:
    """Name, tooltip and value, from the pages' widgets: some viewers leave the form's own list stale or drop it."""
    for page in reader.pages:
        for reference in page.annotations or ():
            widget = reference.get_object()
            if isinstance(widget, dict) and widget.get("/Subtype") == "/Widget":
                yield _entry(widget, "/T"), _entry(widget, "/TU"), _entry(widget, "/V")


def _entry(widget: Any, key: str) -> str:
    holder = widget if key in widget or "/Parent" not in widget else widget["/Parent"]
    value = holder[key] if key in holder else ""  # noqa: SIM401 (only indexing follows a reference)
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    return value.decode("latin-1") if isinstance(value, bytes) else str(value) if isinstance(value, str) else ""
