"""The cells of an Excel or OpenDocument workbook, as text."""

import io
import re
import zipfile
from collections.abc import Iterator

lazy from python_calamine import CalamineWorkbook, SheetVisibleEnum

from hwgen.errors import HwgenError, Where
from hwgen.files.cell_formats import as_shown

# A table within these limits fits in a laptop's memory.
MAX_CELLS = 20_000_000
MAX_UNPACKED = 500_000_000

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c\s[^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!/)>')
# Short of column AA and row 700,000, a worksheet can't pass MAX_CELLS.
_FAR_CELL = re.compile(rb'r="(?:[A-Z]{2,}\d|[A-Z](?:[7-9]\d{5}|\d{7}))')


def is_workbook(data: bytes) -> bool:
    """Whether a file is a workbook. The content decides, since Blackboard names a text file .xls."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_worksheets(
    name: str, data: bytes, *, formats: bool = True, empty_struck_cells: bool = False
) -> Iterator[list[list[str]]]:
    """The rows of each visible worksheet, from row 1. Without `formats`, a cell that shows 86% gives 0.86."""
    try:
        if data.startswith(b"PK"):
            _check_size(name, data)
            data = as_shown(data, empty_struck_cells=empty_struck_cells) if formats else data
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in workbook.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible:
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
                cells = sheet.to_python(skip_empty_area=False)
                yield [[_text(cell) for cell in row] for row in cells]
    except HwgenError:
        raise
    except Exception:  # Damage surfaces from zipfile, zlib and calamine under many names.
        mend = "remove any password, and save it as .xlsx or CSV"
        raise HwgenError("is not a workbook that can be opened", mend, Where(name)) from None


def _check_size(name: str, data: bytes) -> None:
    """Refuse a workbook that is too large. Calamine fills the whole rectangle up to a stray value in a far corner."""
    too_large = HwgenError(
        f"is beyond the limit of {MAX_CELLS:,} cells or {MAX_UNPACKED / 1e6:g} MB unpacked",
        "clear any stray cells far from the table, or save it as CSV",
        Where(name),
    )
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
            raise too_large
        for entry in archive.namelist():
            if "worksheets/" in entry and _FAR_CELL.search(xml := archive.read(entry)):
                height = width = 0
                for cell in _FILLED_CELL.finditer(xml):
                    height = max(height, int(cell[2]))
                    width = max(width, sum((letter - 64) * 26**place for place, letter in enumerate(cell[1][::-1])))
                if height * width > MAX_CELLS:
                    raise too_large


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0")
    if isinstance(cell, bool):
        return str(cell).upper()
    return str(cell).replace("\r\n", "\n").strip()
