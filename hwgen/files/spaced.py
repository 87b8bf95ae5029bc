"""Tables whose columns are set apart by spaces, as R's read.table reads them."""

import re
from itertools import groupby
from statistics import fmean

from hwgen.files.numerals import MISSING_NUMBER, readings

_QUOTED = r'"((?:[^"\\]|\\.|"")*)"(?![^ \t])'
_CELL = re.compile(_QUOTED + r"|([^ \t]+)")
_WIDE_CELL = re.compile(_QUOTED + r"|([^ \t]+(?: [^ \t]+)*)")
_RULE = re.compile(r"(?:[ \t]*[-=_]{2})[-=_ \t]*")
_NO_BREAK_GAP = re.compile(r"(?<!\d)\xa0|\xa0(?!\d{3}\b)")
_SAMPLE_LINES = 300  # As many as the other separators are judged by, so that the counts compare.


def is_spaced(text: str, rival: int) -> bool:
    """Whether spaces give a header over rows with numbers, and split more rows than the `rival` separator does."""
    lines = list(_lines(text).values())[:_SAMPLE_LINES]
    rows = [_cells(line, _CELL) for line in lines]
    table = _table_among(rows)
    if len(table) <= rival or len(rows[table[0]]) < 2:
        return False
    return not re.search("[,;|]", re.sub(_QUOTED, "", lines[table[0]]))


def spaced_rows(text: str) -> tuple[list[list[str]], list[int]]:
    """The rows, and the line of each. Where wider gaps alone make all rows equally long, a cell may hold spaces."""
    lines = _lines(text)
    rows = [_cells(line, _CELL) for line in lines.values()]
    table = _table_among(rows[:_SAMPLE_LINES])
    top = table.start
    # What stands above the header is a title, unless some of it looks like the table's own rows.
    if top and _figures(rows[table[-1]]) in map(_figures, rows[:top]):
        top = 0
    rows = rows[top:]
    # The header may open with a caption, as in "Data: y x".
    if len(rows) > 1 and len(rows[0]) == len(rows[1]) + 1 and rows[0][0].endswith(":"):
        del rows[0][0]
    if len(set(map(len, rows))) > 1 and '"' not in text:
        wide = [_cells(line, _WIDE_CELL) for line in list(lines.values())[top:]]
        if len(set(map(len, wide))) == 1 and len(wide[0]) > 1:
            rows = wide
    return list(filter(any, rows)), [line for line, row in zip(list(lines)[top:], rows, strict=True) if any(row)]


def _lines(text: str) -> dict[int, str]:
    """The lines by number, without empty ones, comments and rules."""
    # A table copied from a web page has no-break spaces. Among ordinary ones, they may only be grouping digits.
    text = _NO_BREAK_GAP.sub(" ", text) if " " in text else text.replace("\xa0", " ")
    return {
        number: line
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip() and not _RULE.fullmatch(line) and not line.lstrip().startswith("# ")
    }


def _figures(row: list[str]) -> list[bool]:
    """Which cells are numbers, or stand for a missing one."""
    return [bool(cell and (cell in MISSING_NUMBER or readings(cell))) for cell in row]


def _table_among(rows: list[list[str]]) -> range:
    """The places of the run of rows that is fullest of numbers, and of the header above it."""
    is_data = [len(row) > 1 and any(_figures(row)) for row in rows]
    runs = [list(run) for holds_data, run in groupby(range(len(rows)), is_data.__getitem__) if holds_data]
    if not runs:
        return range(0)
    # A preamble may mention numbers on many lines, but few of its words are numbers.
    best = max(runs, key=lambda run: sum(fmean(_figures(rows[place])) for place in run))
    return range(max(best[0] - 1, 0), best[-1] + 1)


def _cells(line: str, cell: re.Pattern[str]) -> list[str]:
    return [(bare or re.sub(r'[\\"]"', '"', quoted)).strip() for quoted, bare in cell.findall(line)]
