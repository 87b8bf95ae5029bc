"""A sheet from a file, whichever program saved it."""

from hwgen.errors import HwgenError, Where
from hwgen.files.text import decode
from hwgen.reading.lines import read_sheet
from hwgen.reading.sheet import Sheet


def read_document(name: str, data: bytes) -> Sheet:
    sheet = read_sheet(decode(data))
    if not sheet.answers and not sheet.conflicts:
        raise HwgenError("has no labelled line", "start each answer with its label, as in 1a: 0.5", Where(name))
    return sheet
