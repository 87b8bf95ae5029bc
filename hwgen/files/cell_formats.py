"""Cell formats that change what a workbook says: percentages, leading zeros, and text that is struck out.

Calamine reads values and drops formats, so such cells are rewritten as the text that they show before it sees them.
"""

import io
import re
from decimal import Decimal
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, fromstring, register_namespace, tostring
from zipfile import ZipFile

from hwgen.files.open_document import attribute, is_struck, read_content, remove_struck

_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}
_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')
_STYLE_USED = re.compile(rb"""\ss=["'](\d+)""")
_STRINGS = "xl/sharedStrings.xml"
_ODF = "urn:oasis:names:tc:opendocument:xmlns:{}:1.0"
_OFFICE = "{" + _ODF.format("office") + "}"

# Calamine knows OpenDocument's elements by their usual prefixes.
for _prefix in ("office", "style", "table", "text"):
    register_namespace(_prefix, _ODF.format(_prefix))


class _CellStyle(NamedTuple):
    is_percent: bool
    width: int
    """The digits to which zeros pad a whole number; 0 if they don't."""
    is_struck: bool


def as_shown(data: bytes, *, empty_struck_cells: bool) -> bytes:
    """An .xlsx or .ods file with such cells made text. Struck-out parts of a cell always go."""
    with ZipFile(io.BytesIO(data)) as archive:
        rewrite = _ods_parts if "content.xml" in archive.namelist() else _xlsx_parts
        changed = rewrite(archive, empty_struck_cells)
        if not changed:
            return data
        buffer = io.BytesIO()
        with ZipFile(buffer, "w") as copy:
            for name in dict.fromkeys(archive.namelist()):
                copy.writestr(name, tostring(changed[name], "utf-8") if name in changed else archive.read(name))
    return buffer.getvalue()


def _percent(stored: str) -> str:
    # A spreadsheet keeps 15 digits; any beyond them are noise.
    return f"{Decimal(f'{float(stored):.15g}').scaleb(2):f}%"


def _ods_parts(archive: ZipFile, empty_struck_cells: bool) -> dict[str, Element]:
    content, looks = read_content(archive)
    for cell in content.iterfind(".//{*}table-cell"):
        struck = empty_struck_cells and is_struck(cell, looks)
        for paragraph in cell:
            remove_struck(paragraph, looks, inherited=struck)
        kind, value, shown = attribute(cell, "value-type"), attribute(cell, "value"), "".join(cell.itertext()).strip()
        is_padded = kind == "float" and shown != value and shown.lstrip("0") == value
        if struck or is_padded or (kind == "percentage" and value):
            cell.attrib = {key: text for key, text in cell.items() if not key.endswith(("value", "value-type"))}
            cell.set(_OFFICE + "value-type", "string")
            cell.set(_OFFICE + "string-value", shown if struck or is_padded else _percent(value))
    return {"content.xml": content}


def _xlsx_parts(archive: ZipFile, empty_struck_cells: bool) -> dict[str, Element]:
    names = archive.namelist()
    styles = _xlsx_styles(fromstring(archive.read("xl/styles.xml"))) if "xl/styles.xml" in names else {}
    shared = archive.read(_STRINGS) if _STRINGS in names else b"<none/>"
    changed = {}
    if b"strike" in shared or any(style.is_struck for style in styles.values()):
        changed[_STRINGS] = fromstring(shared)
        _remove_struck_runs(changed[_STRINGS])
    strings = {str(place): string for place, string in enumerate(changed.get(_STRINGS, ()))}
    for name in names:
        xml = archive.read(name) if "worksheets/" in name and name.endswith(".xml") else b""
        if b"strike" in xml or (styles and styles.keys() & map(bytes.decode, set(_STYLE_USED.findall(xml)))):
            changed[name] = fromstring(xml)
            _remove_struck_runs(changed[name])
            for cell in changed[name].findall(".//{*}c"):
                if style := styles.get(cell.get("s", "")):
                    _show_cell(cell, style, strings, empty_struck_cells)
    return changed


def _remove_struck_runs(root: Element) -> None:
    for string in root.findall(".//{*}r/.."):
        string[:] = [run for run in string if not _has_strike(run.find("{*}rPr"))]


def _has_strike(font: Element | None) -> bool:
    return font is not None and any(line.get("val") not in ("0", "false") for line in font.iterfind("{*}strike"))


def _xlsx_styles(root: Element) -> dict[str, _CellStyle]:
    """The cell styles that matter here, by their number."""
    codes = _BUILT_IN_FORMATS | {
        item.get("numFmtId", ""): item.get("formatCode", "") for item in root.iterfind("{*}numFmts/{*}numFmt")
    }
    struck = {str(place) for place, font in enumerate(root.iterfind("{*}fonts/{*}font")) if _has_strike(font)}
    styles = {}
    for place, item in enumerate(root.iterfind("{*}cellXfs/{*}xf")):
        code = codes.get(item.get("numFmtId", ""), "")
        width = len(code) if re.fullmatch("00+", code) else 0
        style = _CellStyle("%" in _LITERAL.sub("", code), width, item.get("fontId") in struck)
        if any(style):
            styles[str(place)] = style
    return styles


def _show_cell(cell: Element, style: _CellStyle, strings: dict[str, Element], empty_struck_cells: bool) -> None:
    """Turn a cell into the text that it shows."""
    stored, kind = cell.findtext("{*}v", "").strip(), cell.get("t", "n")
    number = stored if kind == "n" else ""
    runs = (strings.get(stored, cell) if kind == "s" else cell).findall(".//{*}r")
    if style.is_struck and (runs or empty_struck_cells):
        # A run with no font of its own takes the cell's, and so is struck out.
        shown = "".join(run.findtext("{*}t", "") for run in runs if run.find("{*}rPr") is not None)
    elif number and style.is_percent:
        shown = _percent(number)
    elif number.isdigit() and style.width:
        shown = number.zfill(style.width)
    else:
        return
    cell[:] = []
    cell.set("t", "str")
    SubElement(cell, cell.tag.removesuffix("c") + "v").text = shown
