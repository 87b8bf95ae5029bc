"""An Excel or OpenDocument workbook."""

from hwgen.files.workbook import read_worksheets
from hwgen.reading.formats.rows import text_of_rows
from hwgen.reading.lines import has_labels, read_sheet


def text_of_workbook(name: str, data: bytes) -> str:
    texts = [text_of_rows(rows) for rows in read_worksheets(name, data, empty_struck_cells=True)]
    # A worksheet of rough work must not run on from the last answer.
    return "\n".join([text for text in texts if has_labels(read_sheet(text))] or texts)
