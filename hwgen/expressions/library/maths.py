"""Arithmetic functions, and ways to make and rearrange vectors."""

import math
from collections.abc import Callable
from functools import reduce

import numpy as np

from hwgen.errors import HwgenError, UndefinedError
from hwgen.expressions.function import Trait, function
from hwgen.expressions.operators import like
from hwgen.expressions.precision import Precision
from hwgen.expressions.rounding import rounded
from hwgen.expressions.values import (
    Factor,
    Named,
    Value,
    Vector,
    bare,
    check_size,
    index,
    is_text,
    kind_of,
    number,
    numbers,
    whole,
)

maths = function("Maths")


def _elementwise(
    name: str, apply: Callable[[Value], Value], doc: str, traits: Trait = Trait.NONE, elsewhere: str = ""
) -> None:
    """Register a function that works on each entry of its argument."""

    def run(x: Value) -> Value:
        return float(apply(x)) if type(x) is float else like(apply(numbers(x)), x)

    run.__doc__ = doc
    function("Maths", name, traits=traits, elsewhere=elsewhere)(run)


_elementwise("abs", np.abs, "The size, without the sign.", Trait.KEEPS_PRECISION)
_elementwise("sqrt", np.sqrt, "The square root.")
_elementwise("exp", np.exp, "e to the power `x`.")
_elementwise("log10", np.log10, "The logarithm to base 10.")
_elementwise("log2", np.log2, "The logarithm to base 2.")
_elementwise("sign", np.sign, "-1, 0 or 1.")
_elementwise("sin", np.sin, "The sine, of radians.")
_elementwise("cos", np.cos, "The cosine, of radians.")
# Rounding first keeps ceil(0.07 * 100) at 7.
_elementwise("floor", lambda x: np.floor(np.round(x, 9)), "The whole number at or below `x`.")
_elementwise("ceil", lambda x: np.ceil(np.round(x, 9)), "The whole number at or above `x`.", elsewhere="ceiling")


@function("Maths", elsewhere="ln")
def log(x: Value, base: Value = None) -> Value:
    """The natural logarithm, unless a base is given."""
    return like(np.log(numbers(x)) / (1.0 if base is None else np.log(number(base))), x)


@function("Maths", traits=Trait.ROUNDS_TO_DECIMALS)
def round_(x: Value, decimals: Value = 0) -> Value:
    """Halves go away from zero. `round(x, -3)` gives thousands."""
    if is_text(x):
        raise HwgenError("can't round text")
    return rounded(x, Precision(decimals=whole(decimals)))


@function("Maths", traits=Trait.ROUNDS_TO_FIGURES)
def signif(x: Value, digits: Value) -> Value:
    """Round to significant figures."""
    return rounded(x, Precision(digits=whole(digits)))


def as_matrix(x: Value) -> Vector:
    if numbers(x).ndim != 2:
        raise HwgenError(f"expected a matrix, but got {kind_of(x)}", "write it as [[1, 2], [3, 4]]")
    return numbers(x)


def complete(x: Value) -> Vector:
    """The numbers of a vector that must not be empty or have a missing value."""
    if np.isnan(array := filled(x)).any():
        raise UndefinedError("the data have a missing value", "leave it out with drop_missing()")
    return array


def filled(x: Value) -> Vector:
    """The numbers of a vector that must not be empty."""
    array = numbers(x)
    if not array.size:
        raise UndefinedError("the vector is empty")
    return array


@function("Maths", traits=Trait.KEEPS_PRECISION | Trait.REDUCES, elsewhere="pmin minimum")
def min_(x: Value, *more: Value) -> Value:
    """The least entry of a vector; of several arguments, the least at each position."""
    return reduce(np.minimum, map(numbers, more), numbers(x)) if more else filled(x).min()


@function("Maths", traits=Trait.KEEPS_PRECISION | Trait.REDUCES, elsewhere="pmax maximum")
def max_(x: Value, *more: Value) -> Value:
    """The greatest, as for `min`."""
    return reduce(np.maximum, map(numbers, more), numbers(x)) if more else filled(x).max()


@function("Maths", traits=Trait.KEEPS_PRECISION | Trait.KEEPS_ROUNDING)
def clip(x: Value, low: Value, high: Value) -> Value:
    """`x`, held between `low` and `high`."""
    return np.minimum(np.maximum(numbers(x), numbers(low)), numbers(high))


@function("Maths", traits=Trait.REDUCES, elsewhere="countif")
def sum_(x: Value) -> Value:
    """The total; of comparisons, how many are true."""
    return numbers(x).sum()


@function("Maths", traits=Trait.REDUCES, elsewhere="length nrow count size")
def len_(x: Value) -> Value:
    """The number of entries or rows."""
    return len(x)


@maths
def all_(x: Value) -> Value:
    """Whether every entry is true."""
    return numbers(x).all()


@maths
def any_(x: Value) -> Value:
    """Whether some entry is true."""
    return numbers(x).any()


@function("Maths", elsewhere="which.max")
def argmax(x: Value) -> Value:
    """The position of the greatest entry, from 0."""
    return filled(x).argmax()


@function("Maths", elsewhere="which.min")
def argmin(x: Value) -> Value:
    """The position of the least entry, from 0."""
    return filled(x).argmin()


@function("Maths", traits=Trait.KEEPS_PRECISION | Trait.KEEPS_ROUNDING, elsewhere="sorted order")
def sort(x: Value, by: Value = None) -> Value:
    """A vector in rising order; a vector or table in the rising order of `by`."""
    if by is None and isinstance(x, np.ndarray) and x.ndim == 1:
        return np.sort(x)
    return index(x, np.argsort(bare(x if by is None else by), kind="stable").astype(float))


@function("Maths", traits=Trait.KEEPS_PRECISION | Trait.KEEPS_ROUNDING, elsewhere="rev flip reversed")
def reverse(x: Value) -> Value:
    """The entries or rows, last first."""
    return index(x, slice(None, None, -1))


@function("Maths", elsewhere="rankdata rank.avg")
def rank(x: Value) -> Value:
    """Each entry's place in rising order, from 1. Tied entries share the average of their places."""
    data = complete(x)
    ordered = np.sort(data.ravel())
    return like((np.searchsorted(ordered, data, "left") + np.searchsorted(ordered, data, "right") + 1) / 2, x)


@maths
def cumsum(x: Value) -> Value:
    """The running totals."""
    return like(np.cumsum(numbers(x)), x)


@maths
def diff(x: Value) -> Value:
    """Each entry minus the one before it."""
    return np.diff(numbers(x))


@function("Maths", traits=Trait.REDUCES, elsewhere="product")
def prod(x: Value) -> Value:
    """The product of the entries."""
    return numbers(x).prod()


@maths
def unique(x: Value) -> Value:
    """The distinct entries, in order."""
    return np.unique(bare(x))


@function("Maths", elsewhere="range arange")
def seq(first: Value, last: Value, step: Value = 1) -> Value:
    """`first`, `first + step`, ... up to and including `last`."""
    count = max(0, math.floor((number(last) - number(first)) / number(step) + 1e-9) + 1)
    check_size(count)
    return np.round(first + step * np.arange(count, dtype=float), 12)


@function("Maths", elsewhere="rep")
def repeat(x: Value, times: Value) -> Value:
    """Each entry that many times; `times` may be a vector."""
    check_size(np.broadcast_to(numbers(times), np.shape(np.atleast_1d(bare(x)))).sum())
    return np.repeat(bare(x), numbers(times).astype(int))


@function("Maths", elsewhere="c append concatenate")
def concat(*pieces: Value) -> Value:
    """Numbers and vectors, end to end."""
    check_size(sum(np.size(bare(piece)) for piece in pieces))
    texts = all(map(is_text, pieces))
    return np.concatenate([np.atleast_1d(bare(piece) if texts else numbers(piece)) for piece in pieces])


@function("Maths", elsewhere="ifelse")
def where(condition: Value, if_true: Value, if_false: Value) -> Value:
    """Entry by entry, `if_true` where the condition holds and `if_false` elsewhere."""
    sides = map(bare if is_text(if_true) and is_text(if_false) else numbers, (if_true, if_false))
    arrays = [numbers(condition) != 0, *sides]
    check_size(math.prod(np.broadcast_shapes(*map(np.shape, arrays))))
    return np.where(arrays[0], arrays[1], arrays[2])


@function("Maths", traits=Trait.ONLY_LABELS, elsewhere="setnames")
def named(labels: Value, x: Value, columns: Value = None) -> Value:
    """A vector whose entries can be picked by name, as a model's coefficients can; or a matrix, with `columns`."""
    if not is_text(labels) or len(labels) != len(x):
        raise HwgenError("named needs one name in quotes for each number")
    if columns is None:
        return Named(tuple(bare(labels).tolist()), numbers(x))
    if not is_text(columns) or len(columns) != as_matrix(x).shape[1]:
        raise HwgenError("named needs one name in quotes for each column")
    return Named(tuple(bare(labels).tolist()), numbers(x), tuple(bare(columns).tolist()))


@function("Maths", elsewhere="levels colnames")
def names(x: Value) -> Value:
    """The names of a vector's entries, a table's columns or a factor's categories."""
    return np.array(x.names if isinstance(x, Named) else x.levels if isinstance(x, Factor) else list(x.columns))


@function("Maths", "I")
def identity(x: Value) -> Value:
    """`x` itself. In a formula it marks arithmetic: `I(x^2)`."""
    return x


@maths
def _all_chosen(options: Value, conditions: Value) -> Value:
    """The options whose conditions hold."""
    if not isinstance(conditions, np.ndarray) or conditions.ndim != 1 or conditions.dtype.kind == "U":
        raise HwgenError("each option's `when` must be true or false")
    return tuple(name for name, holds in zip(options, conditions.tolist(), strict=True) if holds)


@maths
def _one_chosen(options: Value, conditions: Value) -> Value:
    """The one option whose condition holds."""
    chosen = _all_chosen(options, conditions)
    if len(chosen) != 1:
        cause = f"{' and '.join(chosen)} are right together" if chosen else "no option is right"
        raise UndefinedError(cause, "make the `when` of exactly one option true, or use kind: select-all")
    return chosen[0]


@maths
def _around(center: Value, margin: Value) -> Value:
    """The interval from `center - margin` to `center + margin`."""
    middle, half = number(center), number(margin)
    return np.array([middle - half, middle + half])
