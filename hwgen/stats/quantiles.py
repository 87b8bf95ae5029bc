"""The rules by which textbooks find a percentile of sorted data. Each docstring can be shown to a student."""

import math

from hwgen.stats.least_squares import Array


def _at(data: Array, position: float) -> float:
    """The value at a position that counts from 1, interpolated between two entries and held within the data."""
    position = min(max(position, 1), len(data))
    low, high = data[math.floor(position) - 1], data[math.ceil(position) - 1]
    return float(low + position % 1 * (high - low))


def _position(count: int, share: float) -> float:
    """`count` times `share`, which must be whole when it should be: in floats, 100 * 0.07 is over 7."""
    return round(count * share, 9)


def default(data: Array, share: float) -> float:
    """The value at position 1 + (n − 1)p, interpolated, as in R and Excel's QUARTILE.INC."""
    return _at(data, 1 + _position(len(data) - 1, share))


def _median_of_half(data: Array, share: float, size: int) -> float:
    if share == 0.25:
        return _at(data, (size + 1) / 2)
    if share == 0.75:
        return _at(data, len(data) - (size - 1) / 2)
    return default(data, share)


def halves(data: Array, share: float) -> float:
    """A quartile is the median of one half of the data, with the overall median left out, as on a TI calculator."""
    return _median_of_half(data, share, len(data) // 2)


def hinges(data: Array, share: float) -> float:
    """A quartile is the median of one half of the data, with the overall median included in both halves."""
    return _median_of_half(data, share, (len(data) + 1) // 2)


def n_plus_one(data: Array, share: float) -> float:
    """The value at position (n + 1)p, interpolated, as in Minitab, SPSS and Excel's QUARTILE.EXC."""
    return _at(data, _position(len(data) + 1, share))


def n_plus_one_averaged(data: Array, share: float) -> float:
    """The value at position (n + 1)p, or the average of the two values on either side of that position."""
    position = _position(len(data) + 1, share)
    return _at(data, (math.floor(position) + math.ceil(position)) / 2)


def n_plus_one_rounded(data: Array, share: float) -> float:
    """The value nearest to position (n + 1)p, or the average of two values if they are equally near."""
    position = _position(len(data) + 1, share)
    return _at(data, position if position % 1 == 0.5 else round(position))


def locator(data: Array, share: float) -> float:
    """The value at position np rounded up or, if np is a whole number, the average of that value and the next."""
    position = _position(len(data), share)
    return _at(data, math.ceil(position) if position % 1 else position + 0.5)


def nearest_rank(data: Array, share: float) -> float:
    """The smallest value that has at least that share of the data at or below it."""
    if share == 0.5:
        return default(data, share)  # Textbooks that use this rule still average the middle two for a median.
    return _at(data, math.ceil(_position(len(data), share)))


RIVALS = (halves, hinges, n_plus_one, n_plus_one_averaged, n_plus_one_rounded, locator, nearest_rank)
RULES = {rule.__name__: rule for rule in (default, *RIVALS)}
