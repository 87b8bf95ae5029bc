"""Tables and matrices for a problem's text. Each argument arrives as a `Printed`."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from hwgen.errors import HwgenError, suggest
from hwgen.expressions.exhibits import Cell, Gap, Matrix, Numeral, Printed, PrintedTable, numeral
from hwgen.expressions.function import Trait, function
from hwgen.expressions.library.data import as_written
from hwgen.expressions.library.exhibits.hiding import letters
from hwgen.expressions.precision import NATURAL, Precision
from hwgen.expressions.values import Frame, Value, bare, is_named_matrix, is_text, kind_of, level_name, number, numbers

# About ten pages of figures. More belong in a data file.
MOST_CELLS = 5000

in_text = function("In text")


@in_text
def _printed(value: Value, style: Printed) -> Printed:
    return Printed(value, style.precision, style.p_value, style.columns, style.origins)


def unwrapped(printed: Printed | None, default: Value = None) -> Value:
    """Give an argument's value without its precision."""
    if printed is None:
        return default
    return [unwrapped(item) for item in printed.value] if isinstance(printed.value, tuple) else printed.value


def texts_of(printed: Printed | None) -> list[str]:
    """Give an argument that is one name, or a list of names, as a list of texts."""
    given = unwrapped(printed, [])
    return [level_name(item) for item in (given if isinstance(given, list) else np.atleast_1d(bare(given)).tolist())]


def _check_cells(count: int) -> None:
    if count > MOST_CELLS:
        raise HwgenError(f"can't print over {MOST_CELLS:,} entries", "hand them out under files:")


def cells(printed: Printed) -> tuple[Cell, ...]:
    """The entries of a vector or list as they are printed; a single value gives one."""
    value = bare(printed.value)
    if isinstance(value, Gap | Numeral):
        return (value,)
    if isinstance(value, tuple):
        return tuple(cell for item in value for cell in cells(item if isinstance(item, Printed) else Printed(item)))
    if not isinstance(value, float | bool | str | np.ndarray) or np.ndim(value) > 1:
        raise HwgenError(f"can't print {kind_of(value)} here", "use table(), coef_table() or matrix()")
    _check_cells(np.size(value))
    items: list[Value] = value.tolist() if isinstance(value, np.ndarray) else [value]
    if is_text(value) or (items and isinstance(items[0], bool)):
        return tuple(map(level_name, items))
    style = Printed(None, printed.precision.for_column(items), printed.p_value) if len(items) > 1 else printed
    return tuple(numeral(item, style) for item in items)


@function("In text", context="@files", traits=Trait.BLOCK)
def table(
    files: Mapping[str, Frame],
    data: Printed | None = None,
    /,
    *,
    labels: Printed | None = None,
    across: Printed | None = None,
    caption: Printed | None = None,
    **columns: Printed,
) -> PrintedTable:
    """A table of `data` or a matrix with names, or of named vectors. `labels` renames the columns;
    `across=true` lays each along a row."""
    if data is not None and is_named_matrix(data.value) and not (columns or across):
        return _matrix_table(data, texts_of(labels), unwrapped(caption, ""))
    written = {name: as_written(column.origin() or name, column.value, files) for name, column in columns.items()}
    columns = {name: replace(column, value=written[name]) for name, column in columns.items()}
    if data is not None:
        if not isinstance(data.value, Frame):
            raise HwgenError(f"table can't show {kind_of(data.value)} without a name", "write table(x=x, y=y)")
        own = {
            name: Printed(as_written(data.origin(name) or name, column, files), data.column_precision(name))
            for name, column in data.value.columns.items()
        }
        first = {"Source": Printed(np.array(data.value.row_names))} if data.value.row_names else {}
        columns = {**first, **own, **columns}
    header = texts_of(labels) or [name.replace("_", " ") for name in columns]
    body = [cells(column) for column in columns.values()]
    if len(header) != len(body) or len({len(column) for column in body}) != 1:
        raise HwgenError("a table needs columns of one length, and a label for each")
    _check_cells(len(body) * len(body[0]))
    if unwrapped(across):
        rows = tuple((name, *column) for name, column in zip(header, body, strict=True))
        return PrintedTable((), rows, unwrapped(caption, ""), row_headers=True)
    return PrintedTable(tuple(header), tuple(zip(*body, strict=True)), unwrapped(caption, ""))


def matrix_rows(printed: Printed) -> list[tuple[Cell, ...]]:
    """Give a matrix's rows as they are printed, with the same number of decimals throughout."""
    array = bare(printed.value)
    flat, width = cells(replace(printed, value=array.ravel())), array.shape[1]
    return [flat[start : start + width] for start in range(0, len(flat), width)]


def _matrix_table(printed: Printed, labels: list[str], caption: str) -> PrintedTable:
    """Make a table of a matrix, under the names of its rows and of its columns, if those have any."""
    headings = labels or printed.value.column_names
    if headings and len(headings) != printed.value.array.shape[1]:
        raise HwgenError("a table needs a label for each column", "leave out the column of row names")
    rows = tuple((name, *row) for name, row in zip(printed.value.names, matrix_rows(printed), strict=True))
    return PrintedTable(("", *headings) if headings else (), rows, caption, row_headers=True)


@in_text
def blank(label: Printed | None = None) -> Gap:
    """A gap to fill in, in a sentence or a table: `table(SS=[ssr, blank("A"), sst])`."""
    return Gap(level_name(unwrapped(label, "")))


@in_text
def money(amount: Printed) -> Numeral:
    """Dollars, with the thousands grouped."""
    x = number(amount.value)
    cents = amount.precision == NATURAL and 0 < NATURAL.places(x) < 3
    return Numeral((Precision(decimals=2) if cents else amount.precision).text(x), money=True)


def table_with_gaps(
    corner: str,
    names: tuple[str, ...],
    columns: dict[str, tuple[str, tuple[Cell, ...]]],
    wanted: list[str],
    hide: Printed | None,
    caption: Printed | None,
) -> PrintedTable:
    """Make a table from named rows, and a title and cells for each column.

    Hidden cells become blanks, lettered in the order given.
    """
    for key in {*wanted} - {*columns}:
        raise HwgenError(f'this table has no column "{key}"', suggest(key, columns))
    known = [f"{name}.{key}" for name in names for key in wanted]
    hidden = letters(tuple(texts_of(hide)), known, "this table has no cell")
    gaps = {place: Gap(letter) for place, letter in hidden.items()}
    rows = tuple(
        (name, *(gaps.get(f"{name}.{key}", columns[key][1][i]) for key in wanted)) for i, name in enumerate(names)
    )
    return PrintedTable((corner, *(columns[key][0] for key in wanted)), rows, unwrapped(caption, ""), row_headers=True)


@in_text
def matrix(entries: Printed) -> Matrix:
    """A matrix in brackets; a vector becomes a column."""
    array = numbers(unwrapped(entries) if not isinstance(entries.value, tuple) else np.array(unwrapped(entries)))
    _check_cells(array.size)
    return Matrix(tuple(tuple(numeral(x, entries) for x in row) for row in array.reshape(len(array), -1).tolist()))
