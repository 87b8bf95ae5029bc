"""Tables whose columns are set apart by spaces, as R's read.table reads them."""

import re
from itertools import groupby

from hwgen.files.numerals import readings

_QUOTED = r'"((?:[^"\\]|\\.|"")*)"(?![^ \t])'
_CELL = re.compile(_QUOTED + r"|([^ \t]+)")
_WIDE_CELL = re.compile(_QUOTED + r"|([^ \t]+(?: [^ \t]+)*)")
_RULE = re.compile(r"(?:[ \t]*[-=_]{2})[-=_ \t]*")
_SAMPLE_LINES = 300  # As many as the other separators are judged by, so that the counts compare.


def is_spaced(text: str, rival: int) -> bool:
    """Whether spaces give a header over rows with numbers, and split more rows than the `rival` separator does."""
    lines = [line for line in text.split("\n") if line.strip() and not _RULE.fullmatch(line)][:_SAMPLE_LINES]
    rows = [_cells(line, _CELL) for line in lines]
    is_data = [len(row) > 1 and any(map(readings, row)) for row in rows]
    runs = [list(run) for holds_data, run in groupby(range(len(rows)), is_data.__getitem__) if holds_data]
    if not runs:
        return False
    run = max(runs, key=len)
    top = max(run[0] - 1, 0)
    if len(rows[top]) < 2 or re.search("[,;|]", re.sub(_QUOTED, "", lines[top])):
        return False
    return run[-1] - top + 1 > rival


def spaced_rows(text: str) -> tuple[list[list[str]], list[int]]:
    """The rows, and the line of each. Where wider gaps alone make all rows equally long, a cell may hold spaces."""
    lines = {
        number: line
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip() and not _RULE.fullmatch(line) and not line.lstrip().startswith("# ")
    }
    rows = [_cells(line, _CELL) for line in lines.values()]
    if len(set(map(len, rows))) > 1:
        wide = [_cells(line, _WIDE_CELL) for line in lines.values()]
        if len(set(map(len, wide))) == 1 and len(wide[0]) > 1:
            rows = wide
    return rows, list(lines)


def _cells(line: str, cell: re.Pattern[str]) -> list[str]:
    return [(bare or re.sub(r'[\\"]"', '"', quoted)).strip() for quoted, bare in cell.findall(line)]
