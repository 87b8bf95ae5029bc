"""Rows among the data that sum up one group of rows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from hwgen.files.data.footers import has_summary_label
from hwgen.files.data.summary_rows import SLACK, Rows, count_sums, row_note
from hwgen.files.numerals import readings
from hwgen.files.tables import Table

# Words such as "all" and "overall", which may end a table, are too common in ordinary names to count among its rows.
_TOTAL_WORD = re.compile(r"\b(?:(?:sub)?total\w{0,2}|sum|\w*summe|suma|\w*gesamt)\b", re.IGNORECASE)
_SUBTOTAL_WORD = re.compile(r"sub[- ]?total|zwischensumme", re.IGNORECASE)


def without_subtotals(table: Table) -> tuple[Table, list[str]]:
    """Leave out each row that is named as a total and sums the group of rows above it, or else below it.

    The notes say which rows were left out, and which only may be subtotals.
    """
    rows = table.rows
    named = [at for at, row in enumerate(rows) if _TOTAL_WORD.search(" ".join(row)) and any(map(readings, row))]
    if not named:
        return table, []
    edges = [-1, *named, len(rows)]
    groups = [rows[edges[i] + 1 : edges[i + 1]] for i in range(len(edges) - 1)]
    groups[-1] = [row for row in groups[-1] if not has_summary_label(row)]  # Means and the like may end the table.
    if sum(map(_has_data, groups)) < 2:
        return table, []  # A total of the whole table is a footer.
    uses = Counter(_name(rows[at]) for at in named)
    left_out, doubtful = [], []
    for at, above, below in zip(named, groups, groups[1:], strict=False):
        summed = next((group for group in (above, below) if _sums_up(rows[at], group)), None)
        if summed and not _may_be_category(rows[at], summed, uses[_name(rows[at])]):
            left_out.append(at)
        elif _has_data(above) and _has_data(below):
            doubtful.append(at)
    notes = _notes(table, left_out, "is left out, since it only sums up a group of rows")
    notes += _notes(table, doubtful, "is kept as data; delete it if it only sums up other rows")
    kept = sorted({*range(len(rows))} - {*left_out})
    return replace(table, rows=[rows[at] for at in kept], lines=[table.lines[at] for at in kept]), notes


def _has_data(group: Rows) -> bool:
    return any(readings(cell) for row in group for cell in row)


def _name(row: Sequence[str]) -> str:
    return next(cell for cell in row if _TOTAL_WORD.search(cell))


def _sums_up(row: Sequence[str], group: Rows) -> bool:
    """Whether at least half of the row's numbers are the group's sums. The others may be years or rates."""
    numbers = [place for place, cell in enumerate(row) if readings(cell)]
    if len(group) == 1:
        return all(row[place] == group[0][place] for place in numbers)
    return 2 * count_sums(row, group, SLACK) >= len(numbers)


def _may_be_category(row: Sequence[str], group: Rows, uses: int) -> bool:
    """Whether a total is a row like any other, as in a column of Men, Women and Total that a problem picks from."""
    has_gap = any(not cell and above for cell, above in zip(row, group[0], strict=True))
    return uses > 1 and not has_gap and not _SUBTOTAL_WORD.search(_name(row))


def _notes(table: Table, places: list[int], words: str) -> list[str]:
    """Make one note for all of these rows, as a long file may have hundreds."""
    if not places:
        return []
    more = f" (and {len(places) - 1:,} more like it)" if len(places) > 1 else ""
    return [row_note(table, table.lines[places[0]], [_name(table.rows[places[0]])], words + more)]
