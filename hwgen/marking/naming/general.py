"""Mistakes that can befall any number, whatever its formula."""

from collections.abc import Container, Iterator
from decimal import Decimal

from hwgen.marking.digits import Typed, figures_in, within
from hwgen.spec.prose.text import Text
from hwgen.variants.key import Key
from hwgen.variants.paper import Item, Paper

_MOST_POWER = 6
"""Millions for units is the largest mix-up of scale that a course meets."""
_TELLING_FIGURES = 3
"""A number with fewer figures is too often another part's answer by chance."""


def wrong_scales(typed: Typed, key: Key) -> Iterator[tuple[str, Text, float]]:
    """Find a lost sign or a power of ten. Each comes with its name, its sentence and the factor."""
    if not any(typed):
        return
    if within(tuple(sorted(-x for x in typed)), key):
        yield "sign", Text("The size is right, but the sign is wrong."), -1.0
    if any(Decimal(0) in accepted for accepted in key.ranges):
        return  # Any number comes close enough to 0 once its point is moved.
    for power in (sign * size for size in range(1, _MOST_POWER + 1) for sign in (1, -1)):
        if within(tuple(x * Decimal(10) ** -power for x in typed), key):
            size = f"{10 ** abs(power):,} times too {'large' if power > 0 else 'small'}"
            check = "the decimal point, the units, and whether a percent or a proportion is needed"
            yield "power of ten", Text(f"Your answer is {size}, a power of ten: check {check}."), 10.0**power


def wrong_line(item: Item, typed: Typed, paper: Paper, answered: Container[str]) -> Text | None:
    """Remark on an answer that belongs to another part. It changes no mark, so it may look at other problems.

    A part that is among those `answered` rightly already has its answer on its own line.
    """
    if max(map(figures_in, typed)) < _TELLING_FIGURES:
        return None
    for label, other in paper.items.items():
        if other is not item and label not in answered and within(typed, other.key):
            places = [other.part.precision.places(x) for x in other.key.exact]
            if all(abs(float(x) - e) <= 10.0**-p for x, e, p in zip(typed, other.key.exact, places, strict=True)):
                return Text(f"This is the answer to {label}. Is it on the wrong line?")
    return None
