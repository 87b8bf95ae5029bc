"""A table of text cells from a CSV file or a workbook, as people and spreadsheets save them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from hwgen.errors import HwgenError, Where
from hwgen.files.delimited import split_rows
from hwgen.files.text import decode
from hwgen.files.workbook import MAX_CELLS, is_workbook, read_worksheets

MAX_BYTES = 100_000_000

_TOP = 50  # The header is among this many rows.
_FIGURE = re.compile(r"NA|N/A|[?.]|[-+−($€£ ]*[.,]?\d[\d\s.,:/eE+\-%)€]*")


@dataclass(frozen=True)
class Table:
    name: str
    header: list[str]
    """A column with cells but no heading has ""."""
    rows: list[list[str]]
    """Each as long as the header, with cells stripped. Empty rows and columns are left out."""
    lines: list[int]
    """The line, or worksheet row, on which each row starts."""
    header_line: int = 1
    separator: str = ""
    """Empty for a workbook."""
    overhang: int = 0
    """How many of the last columns lie beyond the end of the header's line."""

    def find(self, *headings: str) -> int | None:
        """The column with the first of these headings that is there, whatever its case and punctuation."""
        keys = list(map(heading_key, self.header))
        return next((keys.index(key) for key in map(heading_key, headings) if key in keys), None)

    def column(self, *headings: str) -> list[str]:
        """The cells of the column that `find` gives; all empty if there is none."""
        index = self.find(*headings)
        return [""] * len(self.rows) if index is None else [row[index] for row in self.rows]


def heading_key(text: str) -> str:
    """Letters and digits only, without case or accents: "E-mail Address" is "emailaddress"."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def read_table(name: str, data: bytes, expect: Collection[str] = ()) -> Table:
    """Read a table. Its header is the row with most of the headings in `expect`, or else the first full row.

    Of a workbook's worksheets, the first with an expected heading is read, or else the first with a table.
    """
    if len(data) > MAX_BYTES:
        raise HwgenError(f"is larger than the limit of {MAX_BYTES / 1e6:g} MB", "make it smaller", Where(name))
    wanted = set(map(heading_key, expect))
    tables = []
    for rows, lines, separator in _grids(name, data, wanted):
        if rows:
            start = _expected_header(rows[:_TOP], wanted)
            table = _shape(name, rows, lines, separator, _first_full_row(rows[:_TOP]) if start is None else start)
            if start is not None or (not wanted and table.rows and len(table.header) > 1):
                return table
            tables.append(table)
    if not tables:
        raise HwgenError("is empty", "it needs a row of headings and rows below it", Where(name))
    return max(tables, key=lambda table: len(table.rows))


def _grids(name: str, data: bytes, wanted: set[str]) -> Iterator[tuple[list[list[str]], list[int], str]]:
    if not is_workbook(data):
        yield split_rows(name, decode(data), lambda row: _hits(row, wanted))
        return
    for rows in read_worksheets(name, data):
        yield list(filter(any, rows)), [line for line, row in enumerate(rows, 1) if any(row)], ""


def _hits(row: list[str], wanted: set[str]) -> int:
    return len(wanted.intersection(heading_key(cell) for cell in row if len(cell) < 80)) if wanted else 0


def _expected_header(top: list[list[str]], wanted: set[str]) -> int | None:
    hits = [_hits(row, wanted) for row in top]
    return hits.index(max(hits)) if any(hits) else None


def _first_full_row(top: list[list[str]]) -> int:
    filled = [sum(map(bool, row)) for row in top]
    figures = [any(map(_FIGURE.fullmatch, row)) for row in top]
    usual = max(Counter(filled).items(), key=lambda item: (item[1], item[0]))[0]
    for index, row in enumerate(top[:-1]):
        words_follow = filled[index + 1] >= filled[index] and not figures[index + 1] and any(figures[index + 2 :])
        if usual == 1 and filled[index] == 1:
            # In a single column only its wording tells a title from the header.
            is_title = words_follow and (filled[index + 1] > 1 or len("".join(row).split()) > 2)
        elif filled[index] == 1:
            # A lone heading may stand over row names and values, or over numbers split at their decimal commas.
            is_title = usual > 2 or not all(figures[index + 1 : index + 4])
        else:
            is_short = bool(row[0]) and filled[index + 1] > filled[index]
            is_title = filled[index] < usual / 2 or (words_follow and (is_short or figures[index]))
        if not is_title and not (row[0].startswith("# ") and words_follow):
            return index
    return 0


def _shape(name: str, rows: list[list[str]], lines: list[int], separator: str, start: int) -> Table:
    rows = rows[start:]
    headed, width = len(rows[0]), max(map(len, rows))
    if width * len(rows) > MAX_CELLS:
        raise HwgenError(f"has more than the limit of {MAX_CELLS:,} cells", "make it smaller", Where(name))
    for row in rows:
        if len(row) < width:
            row.extend([""] * (width - len(row)))
    used = [index for index in range(width) if any(row[index] for row in rows)]
    if len(used) < width:
        rows = [[row[index] for index in used] for row in rows]
    overhang = sum(index >= headed for index in used)
    return Table(name, rows[0], rows[1:], lines[start + 1 :], lines[start], separator, overhang)
