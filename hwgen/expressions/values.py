"""The kinds of value beyond numbers, text and arrays. Every number is a float, so that no power grows without end."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hwgen.errors import DuplicateColumnError, HwgenError, UndefinedError, suggest

Value = Any
Vector = NDArray[Any]

# 40 MB of numbers: more than any homework needs, and a slip such as seq(1, 1e12) is refused at once.
MOST_ELEMENTS = 5_000_000


@dataclass(frozen=True, eq=False)
class Named:
    """Numbers with names, such as a model's coefficients. A name may also have a row of numbers."""

    names: tuple[str, ...]
    array: Vector
    column_names: tuple[str, ...] = ()
    """Of a two-way table, whose `names` are those of its rows."""

    def __len__(self) -> int:
        return len(self.names)


@dataclass(frozen=True, eq=False)
class Factor:
    """Categories in a chosen order; the first is a model's baseline. A missing one is the empty text."""

    array: Vector
    levels: tuple[str, ...]

    def __len__(self) -> int:
        return len(self.array)


@dataclass(frozen=True, eq=False)
class Frame:
    columns: dict[str, Vector | Factor]
    row_names: tuple[str, ...] = ()
    faults: dict[str, HwgenError] = field(default_factory=dict)
    """Columns of a data file that could not be read. They matter only if they are used."""
    codes: dict[str, dict[float, str]] = field(default_factory=dict)
    """How a data file writes numbers such as 02173, by column. Only the table read from the file has these."""
    notes: tuple[str, ...] = ()
    """What the instructor should know about how a data file was read."""

    def __len__(self) -> int:
        return len(next(iter(self.columns.values()), ()))

    def column(self, name: str) -> Vector | Factor:
        if name in self.faults:
            raise self.faults[name]
        if name not in self.columns:
            raise HwgenError(f'no column named "{name}"', suggest(name, [*self.columns, *self.row_names]))
        return self.columns[name]

    def as_categories(self, names: Collection[str]) -> Frame:
        """The table with these columns taken as they were typed, though they mix numbers and text, as 1, 2, 3+ do."""
        excused = {name for name in names if not isinstance(self.faults.get(name), DuplicateColumnError)}
        return replace(self, faults={name: fault for name, fault in self.faults.items() if name not in excused})

    def take(self, rows: Vector | slice) -> Frame:
        return Frame({name: take(column, rows) for name, column in self.columns.items()}, faults=self.faults)


def take(column: Vector | Factor, rows: Vector | slice) -> Vector | Factor:
    return Factor(column.array[rows], column.levels) if isinstance(column, Factor) else column[rows]


def plain(value: Value) -> Value:
    """A result from NumPy in the language's own terms."""
    if type(value) is np.float64:
        return float(value)
    if isinstance(value, np.ndarray):
        if value.dtype.kind == "O":
            raise HwgenError("a vector can hold only numbers or text")
        if value.ndim:
            return value.astype(float) if value.dtype.kind in "iu" else value
        value = value[()]
    if isinstance(value, np.generic):
        value = value.item()
    return float(value) if type(value) is int else value


def bare(value: Value) -> Value:
    """The value without its names or its order of categories."""
    return value.array if type(value) is Named or type(value) is Factor else value


def is_named_matrix(value: Value) -> bool:
    return isinstance(value, Named) and value.array.ndim == 2


def is_text(value: Value) -> bool:
    value = bare(value)
    return isinstance(value, str) or (isinstance(value, np.ndarray) and value.dtype.kind == "U")


def kind_of(value: Value) -> str:
    if isinstance(value, np.ndarray | Named | Factor):
        return "a matrix" if bare(value).ndim > 1 else "a vector of text" if is_text(value) else "a vector"
    kinds = {float: "a number", bool: "true or false", str: "text", tuple: "a mixed list", Frame: "a table of data"}
    return kinds.get(type(value), f"a {type(value).__name__.lower()}")


def numbers(value: Value) -> NDArray[np.float64]:
    """The value as an array of floats; anything else is refused."""
    if type(value) is float or (type(value) is np.ndarray and value.dtype.kind == "f"):
        return np.asarray(value)
    if not isinstance(bare(value), float | int | np.ndarray) or is_text(value):
        raise HwgenError(f"expected numbers, but got {kind_of(value)}")
    return np.asarray(bare(value), dtype=float)


def number(value: Value) -> float:
    if type(value) is float:
        return value
    if not isinstance(value, float | int):
        raise HwgenError(f"expected one number, but got {kind_of(value)}", 'pick one out, as in [0] or ["x"]')
    return float(value)


def whole(value: Value) -> int:
    if type(value) is float and value.is_integer():
        return int(value)
    x = number(value)
    if abs(x - round(x)) > 1e-9:
        raise HwgenError(f"expected a whole number, but got {x:g}", "round it")
    return round(x)


def check_size(count: float) -> None:
    if not 0 <= count <= MOST_ELEMENTS:
        raise HwgenError(f"a vector or table can't have {count:,.0f} entries", f"the limit is {MOST_ELEMENTS:,}")


def gather(items: list[Value]) -> Value:
    """The value of `[a, b, ...]`: a vector or matrix where the items are alike."""
    kinds = {type(item) for item in items}
    if kinds <= {float, bool} or kinds == {str}:
        return np.array(items)
    if kinds <= {np.ndarray, Named} and len({(bare(item).shape, is_text(item)) for item in items}) == 1:
        check_size(len(items) * bare(items[0]).size)
        return np.array([bare(item) for item in items])
    return tuple(items)


def level_name(value: Value) -> str:
    """A value as the name of a category, spelt as R does; a missing one is the empty text."""
    if isinstance(value, bool):
        return str(value).upper()
    return value if isinstance(value, str) else "" if value != value else f"{value:.15g}"


def as_factor(value: Value) -> Factor:
    """Categories in R's order: numbers by size, text by the alphabet."""
    if isinstance(value, Factor):
        return value
    distinct, codes = np.unique(np.atleast_1d(bare(value)), return_inverse=True)
    names = [level_name(item) for item in distinct.tolist()]
    levels = sorted(names, key=lambda name: (name.casefold(), name.swapcase())) if is_text(value) else names
    return Factor(np.array(names, dtype=str)[codes], tuple(filter(None, levels)))


def missing(column: Vector | Factor) -> Vector:
    """Which entries of a column are missing."""
    return np.asarray(bare(column) == "" if is_text(column) else np.isnan(bare(column)))


def index(value: Value, position: Value) -> Value:
    """`value[position]`, and `value.position`."""
    if isinstance(position, str):
        return _by_name(value, position)
    if not isinstance(value, (np.ndarray, Named, Factor, Frame, tuple)):
        raise HwgenError(f"{kind_of(value)} has no entries to pick from")
    if type(position) is not float and _is_many(position):
        rows = position if isinstance(position, slice) else _positions(bare(position), len(value))
        if isinstance(value, Named):
            return Named(tuple(np.array(value.names)[rows].tolist()), value.array[rows], value.column_names)
        return value.take(rows) if isinstance(value, Frame) else take(value, rows)  # type: ignore[arg-type]
    at = whole(position)
    if not -len(value) <= at < len(value):
        raise UndefinedError(f"there is no entry {at} among {len(value)}", "positions count from 0")
    return _entry(value, at)


def _entry(value: Value, at: int) -> Value:
    if type(value) is Named:
        return Named(value.column_names, value.array[at]) if value.column_names else plain(value.array[at])
    return value.take(np.array([at])) if type(value) is Frame else plain(bare(value)[at])


def _positions(array: Value, length: int) -> Vector:
    if not isinstance(array, np.ndarray):
        raise HwgenError("positions must be all numbers, or all true or false")
    if array.dtype.kind == "b":
        return array
    if (numbers(array) % 1).any() or (array >= length).any() or (array < -length).any():
        raise UndefinedError(f"a position is not a whole number below {length}", "positions count from 0")
    return array.astype(int)


def cell(value: Value, row: Value, column: Value) -> Value:
    """`value[row, column]`. Of a vector, which has no columns, it gives those two entries."""
    if isinstance(value, Frame):
        if not isinstance(column, str):
            raise HwgenError("a table's column is picked by its name", 'write data[0, "x"], or data[[0, 1]] for rows')
        return index(index(value, column), row)
    if np.ndim(bare(value)) < 2:
        if isinstance(row, slice) or isinstance(column, slice):
            raise HwgenError(f"{kind_of(value)} has no columns")
        return index(value, gather([row, column]))
    picked = index(value, row)
    if np.ndim(bare(picked)) < np.ndim(bare(value)):
        return index(picked, column)
    return transposed(index(transposed(picked), column)) if _is_many(column) else _column(picked, column)


def _is_many(position: Value) -> bool:
    return isinstance(position, slice) or bool(np.ndim(bare(position)))


def _column(matrix: Value, column: Value) -> Value:
    entries = index(transposed(matrix), column)
    return Named(matrix.names, bare(entries)) if isinstance(matrix, Named) else entries


def transposed(matrix: Value) -> Value:
    """Rows for columns. A matrix keeps its names if it has them both ways."""
    if isinstance(matrix, Named) and matrix.column_names:
        return Named(matrix.column_names, matrix.array.T, matrix.names)
    return np.transpose(bare(matrix))


def _position_of(name: str, names: tuple[str, ...]) -> int:
    """Where a name stands. Spaces don't matter, so that "I(x ^ 2)" finds "I(x^2)"."""
    if name in names:
        return names.index(name)
    squeezed = [known.replace(" ", "") for known in names]
    if name.replace(" ", "") not in squeezed:
        raise HwgenError(f'no entry named "{name}"', suggest(name, names))
    return squeezed.index(name.replace(" ", ""))


def _by_name(value: Value, name: str) -> Value:
    if isinstance(value, Named):
        return _entry(value, _position_of(name, value.names))
    if not isinstance(value, Frame):
        raise HwgenError(f'{kind_of(value)} has no entry named "{name}"', "use a function on it, such as coef(model)")
    if name in value.row_names and name not in value.columns:
        row = value.row_names.index(name)
        return Named(tuple(value.columns), np.array([bare(column)[row] for column in value.columns.values()]))
    return Named(value.row_names, bare(value.column(name))) if value.row_names else value.column(name)
