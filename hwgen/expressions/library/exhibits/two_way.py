"""A two-way table with its margins."""

from decimal import Decimal

import numpy as np

from hwgen.errors import HwgenError
from hwgen.expressions.exhibits import Cell, Numeral, Printed, PrintedTable
from hwgen.expressions.function import Trait, function
from hwgen.expressions.library.exhibits.tables import cells, matrix_rows, table_with_gaps, texts_of, unwrapped
from hwgen.expressions.values import Named, bare


def _entries(counts: Printed) -> list[tuple[Cell, ...]]:
    """Give the rows as they are printed, whether they were written out as lists or come from a matrix."""
    if isinstance(counts.value, tuple):
        return [cells(row) for row in counts.value]
    return matrix_rows(counts) if np.ndim(bare(counts.value)) == 2 else []


def _total(entries: tuple[Cell, ...]) -> Numeral:
    """Add the entries as they are printed, so that a student's own sum agrees with the margin."""
    return Numeral(f"{sum(Decimal(entry.text) for entry in entries if isinstance(entry, Numeral)):f}")


@function("In text", traits=Trait.BLOCK, elsewhere="addmargins")
def two_way_table(
    counts: Printed,
    rows: Printed | None = None,
    columns: Printed | None = None,
    *,
    corner: Printed | None = None,
    margins: Printed | None = None,
    hide: Printed | None = None,
    caption: Printed | None = None,
) -> PrintedTable:
    """A matrix or a `cross_table`, with totals unless `margins=false`. `corner` heads the row names;
    `hide=["Cat.Yes", "Total.No"]` blanks cells."""
    body, row_names, column_names = _entries(counts), texts_of(rows), texts_of(columns)
    if isinstance(counts.value, Named):
        row_names = row_names or list(counts.value.names)
        column_names = column_names or list(counts.value.column_names)
    if not body or len(body) != len(row_names) or any(len(row) != len(column_names) for row in body):
        mend = 'write two_way_table([[12, 5], [7, 14]], ["Cat", "Dog"], ["Yes", "No"])'
        raise HwgenError("a two-way table needs a matrix, with a name for each row and column", mend)
    if not all(
        isinstance(entry, Numeral) and entry.text[-1:].isdigit() and entry.text[0] != "<"
        for row in body
        for entry in row
    ):
        raise HwgenError("a two-way table holds only numbers", 'blank a cell with hide=["row.column"]')
    if unwrapped(margins, True):
        body = [(*row, _total(row)) for row in body]
        body.append(tuple(map(_total, zip(*body, strict=True))))
        row_names, column_names = [*row_names, "Total"], [*column_names, "Total"]
    if len(set(row_names)) < len(row_names) or len(set(column_names)) < len(column_names):
        raise HwgenError("two rows or two columns have the same name", "rename one; the totals are added for you")
    figures = {name: (name, column) for name, column in zip(column_names, zip(*body, strict=True), strict=True)}
    return table_with_gaps(unwrapped(corner, "Group"), tuple(row_names), figures, column_names, hide, caption)
