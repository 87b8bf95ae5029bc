"""The digits of a typed number: what it stands for, and whether it is a right value cut too short."""

from decimal import Decimal
from itertools import product

import numpy as np

from hwgen.expressions.precision import FOUR_FIGURES
from hwgen.expressions.values import Value
from hwgen.marking.by_hand.pilots import same_numbers
from hwgen.spec.problem import Part
from hwgen.variants.key import Key, Range

Typed = tuple[Decimal, ...]
"""The numbers of an answer: one, or an interval's two ends."""

LEAST_FIGURES = 2
"""One figure is a guess, and no sign of a right value."""
_MOST_POWER = 300
"""A float can't hold a power of ten much past this."""
A_HAIR_MORE = 1 + 1e-6
"""A half is stored a hair to one side, and counts as a half all the same."""


def within(typed: Typed, key: Key) -> bool:
    """Say whether one method's ranges hold all the numbers."""
    return any(
        len(typed) == len(ranges) and all(x in accepted for x, accepted in zip(typed, ranges, strict=True))
        for ranges in key.all_ranges
    )


def accepts(part: Part, accepted: Range, x: Decimal) -> bool:
    return x in accepted and not (part.is_whole and x != x.to_integral_value())


def figures_in(x: Decimal) -> int:
    """Count the significant figures. The zeros that end a whole number are taken as padding."""
    return len((x if x != x.to_integral_value() or "." in str(x) else x.normalize()).as_tuple().digits)


def _half(places: int) -> float:
    return 0.5 * 10.0 ** -max(-_MOST_POWER, min(places, _MOST_POWER))


def half_unit(part: Part, x: float) -> float:
    """Give half a unit of the last digit asked."""
    return 0.0 if part.is_whole else _half(part.precision.places(x))


def half_typed_unit(x: Decimal) -> float:
    """Give half a unit of the last significant figure that was typed."""
    return _half(figures_in(x) - 1 - x.adjusted())


def has_too_few_digits(part: Part, x: Decimal, accepted: Range) -> bool:
    """Say whether `x` is a fair value rounded to fewer digits than asked, two significant or more."""
    if part.is_whole or not x:
        return False
    # The zeros that end a whole number may be digits or padding.
    most = len(x.as_tuple().digits)
    for figures in range(max(figures_in(x), LEAST_FIGURES), most + 1):
        places = figures - 1 - x.adjusted()
        half = _half(places) * A_HAIR_MORE
        if places < part.precision.places(accepted.least) and accepted.least - half <= float(x) <= accepted.most + half:
            return True
    return False


def stands_for(part: Part, typed: Typed, fair: tuple[Range | None, ...]) -> list[Value]:
    """List what the student may go on with: the answer first, and then half an asked unit either side.

    Behind an end that is right, in its `fair` range, there may be any value of that range, or one cut to four figures.
    An end that needed no rounding, such as 1 − 0.71, stands for itself alone.
    """
    ends = []
    for x, accepted in zip(map(float, typed), fair, strict=True):
        is_exact = accepted and same_numbers(accepted.least, x) and same_numbers(accepted.most, x)
        half = 0.0 if is_exact else half_unit(part, x)
        reach = (x - half, x + half, *((accepted.least, accepted.most) if accepted else ()))
        held = [x, min(reach), max(reach)]
        if accepted and not part.is_whole:
            held += map(FOUR_FIGURES.round, (accepted.least, x, accepted.most))
        ends.append(list(dict.fromkeys((x, min(held), max(held)))))
    return list(ends[0]) if len(ends) == 1 else [np.array(pair) for pair in product(*ends)]
