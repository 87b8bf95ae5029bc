"""What marks a row as a summary of other rows: its label, and numbers that agree with theirs."""

import math
import re
from collections.abc import Callable, Sequence

from hwgen.files.numerals import MISSING_NUMBER, plain_numbers, readings
from hwgen.files.tables import Table

Rows = Sequence[Sequence[str]]

TOTAL = re.compile(r"\b(?:(?:grand|sub)?total\w{0,2}|sums?|summe|suma|\w*gesamt|overall|all)\b", re.IGNORECASE)
SLACK = 0.005  # A published total is often that of unrounded figures: 99.9 is printed as 100.


def row_label(row: Sequence[str]) -> str:
    """The first cell with words, or else the first with anything."""
    filled = list(filter(None, row))
    return next((cell for cell in filled if not readings(cell) and cell not in MISSING_NUMBER), filled[0])


def row_note(table: Table, line: int, row: Sequence[str], words: str) -> str:
    return f'{table.name}:{line}: the row "{row_label(row)[:60]}" {words}'


def count_sums(row: Sequence[str], others: Rows, slack: float = 1e-9) -> int:
    """How many of the row's numbers are the sum of their column."""

    def is_sum(value: float, column: list[float], cell: str) -> bool:
        # A column of zeros and a single other value proves nothing.
        return sum(map(bool, column)) > 1 and value != 0 and math.isclose(value, sum(column), rel_tol=slack)

    return _count(row, others, is_sum)


def count_matches(row: Sequence[str], others: Rows, statistic: Callable[[list[float]], float]) -> int:
    """How many of the row's numbers are this statistic of their column, to the digits that they show."""

    def matches(value: float, column: list[float], cell: str) -> bool:
        decimals = re.search(r"[.,](\d+)", cell)
        reach = 0.51 * 10.0 ** -len(decimals[1]) if decimals else min(0.5, SLACK * abs(value))
        try:
            return math.isclose(value, statistic(column), abs_tol=reach)
        except OverflowError:
            return False

    return _count(row, others, matches)


def _count(row: Sequence[str], others: Rows, agrees: Callable[[float, list[float], str], bool]) -> int:
    """How many of the row's numbers agree with the rest of their column, under either decimal mark."""
    count = 0
    for place, cell in enumerate(row):
        for mark, value in readings(cell).items():
            column = _numbers([other[place] for other in others], mark)
            if len(column) > 1 and agrees(value, column, cell):
                count += 1
                break
    return count


def _numbers(cells: list[str], mark: str) -> list[float]:
    """The cells that are numbers under this decimal mark."""
    if (mark == "." or "." not in "".join(cells)) and (plain := plain_numbers(cells)) is not None:
        return [value for value in plain if not math.isnan(value)]
    known = {cell: readings(cell) for cell in set(cells)}
    return [known[cell][mark] for cell in cells if mark in known[cell]]
