"""The PDF handout, filled in as a form or with a viewer's own tools."""

import io
import logging
from collections.abc import Iterator
from typing import Any, NamedTuple

from pypdf import PdfReader
from pypdf.generic import StreamObject, create_string_object

from hwgen.errors import HwgenError
from hwgen.reading.blank_sheet import answer_line
from hwgen.reading.lines import find_label
from hwgen.reading.typed.grammar import GRAMMAR

# pypdf logs each flaw that it repairs, which would land on the terminal.
logging.getLogger("pypdf").addHandler(logging.NullHandler())

_SAYS_NOTHING = ("/Widget", "/Link", "/Popup")
_ONLY_STRESSES = ("/Highlight", "/Underline")


class _Annotation(NamedTuple):
    """A form's field, or something that a student put on the page."""

    kind: str
    page: int
    corners: tuple[float, ...]
    text: str
    name: str
    tooltip: str


def text_of_pdf(data: bytes) -> str:
    annotations = list(dict.fromkeys(_annotations(PdfReader(io.BytesIO(data)))))
    fields = [field for field in annotations if field.kind == "/Widget"]
    boxes = {field: label for field in fields if (label := find_label(field.name))}
    typed = {box: [box.text] if box.text else [] for box in boxes}
    marked: set[_Annotation] = set()
    has_markings = False
    for added in annotations:
        if added.kind in _SAYS_NOTHING:
            continue
        below = [box for box in boxes if _overlap(added, box)]
        if added.kind == "/FreeText" and added.text and len(below) == 1:
            typed[below[0]].append(added.text)
        else:
            has_markings = True
            marked.update(() if added.kind in _ONLY_STRESSES else below)
    if not any(typed.values()):
        raise HwgenError(
            "is a PDF with no filled answer box (a scan, a printout, handwriting, or a form saved empty)",
            "type in the handout's boxes and save it rather than print it, or hand in answers.txt",
        )
    lines = [f"{f.name}: {' '.join(f.text.split())}" for f in fields if f.name in ("set", "student", "variant")]
    for box, label in boxes.items():
        texts = typed[box]
        # A marking over a box may cross out what is in it, and one anywhere may be the answer to a blank box.
        if box in marked or (has_markings and not texts):
            texts = ["\n".join([*texts, GRAMMAR["marking"]])]
        lines += ["# " + " ".join(box.tooltip.split()), *(answer_line(label, text) for text in texts or [""])]
    return "\n".join(lines)


def _annotations(reader: PdfReader) -> Iterator[_Annotation]:
    """Those of each page, fields included: some viewers leave the form's own list stale or drop it."""
    for number, page in enumerate(reader.pages):
        for reference in page.annotations or ():
            item = reference.get_object()
            if isinstance(item, dict):
                kind = _entry(item, "/Subtype")
                corners = tuple(float(x.get_object()) for x in item["/Rect"]) if "/Rect" in item else (0, 0, 0, 0)
                text = _entry(item, "/V" if kind == "/Widget" else "/Contents").strip()
                yield _Annotation(kind, number, corners, text, _entry(item, "/T"), _entry(item, "/TU"))


def _overlap(one: _Annotation, other: _Annotation) -> bool:
    # A rectangle is x, y, x, y, for any two opposite corners.
    spans = [(one.corners[axis::2], other.corners[axis::2]) for axis in (0, 1)]
    return one.page == other.page and all(min(a) < max(b) and min(b) < max(a) for a, b in spans)


def _entry(annotation: Any, key: str) -> str:
    holder = annotation if key in annotation or "/Parent" not in annotation else annotation["/Parent"]
    value = holder[key] if key in holder else ""
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    if isinstance(value, bytes):
        return value.decode("latin-1")
    return str(value) if isinstance(value, str) else ""
