"""The ways in which a printed number is copied wrongly."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from hwgen.expressions.exhibits import Printed
from hwgen.expressions.values import Named, Value, bare

_MOST_CELLS = 16
"""A table of counts that is worked by hand has no more, and each cell costs some twenty tries."""


@dataclass(frozen=True)
class MiscopiedCount:
    right: float
    wrong: float
    whole: Value
    """The count, or its table, as it was copied."""


def miscopies(printed: Printed, value: float, doubt: float) -> list[float]:
    """List the miscopies of a printed number that lie within `doubt` of a value, nearest first."""
    numbers = _misread(printed.precision.text(printed.value))
    return sorted((x for x in numbers if abs(x - value) <= doubt), key=lambda x: (abs(x - value), x))


def are_few_counts(value: Value) -> bool:
    array = np.asarray(bare(value)) if isinstance(value, float | np.ndarray | Named) else np.array([])
    return array.dtype.kind == "f" and 0 < array.size <= _MOST_CELLS and bool(np.all(array % 1 == 0))


def miscopied_counts(value: Value) -> Iterator[MiscopiedCount]:
    """List the ways to miscopy a count, or any one count of a table."""
    for place, right in enumerate(np.ravel(bare(value)).tolist()):
        for wrong in sorted(_misread(f"{right:.0f}")):
            if type(value) is float:
                yield MiscopiedCount(right, wrong, wrong)
                continue
            array = np.array(bare(value))
            array.flat[place] = wrong
            yield MiscopiedCount(right, wrong, replace(value, array=array) if isinstance(value, Named) else array)


def _misread(printed: str) -> set[float]:
    """Give what a number becomes when its sign or a digit is lost, a digit is misread, or two digits are swapped."""
    text, _, power = printed.partition("e")
    copies = {text.removeprefix("-")}
    for at, sign in enumerate(text):
        if sign.isdigit():
            before, after = text[:at], text[at + 1 :]
            copies |= {before + digit + after for digit in ("", *"0123456789")}
            if after[:1].isdigit():
                copies.add(before + after[0] + sign + after[1:])
    return {float(f"{copy}e{power or 0}") for copy in copies - {text} if copy.strip("-.")}
