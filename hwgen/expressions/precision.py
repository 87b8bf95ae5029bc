"""Rounding, with halves away from zero, and the digits that a number is printed with."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from hwgen.expressions.values import Vector

# 2.675 is stored a hair under the half. The nudge rounds it as a person would, and alike on every machine.
_NUDGE = 1e-13
# The nudge grows with the number. This cap keeps it a small share of the last place, even for huge numbers.
_MOST_NUDGE = 1e-3
# A number with up to this many figures was typed or rounded by someone; one with more is the result of a division.
_SHORT = 9
# What textbooks print of a computed figure.
_DEFAULT_DIGITS = 4
# Up to this many entries, a Python loop rounds faster than NumPy.
_FEW = 12
# A float has no digits beyond this many places, and no fraction from this size on.
_MOST_PLACES, _NO_FRACTION = 300, 2.0**52
_SCALES = {places: 10.0 ** abs(places) for places in range(-_MOST_PLACES, _MOST_PLACES + 1)}


def round_to(x: float, places: int) -> float:
    if (scale := _SCALES.get(places)) is None:
        return x
    size = abs(x) * scale if places >= 0 else abs(x) / scale
    if not size < _NO_FRACTION:
        return x
    nudge = size * _NUDGE
    units = (size + 0.5 + (nudge if nudge < _MOST_NUDGE else _MOST_NUDGE)) // 1
    return math.copysign(units / scale if places >= 0 else units * scale, x) + 0.0


def round_array(x: Vector, places: Vector | int) -> Vector:
    if isinstance(places, int):
        up, down = (_SCALES[min(max(each, 0), _MOST_PLACES)] for each in (places, -places))
    else:
        up, down = 10.0 ** np.array([places, -places]).clip(0, _MOST_PLACES)
    size = np.abs(x) * up / down
    units = np.floor(size + 0.5 + np.minimum(size * _NUDGE, _MOST_NUDGE))
    return np.where(size < _NO_FRACTION, np.copysign(units / up * down, x) + 0.0, x)


def magnitude(x: float) -> int:
    """The power of ten of the first digit."""
    return math.floor(math.log10(abs(x)) + _NUDGE) if x and math.isfinite(x) else 0


@lru_cache(maxsize=4096)
def _exact_places(x: float) -> int | None:
    """The decimals that show all of `x`, if it is short."""
    digits, _, power = f"{x:.12e}".partition("e")
    significant = len(digits.lstrip("-").replace(".", "").rstrip("0"))
    return max(0, significant - 1 - int(power)) if power and significant <= _SHORT else None


@dataclass(frozen=True)
class Precision:
    """With neither field, a short number is kept whole, and a long one keeps four figures or all before the point."""

    digits: int | None = None
    decimals: int | None = None

    def places(self, x: float) -> int:
        """Where `x` is rounded: 2 for hundredths, -1 for tens."""
        if self.decimals is not None:
            return self.decimals
        if self.digits is not None:
            return self.digits - 1 - magnitude(x)
        exact = _exact_places(x)
        return max(0, _DEFAULT_DIGITS - 1 - magnitude(x)) if exact is None else exact

    def places_of(self, x: Vector) -> Vector:
        """Where each entry is rounded, by significant figures."""
        sizes = np.where(np.isfinite(x) & (x != 0), np.abs(x), 1.0)
        return np.asarray((self.digits or _DEFAULT_DIGITS) - 1 - np.floor(np.log10(sizes) + _NUDGE))

    def round(self, x: float) -> float:
        return round_to(x, self.places(x))

    def round_all(self, x: Vector) -> Vector:
        if self.decimals is not None and x.size > _FEW:
            return round_array(x, self.decimals)
        if self.digits is not None and x.size > _FEW:
            return round_array(x, self.places_of(x))
        return np.array([round_to(item, self.places(item)) for item in x.ravel().tolist()]).reshape(x.shape)

    def for_column(self, column: list[float]) -> Precision:
        """The precision to print a column with. Short numbers share their decimals, so 12.0 lines up with 12.5."""
        if self != NATURAL:
            return self
        places = [_exact_places(x) for x in column if x == x]
        return self if None in places else Precision(decimals=max(filter(None, places), default=0))

    def text(self, x: float) -> str:
        """`x` as it is typed: 0.8120, -14.2, 9.217e-05."""
        if not math.isfinite(x):
            return ""
        if self.decimals is not None:
            return f"{round_to(x, self.decimals):.{max(0, self.decimals)}f}"
        places = self.places(x)
        rounded = round_to(x, places)
        if self.digits:
            places = self.places(rounded)
        if rounded and not 1e-4 <= abs(rounded) < 1e15:
            figures = min(15, places + magnitude(rounded))
            return f"{rounded:.{max(0, figures)}e}"
        return f"{rounded:.{max(0, places)}f}"

    @property
    def words(self) -> str:
        if self.digits is not None:
            return f"{self.digits} significant figure{'s' * (self.digits != 1)}"
        if self.decimals is not None and self.decimals > 0:
            return f"{self.decimals} decimal place{'s' * (self.decimals != 1)}"
        return f"nearest {10**-self.decimals}" if self.decimals else "nearest whole number"


NATURAL = Precision()
FOUR_FIGURES = Precision(digits=4)
