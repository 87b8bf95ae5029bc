"""The cells of a text table, whichever separator it has."""

import csv
import io
import re
from collections.abc import Callable
from itertools import groupby, islice

from hwgen.errors import HwgenError, Where

MAX_ROWS = 1_000_000

_SEPARATORS = "\t;,"  # A tie goes to the first: commas also turn up in names and numbers.
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')


def split_rows(name: str, text: str, hits: Callable[[list[str]], int]) -> tuple[list[list[str]], list[int], str]:
    """The rows that hold anything, the line on which each starts, and the separator.

    `hits` counts the expected headings in a row.
    """
    if "\0" in text:
        raise HwgenError("is not a table", "save it as CSV or .xlsx", Where(name))
    if text.startswith("```"):  # Pasted from a chat or a Markdown page.
        text = re.sub(r"(?m)^```\w*$", "", text)
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        separator = max(_SEPARATORS, key=lambda mark: _fitness(text[:200_000], mark, hits))
    try:
        rows, lines = _split(name, text, separator, strict=True)
    except HwgenError:
        # A stray quote is harmless unless it swallows the lines after it.
        rows, lines = _split(name, text, separator, strict=False)
        if any("\n" in cell for row in rows for cell in row):
            raise
    if '="' in text:
        rows = [[kept[1] if (kept := _KEPT_AS_TEXT.fullmatch(cell)) else cell for cell in row] for row in rows]
    return rows, lines, separator


def _fitness(text: str, separator: str, hits: Callable[[list[str]], int]) -> tuple[int, int]:
    """How many expected headings the separator brings out, and how many rows on end it splits."""
    try:
        top = list(islice(filter(None, csv.reader(io.StringIO(text), delimiter=separator)), 100))
    except csv.Error:
        return 0, 0
    runs = [list(run) for is_split, run in groupby(top, lambda row: len(row) > 1) if is_split]
    return max((hits(row) for run in runs for row in run[:10]), default=0), max(map(len, runs), default=0)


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
                    raise HwgenError(f"has more than the limit of {MAX_ROWS:,} rows", "split it", Where(name))
            line = reader.line_num + 1
    except csv.Error:
        cause = f"a quotation mark is never closed, or a cell has over {csv.field_size_limit():,} characters"
        raise HwgenError(cause, "close or remove the mark", Where(name, line)) from None
    return rows, lines
