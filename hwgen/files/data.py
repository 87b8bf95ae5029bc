"""An instructor's data file, as columns of numbers or of text."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hwgen.errors import DuplicateColumnError, HwgenError, Where
from hwgen.files.numerals import readings
from hwgen.files.tables import Table, heading_key, read_table

_MISSING = frozenset({"", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "?", "."})
# Among words these may be a category.
_MISSING_NUMBER = _MISSING | {"na", "n.a.", "N.A.", "-", "--", "–", "—", ".."}
_SUMMARIES = frozenset({"total", "totals", "grandtotal", "sum", "mean", "average", "summe", "gesamt"})
_MAY_BE_GROUPED = re.compile(r"[-+]?[1-9]\d?\d?\.\d{3}").fullmatch
_NOT_PLAIN = re.compile(r"[^0-9.eE+\-]")


@dataclass(frozen=True)
class Columns:
    values: dict[str, list[float] | list[str | None]]
    """Missing is nan among numbers and None among text. A column with a fault is here too, as text."""
    lines: list[int]
    faults: dict[str, HwgenError]
    """Why a column can't be trusted; to be raised if that column is used."""


@dataclass(frozen=True)
class _Parsed:
    """A column before its decimal mark is settled."""

    cells: Sequence[str]
    plain: list[float] | None
    """Its values, if it has nothing but digits and points."""
    numbers: dict[str, dict[str, float]]
    marks: frozenset[str]
    """The decimal marks that some cell insists on."""


def read_columns(name: str, data: bytes) -> Columns:
    table = _without_footer(_aligned(read_table(name, data)))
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
    return Columns(values, table.lines, faults)


def _aligned(table: Table) -> Table:
    """Account for rows longer than the header, whose cells may have slid under the wrong headings."""
    if not table.overhang:
        return table
    first = [row[0] for row in table.rows]
    if table.overhang == 1:
        if len(table.header) == 2 and table.separator == ",":
            joined = [",".join(filter(None, row)) for row in table.rows]
            if not _counts_up(first) and all(cell in _MISSING or readings(cell) for cell in joined):
                return replace(table, header=table.header[:1], rows=[[cell] for cell in joined], overhang=0)
        are_names = _counts_up(first) or (len(set(first)) == len(first) and not any(map(readings, first)))
        if are_names and all(row[-1] for row in table.rows) and (table.separator != "," or _counts_up(first)):
            # R's write.table gives its row names no heading at all.
            return replace(table, header=["", *table.header[:-1]], overhang=0)
    line = next(line for line, row in zip(table.lines, table.rows, strict=True) if any(row[-table.overhang :]))
    mend = f'name every column, and put quotation marks around a cell that holds "{table.separator}"'
    raise HwgenError("this row has more cells than there are headings", mend, Where(table.name, line))


def _counts_up(cells: list[str]) -> bool:
    return all(cell == str(number) for number, cell in enumerate(cells, 1))


def _without_footer(table: Table) -> Table:
    end = len(table.rows)
    while end > 1 and _is_footer(table, end - 1):
        end -= 1
    return replace(table, rows=table.rows[:end], lines=table.lines[:end])


def _is_footer(table: Table, index: int) -> bool:
    row = table.rows[index]
    first, *rest = filter(None, row)
    if readings(first) or first in _MISSING_NUMBER:
        return not row[0] and _holds_sums(row, table.rows[:index])
    if heading_key(first) in _SUMMARIES:
        # "Average" may also be a rating that other rows have.
        place = row.index(first)
        return all(other[place] != first for other in table.rows[:index])
    is_prose = len(first.split()) > 3 or bool(re.match(r"[*#†]|(?i:notes?|sources?)\b|\w+: ", first))
    is_apart = table.lines[index] > table.lines[index - 1] + 1
    if len(row) == 1:
        return is_prose and is_apart
    return not rest and first == row[0] and (is_prose or is_apart)


def _holds_sums(row: list[str], above: list[list[str]]) -> bool:
    """Whether a row without a label totals the labelled rows above it."""

    def fits(place: int, mark: str) -> bool:
        total = sum(readings(other[place]).get(mark, 0) for other in above)
        return total != 0 and math.isclose(total, readings(row[place]).get(mark, math.nan))

    is_labelled = len(above) > 1 and all(other[0] for other in above)
    return is_labelled and all(fits(place, ".") or fits(place, ",") for place, cell in enumerate(row) if cell)


def _parse(cells: Sequence[str]) -> _Parsed:
    if (plain := _plain(cells)) is not None:
        has_point = any("." in cell and not _MAY_BE_GROUPED(cell) and len(readings(cell)) == 1 for cell in cells)
        return _Parsed(cells, plain, {}, frozenset("." if has_point else ""))
    numbers = {cell: found for cell in set(cells) if (found := readings(cell))}
    marks = frozenset(mark for found in numbers.values() if len(found) == 1 for mark in found)
    is_text = any(cell not in numbers and cell not in _MISSING_NUMBER for cell in cells)
    return _Parsed(cells, None, numbers, frozenset() if is_text else marks)


def _plain(cells: Sequence[str]) -> list[float] | None:
    """The quick way, for the usual column. `float` alone would also take "1_0" and "infinity"."""
    if _NOT_PLAIN.search("".join([cell for cell in cells if cell not in _MISSING])):
        return None
    try:
        values = [math.nan if cell in _MISSING else float(cell) for cell in cells]
    except ValueError:
        return None
    return None if math.inf in values or -math.inf in values else values


def _words(cells: Sequence[str]) -> list[str | None]:
    return [None if cell in _MISSING else cell for cell in cells]


def _values(table: Table, heading: str, column: _Parsed, file_marks: frozenset[str]) -> list[float] | list[str | None]:
    cells, numbers = column.cells, column.numbers

    def fault(cell: str, cause: str, mend: str) -> HwgenError:
        where = Where(table.name, table.lines[cells.index(cell)])
        return HwgenError(f'column "{heading}": "{cell[:60]}" {cause}', mend, where)

    # A workbook stores its numbers with points, and a plain CSV that shows no decimal comma has them too.
    points_are_decimal = not table.separator or ("," not in file_marks and (table.separator != ";" or file_marks))
    if column.plain is not None:
        if column.marks or points_are_decimal:
            return column.plain
        numbers = {cell: readings(cell) for cell in set(cells) - _MISSING}
    present = [cell for cell in cells if cell not in _MISSING_NUMBER]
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
