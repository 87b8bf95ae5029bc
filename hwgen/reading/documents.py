"""A sheet from a file, whichever program saved it. The content decides, since names are often wrong."""

import io
import re
lazy import zipfile

from hwgen.errors import HwgenError, Where
from hwgen.files.text import decode
from hwgen.reading.formats.rows import text_of_delimited
from hwgen.reading.lines import has_labels, read_sheet
from hwgen.reading.sheet import Sheet
lazy from hwgen.reading.formats import spreadsheet, word
lazy from hwgen.reading.formats.markup import text_of_html
lazy from hwgen.reading.formats.pdf import text_of_pdf
lazy from hwgen.reading.formats.rtf import text_of_rtf
lazy from hwgen.reading.formats.spreadsheet import text_of_workbook

# A sheet is a few kilobytes. These leave room for pasted pictures and data, and keep one file from stalling a class.
MAX_BYTES = 20_000_000
MAX_UNPACKED = 50_000_000
MAX_PARTS = 2_000
MAX_CHARACTERS = 1_000_000

_RESAVE = "hand in answers.txt as plain text"
_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp(?:hei|mif|avif)", re.DOTALL
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
# Binary data has dozens of control characters in a sample this long; text has a stray one at most.
_SAMPLE, _STRAY_CONTROLS = 2000, 8
_OPENS_WITH_TAG = re.compile(r"\s*<(?:!doctype|!--|\?xml|[a-z][a-z0-9]*[\s>/])", re.IGNORECASE)
_BREAK_TAG = re.compile(r"<(?:br ?/?|/p|/div)>", re.IGNORECASE)


def read_document(name: str, data: bytes) -> Sheet:
    return read_sheet_of(name, document_text(name, data))


def read_sheet_of(name: str, text: str) -> Sheet:
    """The sheet in a file's text, which must have a label: a file with none is never a sheet of blanks."""
    sheet = read_sheet(text)
    if not has_labels(sheet):
        raise HwgenError("has no labelled line", 'start each answer with its label, as in "1a: 0.5"', Where(name))
    return sheet


def document_text(name: str, data: bytes) -> str:
    """A file's content in the form of answers.txt, with its comments."""
    try:
        if len(data) > MAX_BYTES:
            raise HwgenError(f"is larger than the limit of {MAX_BYTES / 1e6:g} MB", _RESAVE)
        text = _within_limit(_convert(name, data))
    except HwgenError as error:
        raise HwgenError(error.cause, error.mend, Where(name)) from None
    except Exception as error:  # Each library reports damage under names of its own.
        raise HwgenError("is damaged or protected by a password", _RESAVE, Where(name)) from error
    if not text.strip():
        raise HwgenError("is empty", "save the file after typing the answers, and hand it in again", Where(name))
    return text


def _convert(name: str, data: bytes) -> str:
    if _PICTURE.match(data):
        raise HwgenError("is a photo or a scan", "type the answers into answers.txt or the handout")
    if data[:1024].lstrip(b"\xef\xbb\xbf\r\n\t ").startswith(b"%PDF-"):
        return text_of_pdf(data)
    if data.startswith(b"PK\x03\x04"):
        return _from_package(name, data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        if "Workbook".encode("utf-16-le") not in data:
            raise HwgenError("is an old Word file (.doc) or has a password", f"save it as .docx, or {_RESAVE}")
        return text_of_workbook(name, data)
    return _from_text(decode(data))


def _from_text(text: str) -> str:
    if len(_CONTROL.findall(text.rstrip("\0"), 0, _SAMPLE)) > _STRAY_CONTROLS:
        raise HwgenError("is not text, nor a document of a kind that can be read", _RESAVE)
    if text.lstrip().startswith("{\\rtf"):
        return text_of_rtf(_within_limit(text))
    # Tags in a typed answer don't make a sheet HTML: they would be on its first line too.
    if _OPENS_WITH_TAG.match(text) or _BREAK_TAG.search(text.lstrip().partition("\n")[0]):
        if "hwgenReading" in text:
            raise HwgenError(
                "is the handout itself, which holds no answers", "open it, save the answer file, and hand that in"
            )
        return text_of_html(_within_limit(text))
    return text_of_delimited(_within_limit(text))


def _from_package(name: str, data: bytes) -> str:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.namelist()
        # zipfile never yields more than a part's declared size.
        if len(parts) > MAX_PARTS or sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise HwgenError(f"unpacks beyond the limit of {MAX_UNPACKED / 1e6:g} MB or {MAX_PARTS:,} parts", _RESAVE)
        declared = archive.read("mimetype") if "mimetype" in parts else b""
    if any(part.startswith("word/document") for part in parts):
        return word.text_of_docx(data)
    if b"opendocument.text" in declared:
        return word.text_of_odt(data)
    if b"opendocument.spreadsheet" in declared or any(part.startswith("xl/workbook") for part in parts):
        return spreadsheet.text_of_workbook(name, data)
    if any(part.endswith((".iwa", "Index.zip")) for part in parts):
        raise HwgenError("is an Apple Pages or Numbers file", f"export it to Word or Excel, or {_RESAVE}")
    raise HwgenError("is a zip archive, or a document of a kind that can't be read", _RESAVE)


def _within_limit(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise HwgenError(f"has more than the limit of {MAX_CHARACTERS:,} characters", _RESAVE)
    return text
