"""The accepted range of each number in an answer."""

import math
from contextlib import suppress
from decimal import Decimal

import numpy as np

from hwgen.errors import UndefinedError
from hwgen.expressions.precision import magnitude, round_to
from hwgen.expressions.values import Value, bare, is_text, kind_of
from hwgen.spec.problem import Part, Step
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key, Range, merged

_GRID = 2
"""A range's ends have this many more places than the answer."""
_MOST_FIGURES = 12
"""Arithmetic on floats is good to about this many, so no answer is held to more, whatever decimals are asked."""


def ends_of(part: Part, step: Step, value: Value) -> tuple[float, ...]:
    """The numbers of an answer, lowest first."""
    if type(value) is float and part.number_count == 1:
        return (value,)
    array = bare(value)
    if not isinstance(array, np.ndarray) or is_text(array) or array.size != part.number_count:
        wanted = "a pair of numbers" if part.number_count == 2 else "one number"
        mend = "write [low, high]" if part.number_count == 2 else 'pick one out, as in [0] or ["x"], or change the kind'
        raise step.expression.error(f"the answer must be {wanted}, but it is {kind_of(value)}", mend)
    ends = tuple(sorted(array.astype(float).ravel().tolist()))
    if not all(map(math.isfinite, ends)):
        raise step.expression.error("the answer is not finite", "look for a missing value", kind=UndefinedError)
    return ends


def numeric_key(part: Part, fair: FairValues) -> Key:
    """Work out a part's exact answer, and its ranges by every method."""
    usual, *others = fair.by_each_method(part.name)
    key = one_method_key(part, usual)
    methods = [key.ranges]
    for other in others:
        with suppress(UndefinedError):  # This method has no result for these numbers.
            methods.append(one_method_key(part, other).ranges)
    ranges, *other_ranges = merged(methods)
    return Key(key.exact, ranges, other_ranges=tuple(other_ranges))


def one_method_key(part: Part, fair: FairValues) -> Key:
    step = fair.problem.steps[part.name]
    if part.tolerance and not (fair.own or fair.swaps):
        fair.outcomes(part.name)  # It checks the entries of `also`.
        listed = (way(fair.values) for way in step.also if way not in step.other_ways)
        outcomes = [fair.nominal(part.name), *listed]
    else:
        outcomes = (fair.strictly if part.is_whole else fair).outcomes(part.name)
    ends = [ends_of(part, step, outcome) for outcome in outcomes]
    return Key(ends[0], tuple(accepted_range(part, min(each), max(each)) for each in zip(*ends, strict=True)))


def accepted_range(part: Part, least: float, most: float) -> Range:
    """Widen the least and the greatest fair result to the answers that they may be typed as."""
    if part.is_whole:
        return Range(Decimal(int(round_to(least, 0))), Decimal(int(round_to(most, 0))), least, most)
    if part.tolerance:
        slack = max(part.tolerance.absolute, part.tolerance.relative * max(abs(least), abs(most)))
        return Range(_decimal(least) - _decimal(slack), _decimal(most) + _decimal(slack), least, most)
    if max(-least, most) > 1e280:
        raise UndefinedError(f'part "{part.name}": the answer is too large to mark', "rescale it", part.where)
    if part.is_probability and most < 1e-290:
        return Range(Decimal(0), Decimal("1e-290"), least, most)
    # An end at 0 has no first digit of its own to count from.
    low, high = _widened(part, least, least or most, -1), _widened(part, most, most or least, 1)
    return (
        Range(max(low, Decimal(0)), min(high, Decimal(1)), least, most)
        if part.is_probability
        else Range(low, high, least, most)
    )


def _decimal(x: float) -> Decimal:
    return Decimal(f"{x:.14g}")


def _widened(part: Part, x: float, size: float, direction: int) -> Decimal:
    """Move an end out by just under one unit of the last digit asked: a truncated answer is in, and a miss is out."""
    places = min(min(part.precision.places(size), _MOST_FIGURES - 1 - magnitude(size)) + _GRID, 300)
    # The small allowance keeps a float's last bit from letting in an answer that is exactly one unit out.
    steps = math.ceil(direction * x * 10.0**places - 1e-5) + 10**_GRID - 1
    return Decimal(direction * steps).scaleb(-places)
