"""A table of text cells from a CSV file or a workbook, as people and spreadsheets save them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from hwgen.errors import HwgenError, Where
from hwgen.files.delimited import SPACES, split_rows
from hwgen.files.text import decode
from hwgen.files.workbook import MAX_CELLS, is_workbook, read_worksheets

MAX_BYTES = 100_000_000
"""Far more than a course needs, and still read within a minute or so."""

_TOP = 50  # Rows that are searched for the header: enough for any title, and to show how long a row usually is.
_TITLE_ROWS = 2  # A lone cell or two may be a title and a heading; more than that are notes.
_LONGEST_HEADING = 80  # No expected heading is longer, and a long answer is slow to fold.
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
    short_lines: frozenset[int] = frozenset()
    """In a table separated by spaces, the lines with fewer cells than the header."""
    starts_quoted: bool = False
    """Whether the first row starts with a quotation mark, as R's row names do. Known only if there is an overhang."""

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


def read_table(name: str, data: bytes, expect: Collection[str] = (), *, format_1: bool = False) -> Table:
    """Read a table. Its header is the row with most of the headings in `expect`, or else the first full row.

    Of a workbook's worksheets, the first with an expected heading is read, or else the first with a table.
    With `format_1`, cell formats are ignored and spaces separate nothing, as when such a record was written.
    """
    if len(data) > MAX_BYTES:
        raise HwgenError(f"is larger than the limit of {MAX_BYTES / 1e6:g} MB", "make it smaller", Where(name))
    wanted = set(map(heading_key, expect))
    tables = []
    for rows, lines, separator in _grids(name, data, wanted, format_1):
        if rows:
            skipped = _long_preamble(rows, wanted)
            rows, lines = rows[skipped:], lines[skipped:]
            start = _expected_header(rows[:_TOP], wanted)
            table = _shape(name, rows, lines, separator, _first_full_row(rows[:_TOP]) if start is None else start)
            if table.overhang and separator:
                table = replace(table, starts_quoted=decode(data).split("\n")[table.lines[0] - 1].startswith('"'))
            if start is not None or (not wanted and table.rows and len(table.header) > 1):
                return table
            tables.append(table)
    if not tables:
        raise HwgenError("is empty", "it needs a row of headings and rows below it", Where(name))
    return max(tables, key=lambda table: len(table.rows))


def _grids(
    name: str, data: bytes, wanted: set[str], format_1: bool
) -> Iterator[tuple[list[list[str]], list[int], str]]:
    """The rows, their lines and the separator, of a text file or of each worksheet."""
    if not is_workbook(data):
        yield split_rows(name, decode(data), lambda row: _hits(row, wanted), spaces=not format_1)
        return
    for rows in read_worksheets(name, data, formats=not format_1):
        yield list(filter(any, rows)), [line for line, row in enumerate(rows, 1) if any(row)], ""


def _long_preamble(rows: list[list[str]], wanted: set[str]) -> int:
    """How many lines of notes to skip, where there are so many that they would pass for a table of one column."""
    first_wide = next((index for index, row in enumerate(rows) if sum(map(bool, row)) > 1), 0)
    is_prose = not any(_FIGURE.fullmatch("".join(row)) or _hits(row, wanted) for row in rows[:first_wide])
    return first_wide if is_prose and first_wide > _TITLE_ROWS and _are_wide(rows[first_wide:]) else 0


def _are_wide(rows: list[list[str]]) -> bool:
    return len(rows) > 1 and all(sum(map(bool, row)) > 1 for row in rows[:3])


def _hits(row: list[str], wanted: set[str]) -> int:
    return len(wanted.intersection(heading_key(cell) for cell in row if len(cell) < _LONGEST_HEADING)) if wanted else 0


def _expected_header(top: list[list[str]], wanted: set[str]) -> int | None:
    hits = [_hits(row, wanted) for row in top]
    return hits.index(max(hits)) if any(hits) else None


def _first_full_row(top: list[list[str]]) -> int:
    """The first row that is not a title, judged by how full it is and by whether words or figures follow it."""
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
    """Make a table of the rows from `start` on, all of one length."""
    rows = rows[start:]
    headed, width = len(rows[0]), max(map(len, rows))
    if width * len(rows) > MAX_CELLS:
        raise HwgenError(f"has more than the limit of {MAX_CELLS:,} cells", "make it smaller", Where(name))
    short = frozenset(
        n for n, row in zip(lines[start:], rows, strict=True) if separator == SPACES and len(row) < headed
    )
    for row in rows:
        if len(row) < width:
            row.extend([""] * (width - len(row)))
    used = [index for index in range(width) if any(row[index] for row in rows)]
    if len(used) < width:
        rows = [[row[index] for index in used] for row in rows]
    overhang = sum(index >= headed for index in used)
    return Table(name, rows[0], rows[1:], lines[start + 1 :], lines[start], separator, overhang, short)
