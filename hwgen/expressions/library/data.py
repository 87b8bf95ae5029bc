"""Tables of data."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from hwgen.errors import HwgenError
from hwgen.expressions.function import Trait, function
from hwgen.expressions.values import (
    Factor,
    Frame,
    Value,
    as_factor,
    bare,
    check_size,
    index,
    kind_of,
    level_name,
    missing,
    numbers,
)
from hwgen.files.data.columns import read_columns

data_function = function("Data")


def read_frame(name: str, content: bytes, *, format_1: bool = False) -> Frame:
    read = read_columns(name, content, format_1=format_1)
    columns = {
        column: np.array(cells if all(type(c) is float for c in cells[:1]) else [cell or "" for cell in cells])
        for column, cells in read.values.items()
    }
    return Frame(dict(columns), faults=dict(read.faults), codes=read.codes, notes=read.notes)


def reading_notes(files: Mapping[str, Value]) -> list[str]:
    """List what an author should know about how a problem's data files were read."""
    return [note for data in files.values() if isinstance(data, Frame) for note in data.notes]


def as_written(name: str, entries: Value, files: Mapping[str, Value]) -> Value:
    """Give a number or a vector as text, if it has codes such as 02173 from a data file's column of this name."""
    if not isinstance(entries, float | np.ndarray) or np.ndim(entries) > 1 or np.asarray(entries).dtype.kind != "f":
        return entries
    for data in files.values():
        if isinstance(data, Frame) and name in data.codes:
            values = np.atleast_1d(entries).tolist()
            if not data.codes[name].keys().isdisjoint(values):
                return np.array([data.codes[name].get(value) or level_name(value) for value in values])
    return entries


def as_frame(value: Value) -> Frame:
    if not isinstance(value, Frame):
        raise HwgenError(f"expected a table of data, but got {kind_of(value)}", "make one with frame(x=x, y=y)")
    return value


@function("Data", context="@files", traits=Trait.DATA_TABLE, elsewhere="read.csv read_csv")
def csv(files: Mapping[str, Frame], file: Value) -> Frame:
    """A data file (CSV or workbook) from the problem's folder or below it."""
    return files[file]


@function("Data", traits=Trait.DATA_TABLE | Trait.NAMES_COLUMNS, elsewhere="data.frame dataframe")
def frame(**columns: Value) -> Frame:
    """A table from named vectors. A single value fills its column."""
    return with_columns(Frame({}), **columns)


@function("Data", traits=Trait.DATA_TABLE | Trait.NAMES_COLUMNS, elsewhere="transform mutate")
def with_columns(data: Value, /, **columns: Value) -> Frame:
    """The table with these columns added or replaced."""
    given = {**as_frame(data).columns, **columns}
    length = max((len(column) for column in given.values() if np.ndim(bare(column))), default=1)
    check_size(length * len(given))
    for name, column in given.items():
        if isinstance(column, float | bool | str):
            given[name] = np.full(length, column)
        elif np.shape(bare(column)) != (length,):
            raise HwgenError(f'column "{name}" is not a vector of {length} entries', "give all columns one length")
        elif not isinstance(column, Factor):
            given[name] = bare(column)
    return Frame(given, faults={name: fault for name, fault in data.faults.items() if name not in columns})


@function("Data", traits=Trait.DATA_TABLE | Trait.KEEPS_PRECISION)
def select(data: Value, *columns: Value) -> Frame:
    """Only these columns: `select(data, "x", "y")`."""
    return Frame({name: as_frame(data).column(name) for name in columns})


@function("Data", traits=Trait.DATA_TABLE | Trait.KEEPS_PRECISION, elsewhere="filter")
def subset(data: Value, condition: Value) -> Value:
    """The rows where the condition holds: `subset(data, data.x > 3)`."""
    if np.shape(bare(condition)) != (len(data),):
        raise HwgenError("the condition needs an entry for each row", "write it as data.x > 3")
    return index(data, numbers(condition) != 0)


@function("Data", traits=Trait.DATA_TABLE | Trait.KEEPS_PRECISION, elsewhere="na.omit dropna")
def drop_missing(data: Value) -> Frame:
    """The rows with no missing value."""
    return as_frame(data).take(~np.logical_or.reduce([missing(column) for column in data.columns.values()]))


@function("Data", elsewhere="as.factor", traits=Trait.TAKES_CATEGORIES)
def factor(x: Value, levels: Value = None) -> Factor:
    """`x` as categories. The first of `levels` is a model's baseline; by default they are in order."""
    found = as_factor(x)
    if levels is None:
        return found
    wanted = tuple(map(level_name, bare(levels).tolist()))
    for level in {*found.array.tolist()} - {"", *wanted}:
        raise HwgenError(f'"{level}" is in the data but not among the levels', "list every category")
    return Factor(found.array, wanted)


@data_function
def cut(x: Value, breaks: Value, labels: Value = None) -> Factor:
    """Numbers to categories, as in R: each runs from above one break up to and including the next."""
    edges = numbers(breaks)
    spans = [f"({low:g},{high:g}]" for low, high in pairwise(edges)]
    levels = spans if labels is None else list(map(level_name, bare(labels).tolist()))
    if len(levels) != len(spans) or (np.diff(edges) <= 0).any():
        raise HwgenError("cut needs rising breaks, and one label fewer than breaks", "include both outer ends")
    return Factor(np.array(["", *levels, ""])[np.searchsorted(edges, np.atleast_1d(numbers(x)))], tuple(levels))
