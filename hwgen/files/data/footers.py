"""Rows of a data file that are not data: totals, means and the like, units, and notes below the table."""

import re
import statistics
from collections.abc import Callable, Sequence
from dataclasses import replace

from hwgen.files.data.summary_rows import SLACK, TOTAL, Rows, count_matches, count_sums, row_label, row_note
from hwgen.files.numerals import MISSING_NUMBER, readings
from hwgen.files.tables import Table, heading_key

_STATISTICS: dict[str, Callable[[list[float]], float]] = {
    r"\b(?:means?|averages?|avg|mittelwert|moyenne|promedio)\b": statistics.fmean,
    r"\bmedian\b": statistics.median,
    r"\b(?:sd|std|stdev|st\.? ?dev|standard deviation)\b": statistics.stdev,
    r"\bmin(?:imum)?\b": min,
    r"\bmax(?:imum)?\b": max,
    r"^(?:count|n)$": len,
}
_NOTE = re.compile(r"[*#†]|(?i:notes?|sources?)\b|\w+: ")
_UNIT = re.compile(r"\(.*\)|\[.*\]")
# With fewer rows or columns than these, an ordinary row is too likely to be the sum by chance, as 3 is of 1 and 2.
_ROWS_FOR_PROOF, _COLUMNS_FOR_PROOF = 4, 2
_MOST_SUMMARIES = 8  # A total and one row for each statistic, with room to spare.
_FORMAT_1_LABELS = frozenset({"total", "totals", "grandtotal", "sum", "mean", "average", "summe", "gesamt"})


def without_footers(table: Table, *, format_1: bool = False) -> tuple[Table, list[str]]:
    """The table's rows of data, and a note on each row that was left out or that may not be data."""
    rows, lines = list(table.rows), list(table.lines)
    notes: list[str] = []

    def note(index: int, words: str) -> None:
        notes.insert(0, row_note(table, lines[index], rows[index], words))

    while len(rows) > 1:
        if _is_note(rows[-1], is_apart=lines[-1] > lines[-2] + 1):
            note(-1, "is left out, as a note below the table")
        elif _was_summary(rows) if format_1 else _is_summary(rows):
            note(-1, "is left out, since it only sums up the other rows")
        else:
            break
        del rows[-1], lines[-1]
    if not format_1 and len(rows) > 1 and _holds_units(rows[0], rows[1]):
        note(0, "is left out, since it gives the units")
        del rows[0], lines[0]
    if not format_1 and len(rows) > 2:
        if TOTAL.search(row_label(rows[0])) and count_sums(rows[0], rows[1:], SLACK):
            note(0, "is left out, since it only sums up the other rows")
            del rows[0], lines[0]
        elif _may_be_summary(rows):
            note(-1, "is kept as data; delete it if it only sums up the other rows")
    return replace(table, rows=rows, lines=lines), notes


def _is_note(row: Sequence[str], *, is_apart: bool) -> bool:
    first = row[0]
    if any(row[1:]) or readings(first) or first in MISSING_NUMBER:
        return False
    is_prose = len(first.split()) > 3 or bool(_NOTE.match(first))
    return is_prose and is_apart if len(row) == 1 else is_prose or is_apart


def _holds_units(row: Sequence[str], below: Sequence[str]) -> bool:
    """Whether a row has nothing but texts such as (kg), [cm] or -, over a row with numbers."""
    in_brackets = [bool(_UNIT.fullmatch(cell)) and not readings(cell) for cell in row if cell not in MISSING_NUMBER]
    return bool(in_brackets) and all(in_brackets) and any(map(readings, below))


def _statistic(row: Sequence[str]) -> Callable[[list[float]], float] | None:
    label = row_label(row).lower()
    return next((function for words, function in _STATISTICS.items() if re.search(words, label)), None)


def has_summary_label(row: Sequence[str]) -> bool:
    """Whether a row is named as a total or as a statistic."""
    return bool(TOTAL.search(row_label(row)) or _statistic(row))


def _is_summary(rows: Rows) -> bool:
    """Whether the last row's numbers are the totals of the rows above, or the statistic that its label names."""
    row, above = rows[-1], rows[:-1]
    numbers = sum(bool(readings(cell)) for cell in row)
    if not has_summary_label(row):
        if not row[0] and len(above) > 1 and all(other[0] for other in above):
            return 0 < numbers == count_sums(row, above)
        is_named = not readings(row_label(row)) and len(above) >= _ROWS_FOR_PROOF
        return is_named and count_sums(row, above) >= max(_COLUMNS_FOR_PROOF, numbers / 2)
    if any(row_label(row) in other for other in above):
        return False
    statistic = _statistic(row)
    # The rows just above may be summaries too, or data with such a name as "Average".
    for _ in range(_MOST_SUMMARIES):
        if TOTAL.search(row_label(row)) and count_sums(row, above, SLACK):
            return True
        if 0 < numbers == count_matches(row, above, statistic or statistics.fmean):
            return True
        if not above or not has_summary_label(above[-1]):
            break
        above = above[:-1]
    return False


def _may_be_summary(rows: Rows) -> bool:
    row, above = rows[-1], rows[:-1]
    if has_summary_label(row):
        return not any(row_label(row) in other for other in above)
    return not readings(row_label(row)) and len(above) >= _ROWS_FOR_PROOF and count_sums(row, above) > 0


def _was_summary(rows: Rows) -> bool:
    """Format 1's rule, which trusted a label alone."""
    row, above = rows[-1], rows[:-1]
    first = next(filter(None, row))
    if readings(first) or first in MISSING_NUMBER:
        is_labelled = len(above) > 1 and all(other[0] for other in above)
        return not row[0] and is_labelled and count_sums(row, above) == sum(map(bool, row))
    return heading_key(first) in _FORMAT_1_LABELS and all(other[row.index(first)] != first for other in above)
