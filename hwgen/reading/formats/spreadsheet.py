"""An Excel or OpenDocument workbook."""

import io
import re
import zipfile
from decimal import Decimal
from xml.etree.ElementTree import fromstring

from hwgen.files.workbook import read_worksheets
from hwgen.reading.formats.rows import text_of_rows
from hwgen.reading.lines import has_labels, read_sheet

_XLSX_CELL = re.compile(rb'<c (r="\w+") s="(\d+)"(?: t="n")?>(?:<f>[^<]*</f>)?<v>([-+.\deE]{1,30})</v></c>')
_ODS_PERCENT = re.compile(rb'office:value-type="percentage" office:value="([-+.\deE]{1,30})"')
_BUILT_IN_PERCENT = {"9", "10"}


def text_of_workbook(name: str, data: bytes) -> str:
    if data.startswith(b"PK"):
        data = _with_percent_signs(data)
    texts = [text_of_rows(rows) for rows in read_worksheets(name, data)]
    # A worksheet of rough work must not run on from the last answer.
    return "\n".join([text for text in texts if has_labels(read_sheet(text))] or texts)


def _with_percent_signs(data: bytes) -> bytes:
    """A typed 87% is stored as 0.87 with a format, which calamine drops. Such cells are made text again."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    styles = _percent_styles(parts["xl/styles.xml"]) if "xl/styles.xml" in parts else set()

    def xlsx_cell(cell: re.Match[bytes]) -> bytes:
        if int(cell[2]) not in styles:
            return cell[0]
        return b'<c %b t="inlineStr"><is><t>%b</t></is></c>' % (cell[1], _percent(cell[3]))

    def ods_cell(cell: re.Match[bytes]) -> bytes:
        return b'office:value-type="string" office:string-value="%b"' % _percent(cell[1])

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, _ODS_PERCENT.sub(ods_cell, _XLSX_CELL.sub(xlsx_cell, part)))
    return buffer.getvalue()


def _percent_styles(xml: bytes) -> set[int]:
    root = fromstring(xml)
    custom = {item.get("numFmtId") for item in root.iterfind(".//{*}numFmt") if item.get("formatCode", "")[-1:] == "%"}
    styles = root.iterfind("{*}cellXfs/{*}xf")
    return {place for place, style in enumerate(styles) if style.get("numFmtId") in _BUILT_IN_PERCENT | custom}


def _percent(stored: bytes) -> bytes:
    return f"{Decimal(repr(float(stored))).scaleb(2):f}%".encode()
