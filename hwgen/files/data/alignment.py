"""Making sure that each cell of a data file stands under its own heading."""

import re
from dataclasses import replace

from hwgen.errors import HwgenError, Where
from hwgen.files.delimited import SPACES
from hwgen.files.numerals import MISSING, readings
from hwgen.files.tables import Table, heading_key

_COUNTER = re.compile(r"(?:\w*id|no|nr|num|number|n|i|row|obs|observation|index|case|subject)?")


def aligned(table: Table, *, format_1: bool = False) -> Table:
    """Account for rows longer than the header, or refuse them: their cells may have slid under the wrong headings."""
    if not table.overhang or not any(any(row[-table.overhang :]) for row in table.rows):
        return table
    if table.overhang == 1:
        if len(table.header) == 2 and table.separator == ",":
            joined = [",".join(filter(None, row)) for row in table.rows]
            if not _counts_up(table, 0) and all(cell in MISSING or readings(cell) for cell in joined):
                return replace(table, header=table.header[:1], rows=[[cell] for cell in joined], overhang=0)
        if _may_have_row_names(table) and (format_1 or not _has_split_cells(table)):
            # R's write.table gives its row names no heading at all.
            return replace(table, header=["", *table.header[:-1]], overhang=0)
    line = next(line for line, row in zip(table.lines, table.rows, strict=True) if any(row[-table.overhang :]))
    mend = f'name every column, and put quotation marks around a cell that holds "{table.separator}"'
    raise HwgenError("this row has more cells than there are headings", mend, Where(table.name, line))


def refuse_short_rows(table: Table) -> None:
    """Between spaces an empty cell leaves no trace, so the cells after it would slide to the left."""
    if table.separator == SPACES and (line := next((n for n in table.lines if n in table.short_lines), 0)):
        mend = "write NA for a missing value, and put quotation marks around a heading that holds a space"
        raise HwgenError("this row has fewer cells than there are headings", mend, Where(table.name, line))


def _counts_up(table: Table, column: int) -> bool:
    return all(row[column] == str(number) for number, row in enumerate(table.rows, 1))


def _may_have_row_names(table: Table) -> bool:
    first = [row[0] for row in table.rows]
    if not all(row[-1] for row in table.rows):
        return False
    are_distinct = len(set(first)) == len(first)
    if table.separator == SPACES:
        return _counts_up(table, 0) or (are_distinct and table.starts_quoted)
    return _counts_up(table, 0) or (table.separator != "," and are_distinct and not any(map(readings, first)))


def _has_split_cells(table: Table) -> bool:
    """Whether the extra cell in each row may as well come from a separator inside a cell, or a forgotten heading."""
    first_has_heading = _COUNTER.fullmatch(heading_key(table.header[0])) and not _counts_up(table, 1)
    has_open_bracket = any(cell.count("(") != cell.count(")") for cell in table.rows[0])
    is_bare_csv = table.separator == "," and not table.starts_quoted
    return bool(not table.header[0] or first_has_heading or has_open_bracket or is_bare_csv)
