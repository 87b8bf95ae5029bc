"""An instructor's data file, as columns of numbers or of text."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hwgen.errors import DuplicateColumnError, HwgenError, Where
from hwgen.files.data.alignment import aligned, refuse_short_rows
from hwgen.files.data.footers import without_footers
from hwgen.files.data.subtotals import without_subtotals
from hwgen.files.numerals import MISSING, MISSING_NUMBER, plain_numbers, readings
from hwgen.files.tables import Table, read_table

_CODE = re.compile(r"0[0-9]+|[0-9]{16,}").fullmatch
_MAY_BE_GROUPED = re.compile(r"[-+]?[1-9]\d?\d?\.\d{3}").fullmatch


@dataclass(frozen=True)
class Columns:
    values: dict[str, list[float] | list[str | None]]
    """Missing is nan among numbers and None among text. A column with a fault is here too, as text."""
    lines: list[int]
    faults: dict[str, HwgenError]
    """Why a column can't be trusted; to be raised if that column is used."""
    codes: dict[str, dict[float, str]]
    """For each column of codes such as 02173, how the file writes its numbers."""
    notes: tuple[str, ...]
    """What the instructor should know, such as that a row of totals was left out."""


@dataclass(frozen=True)
class _Parsed:
    """A column before its decimal mark is chosen."""

    cells: Sequence[str]
    plain: list[float] | None
    """Its values, if it has nothing but digits and points."""
    numbers: dict[str, dict[str, float]]
    marks: frozenset[str]
    """The decimal marks that some cell insists on."""


def read_columns(name: str, data: bytes, *, format_1: bool = False) -> Columns:
    """Read a data file. `format_1` gives the rows and values that it had when a record of that format stored it."""
    table = read_table(name, data, format_1=format_1)
    table = aligned(table if format_1 else _without_comments(table), format_1=format_1)
    table, subtotal_notes = (table, []) if format_1 else without_subtotals(table)
    table, footer_notes = without_footers(table, format_1=format_1)
    refuse_short_rows(table)
    if not table.rows:
        raise HwgenError("has no rows of data", "put them below the headings", Where(name, table.header_line))
    if all(readings(heading) for heading in table.header):
        where = Where(name, table.header_line)
        raise HwgenError("the first row holds numbers, not headings", "add a row that names the columns", where)
    columns = [
        (" ".join(heading.split()), _parse(cells))
        for heading, cells in zip(table.header, zip(*table.rows, strict=True), strict=True)
        if heading
    ]
    file_marks = frozenset[str]().union(*(column.marks for _, column in columns))
    values: dict[str, list[float] | list[str | None]] = {}
    faults = {}
    for heading, column in columns:
        try:
            if heading in values:
                raise DuplicateColumnError(
                    f'two columns are named "{heading}"', "rename one", Where(name, table.header_line)
                )
            values[heading] = _values(table, heading, column, file_marks)
        except HwgenError as fault:
            values[heading], faults[heading] = _words(column.cells), fault
    codes = {heading: found for heading, column in columns if column.plain and (found := _codes(column.cells))}
    return Columns(values, table.lines, faults, codes, (*subtotal_notes, *footer_notes))


def _without_comments(table: Table) -> Table:
    """Drop the lines such as "# second batch" that stand among the rows."""
    kept = [at for at, row in enumerate(table.rows) if not row[0].startswith("# ") or any(map(readings, row[1:]))]
    if len(kept) == len(table.rows):
        return table
    return replace(table, rows=[table.rows[at] for at in kept], lines=[table.lines[at] for at in kept])


def _codes(cells: Sequence[str]) -> dict[float, str]:
    """The cells that would print differently as numbers, if all are digits: 02173, or an id of 16 digits."""
    codes = {float(cell): cell for cell in cells if _CODE(cell)}
    return codes if codes and all(cell.isdigit() or cell in MISSING for cell in cells) else {}


def _parse(cells: Sequence[str]) -> _Parsed:
    if (plain := plain_numbers(cells)) is not None:
        has_point = any("." in cell and not _MAY_BE_GROUPED(cell) and len(readings(cell)) == 1 for cell in cells)
        return _Parsed(cells, plain, {}, frozenset("." if has_point else ""))
    numbers = {cell: found for cell in set(cells) if (found := readings(cell))}
    marks = frozenset(mark for found in numbers.values() if len(found) == 1 for mark in found)
    is_text = any(cell not in numbers and cell not in MISSING_NUMBER for cell in cells)
    return _Parsed(cells, None, numbers, frozenset() if is_text else marks)


def _words(cells: Sequence[str]) -> list[str | None]:
    return [None if cell in MISSING else cell for cell in cells]


def _values(table: Table, heading: str, column: _Parsed, file_marks: frozenset[str]) -> list[float] | list[str | None]:
    """A column as numbers under one decimal mark, or as text; raises if it is neither, or could be read two ways."""
    cells, numbers = column.cells, column.numbers

    def fault(cell: str, cause: str, mend: str) -> HwgenError:
        where = Where(table.name, table.lines[cells.index(cell)])
        return HwgenError(f'column "{heading}": "{cell[:60]}" {cause}', mend, where)

    # A workbook stores its numbers with points, and a plain CSV that shows no decimal comma has them too.
    points_are_decimal = not table.separator or ("," not in file_marks and (table.separator != ";" or file_marks))
    if column.plain is not None:
        if column.marks or points_are_decimal:
            return column.plain
        numbers = {cell: found for cell in set(cells) if (found := readings(cell))}
    present = [cell for cell in cells if cell not in MISSING_NUMBER]
    if stray := [cell for cell in present if cell not in numbers]:
        if 2 * len(stray) > len(present):
            return _words(cells)
        raise fault(stray[0], "is not a number, as the other cells are", "correct it, or leave the cell empty")
    if len({cell.endswith("%") for cell in present}) > 1:
        cell = next(cell for cell in present if cell.endswith("%"))
        raise fault(cell, "is a percentage, and other cells are not", "write them all alike")
    if len(column.marks) > 1:
        insisted = Counter(mark for cell in present if len(numbers[cell]) == 1 for mark in numbers[cell])
        usual = insisted.most_common(1)[0][0]
        cell = next(cell for cell in present if usual not in numbers[cell])
        raise fault(cell, "has another decimal mark than the other cells", f'use "{usual}" throughout')
    doubtful = [cell for cell in present if len(set(numbers[cell].values())) > 1]
    if column.marks or not doubtful:
        mark = min(column.marks, default=".")
    elif all("$" in cell and "," in cell for cell in doubtful) or (
        points_are_decimal and not any("," in cell for cell in doubtful)
    ):
        mark = "."
    elif file_marks == {","} and all("," in cell for cell in doubtful):
        mark = ","
    elif table.separator and file_marks == ({","} if table.separator == ";" else {"."}):
        mark = min(file_marks)
    else:
        low, high = sorted(numbers[doubtful[0]].values(), key=abs)
        mend = "remove the thousands marks, or write one cell with another number of decimals"
        raise fault(doubtful[0], f"may be {high:g} or {low:g}", mend)
    return [numbers[cell][mark] if cell in numbers else math.nan for cell in cells]
