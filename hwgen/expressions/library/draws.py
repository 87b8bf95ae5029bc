"""Random draws. Each takes the stream of the value that is being drawn."""

from __future__ import annotations

import math

import numpy as np

from hwgen.errors import HwgenError, UndefinedError
from hwgen.expressions.function import Trait, function
from hwgen.expressions.values import Frame, Value, bare, check_size, gather, index, numbers, whole

draw = function("Draws", context="@random")


def _shape(size: Value) -> tuple[int, ...] | None:
    if size is None:
        return None
    shape = tuple(map(whole, numbers(size).ravel().tolist()))
    check_size(math.prod(shape))
    return shape


def _ends(low: Value, high: Value) -> tuple[Value, Value]:
    if type(low) is float and type(high) is float and low <= high:
        return low, high
    if (numbers(low) > numbers(high)).any():
        raise UndefinedError("the low end of a draw is above its high end", "swap them")
    return numbers(low), numbers(high)


@function("Draws", context="@random", elsewhere="runif rand")
def uniform(random: np.random.Generator, low: Value, high: Value, size: Value = None) -> Value:
    """Any number between `low` and `high`. `size=8` gives a vector, and `size=[5, 8]` a matrix."""
    return random.uniform(*_ends(low, high), _shape(size))


@function("Draws", context="@random", elsewhere="rnorm norm.rvs")
def normal(random: np.random.Generator, mean: Value, sd: Value, size: Value = None) -> Value:
    """A normal draw; one for each entry where `mean` or `sd` is a vector."""
    if (numbers(sd) < 0).any():
        raise UndefinedError("the sd of a draw is negative", "use abs()")
    return random.normal(numbers(mean), numbers(sd), _shape(size))


@function("Draws", context="@random", elsewhere="randint randbetween sample.int")
def integer(random: np.random.Generator, low: Value, high: Value, size: Value = None) -> Value:
    """A whole number, with both ends included."""
    low, high = _ends(np.ceil(numbers(low)), np.floor(numbers(high)))
    return random.integers(low.astype(int), high.astype(int), _shape(size), endpoint=True)


@function("Draws", context="@random", elsewhere="choice")
def pick(random: np.random.Generator, *choices: Value, size: Value = None, weights: Value = None) -> Value:
    """One of the choices, or one entry of a single vector. With `size`, that many, with replacement."""
    if not choices:
        raise HwgenError("pick has nothing to pick from", "write pick(a, b, ...)")
    pool = choices[0] if len(choices) == 1 and np.ndim(bare(choices[0])) else choices
    chances = None if weights is None else numbers(weights) / numbers(weights).sum()
    if size is None:
        return index(pool, float(random.choice(len(pool), p=chances)))
    items = gather(list(pool)) if isinstance(pool, tuple) else bare(pool)
    check_size(math.prod(_shape(size) or ()) * np.size(items[0]))
    return items[random.choice(len(pool), _shape(size), p=chances)]


@function("Draws", context="@random", traits=Trait.KEEPS_PRECISION)
def sample(random: np.random.Generator, data: Value, n: Value, replace: Value = False) -> Value:
    """`n` rows of a table or entries of a vector, in random order."""
    if whole(n) > len(data) and not replace:
        raise HwgenError(f"can't sample {whole(n)} from {len(data)} rows", "take fewer, or add replace=true")
    check_size(whole(n) * (len(data.columns) if isinstance(data, Frame) else 1))
    return index(data, random.choice(len(data), whole(n), replace=bool(replace)).astype(float))
