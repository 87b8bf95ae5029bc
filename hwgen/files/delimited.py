"""The cells of a text table, whichever separator it has."""

import csv
import io
import re
from collections.abc import Callable
from itertools import groupby, islice

from hwgen.errors import HwgenError, Where
from hwgen.files.numerals import readings
from hwgen.files.spaced import is_spaced, spaced_rows

MAX_ROWS = 1_000_000
"""About as many as a worksheet holds."""
SPACES = " "
"""The separator of a table whose columns are set apart by spaces."""

Hits = Callable[[list[str]], int]
"""Counts the cells in a row that the caller expects, such as known headings."""

SEPARATORS = "\t;,|"  # A tie goes to the first: commas also turn up in names and numbers.
# The separator is judged from the top of a file: enough to reach past a long preamble, and still quick.
_SAMPLE_CHARACTERS, _SAMPLE_ROWS = 200_000, 300
_HEADER_REACH = 10  # A header is among the first few of the rows that split.
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
_COMMENT_LINES = re.compile(r'(?:[ ,;\t]*\n|[ \t]*"?(?:#(?!\d)|%|//).*\n)*')
_MARKDOWN = re.compile(r"^(?:```\w*|\|[-:| ]*---[-:| ]*)$", re.MULTILINE)

# The size of a file is limited, so a cell needs no limit of its own. This is the most that every platform allows.
csv.field_size_limit(2**31 - 1)


def split_rows(name: str, text: str, hits: Hits, *, spaces: bool = True) -> tuple[list[list[str]], list[int], str]:
    """The rows that hold anything, the line on which each starts, and the separator."""
    if "\0" in text:
        raise HwgenError("is not a table", "save it as CSV or .xlsx", Where(name))
    if text.startswith(("```", "|")):  # Pasted from a chat or a Markdown page.
        text = _MARKDOWN.sub("", text)
    if declared := _DECLARED.match(text):
        text = text[declared.end() - 1 :]
    comments, body = _split_comments(text)
    separator = declared[1] if declared else find_separator(body, hits)
    hit_count, run = _fitness(body, separator, hits)
    last_comment = comments.rstrip().rpartition("\n")[2]
    if spaces and not declared and not hit_count and is_spaced(body[:_SAMPLE_CHARACTERS], run):
        separator = SPACES
    rows, lines = _rows(name, "\n" * comments.count("\n") + body, separator)
    header = _commented_header(last_comment, separator, rows, hits)
    if header:
        rows, lines = [header, *rows], [comments.rstrip().count("\n") + 1, *lines]
    if '="' in text:
        rows = [[kept[1] if (kept := _KEPT_AS_TEXT.fullmatch(cell)) else cell for cell in row] for row in rows]
    return rows, lines, separator


def find_separator(text: str, hits: Hits) -> str:
    """The tab, semicolon, comma or bar that brings out most of the expected cells, or else splits most rows."""
    return max(SEPARATORS, key=lambda separator: _fitness(text, separator, hits))


def _fitness(text: str, separator: str, hits: Hits) -> tuple[int, int]:
    """How many expected cells the separator brings out in one row, and how many rows in a row it splits."""
    reader = csv.reader(io.StringIO(text[:_SAMPLE_CHARACTERS]), delimiter=separator)
    try:
        top = list(islice(filter(None, reader), _SAMPLE_ROWS))
    except csv.Error:
        return 0, 0
    runs = [list(run) for is_split, run in groupby(top, lambda row: len(row) > 1) if is_split]
    return max((hits(row) for run in runs for row in run[:_HEADER_REACH]), default=0), max(map(len, runs), default=0)


def _split_comments(text: str) -> tuple[str, str]:
    """The comment lines at the top, which may hold any separator or quotation mark, and the rest."""
    end = found.end() if (found := _COMMENT_LINES.match(text)) else 0
    return (text[:end], text[end:]) if text[end:].strip() else ("", text)


def _commented_header(comment: str, separator: str, rows: list[list[str]], hits: Hits) -> list[str]:
    """The cells of the last comment line if it is really the header, as NumPy's is, or one that starts "% fat"."""
    if not comment or not rows:
        return []
    if separator == SPACES:
        cells = next(iter(spaced_rows(comment.lstrip("#%/ \t"))[0]), [])
    else:
        cells = [cell.strip() for cell in next(csv.reader([comment], delimiter=separator, skipinitialspace=True))]
    if not any(cells[1:]) and len(rows[0]) > 1:
        return []
    if hits(cells) != hits(rows[0]):
        return cells if hits(cells) > hits(rows[0]) else []
    are_numbers = [[bool(readings(cell)) for cell in row] for row in rows[:2]]
    starts_with_data = any(are_numbers[0]) or not (any(are_numbers[-1]) or re.match(r'"?\W+ ', comment))
    return cells if starts_with_data and len(cells) in map(len, rows[:_HEADER_REACH]) else []


def _rows(name: str, text: str, separator: str) -> tuple[list[list[str]], list[int]]:
    if separator == SPACES:
        if text.count("\n") > MAX_ROWS:
            raise _too_long(name)
        return spaced_rows(text)
    try:
        return _split(name, text, separator, strict=True)
    except HwgenError:
        # A stray quote is harmless unless it swallows the lines after it.
        rows, lines = _split(name, text, separator, strict=False)
        if any("\n" in cell for row in rows for cell in row):
            raise
        return rows, lines


def _too_long(name: str) -> HwgenError:
    return HwgenError(f"has more than the limit of {MAX_ROWS:,} rows", "split it", Where(name))


def _split(name: str, text: str, separator: str, *, strict: bool) -> tuple[list[list[str]], list[int]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    rows: list[list[str]] = []
    lines = []
    line = 1
    try:
        for row in reader:
            if any(cells := list(map(str.strip, row))):
                rows.append(cells)
                lines.append(line)
                if len(rows) > MAX_ROWS:
                    raise _too_long(name)
            line = reader.line_num + 1
    except csv.Error:
        raise HwgenError("a quotation mark is never closed", "close or remove the mark", Where(name, line)) from None
    return rows, lines
