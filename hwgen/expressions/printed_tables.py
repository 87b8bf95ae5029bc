"""What a student reads from the tables at the back of a textbook. Each reading's docstring can be shown to a student.

The rows and columns here are those of the coarsest tables in use, so the entries of any finer table lie between them.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from hwgen.expressions.precision import round_to
from hwgen.stats import distributions, studentized_range

T_ROWS = (*range(1, 31), 40, 60, 120, math.inf)
"""Also the rows of an F table."""
F_COLUMNS = (*range(1, 11), 12, 15, 20, 24, 30, 40, 60, 120, math.inf)
CHISQ_ROWS = (*range(1, 31), 40, 50, 60, 80, 100)
TUKEY_ROWS = (*range(1, 21), 24, 30, 40, 60, 120, math.inf)
# A z table runs from -3.49 to 3.49 in hundredths.
_LAST_Z = 349


def _below(rows: Sequence[float], df: float) -> float:
    """The row at or below `df`. Outside the table a student needs software, which takes `df` itself."""
    return rows[bisect_right(rows, df) - 1] if rows[0] <= df <= rows[-1] else df


def _above(rows: Sequence[float], df: float) -> float:
    return rows[bisect_left(rows, df)] if rows[0] <= df <= rows[-1] else df


def _row_readings(
    title: str, critical: Callable[..., float], axes: Sequence[Sequence[float]], places: Sequence[int]
) -> tuple[Callable[..., float], ...]:
    """The readings of a table of critical values, whose last arguments are degrees of freedom along `axes`."""

    def reading(side: str, find: Callable[[Sequence[float], float], float], decimals: int) -> Callable[..., float]:
        @lru_cache(maxsize=1024)
        def read(*given: float) -> float:
            first_df = len(given) - len(axes)
            return round_to(critical(*given[:first_df], *map(find, axes, given[first_df:], strict=False)), decimals)

        read.__name__ = f"row_{side}_to_{decimals}"
        read.__doc__ = f"From {title} table with {decimals} decimals, in the row at or {side} the degrees of freedom."
        return read

    sides = (("below", _below), ("above", _above))
    return tuple(reading(side, find, decimals) for decimals in places for side, find in sides)


T_CRITICAL = _row_readings("a t", distributions.t_critical, [T_ROWS], places=(3, 2))
CHISQ_CRITICAL = _row_readings("a chi-square", distributions.chisq_critical, [CHISQ_ROWS], places=(3, 2))
F_CRITICAL = _row_readings("an F", distributions.f_critical, [F_COLUMNS, T_ROWS], places=(2, 4))
TUKEY_CRITICAL = _row_readings("a studentized range", studentized_range.critical, [TUKEY_ROWS], places=(2, 3))


@cache
def _z_areas() -> list[float]:
    """The body of the z table, from its first entry to its last."""
    return [round_to(distributions.normal_cdf(z / 100), 4) for z in range(-_LAST_Z, _LAST_Z + 1)]


def _hundredths_around(z: float) -> tuple[float, float]:
    """The entries on either side of `z`, the one nearer 0 first. Both are `z` if it is an entry."""
    size = round(abs(z) * 100, 9)
    return math.copysign(math.floor(size) / 100, z), math.copysign(math.ceil(size) / 100, z)


def _area_at(z: float) -> float:
    """The table's entry for `z`. Past its end a student needs software, which gives the exact area."""
    area = distributions.normal_cdf(z)
    return round_to(area, 4) if abs(z) <= _LAST_Z / 100 else area


def nearest_entry(z: float) -> float:
    """From a z table, with z rounded to two decimals."""
    entry = round_to(z, 2)
    return _area_at(entry if abs(entry) <= _LAST_Z / 100 else z)


def interpolated(z: float) -> float:
    """From a z table, by interpolating between two entries."""
    return _area_at(z)


def inner_entry(z: float) -> float:
    """From a z table, at the neighboring entry that is closer to 0."""
    return _area_at(_hundredths_around(z)[0])


def outer_entry(z: float) -> float:
    """From a z table, at the neighboring entry that is farther from 0."""
    return _area_at(_hundredths_around(z)[1])


# Inner and outer, not lower and upper, so that the area between two z values is both narrowed and widened.
NORMAL_AREA = (nearest_entry, interpolated, inner_entry, outer_entry)


def _z_around(area: float) -> Sequence[float]:
    """The first and last entries that show this area, or else the two beside it; the one nearer 0 first."""
    areas, wanted = _z_areas(), round_to(area, 4)
    if not areas[0] < wanted < areas[-1]:
        return _hundredths_around(distributions.normal_quantile(area))
    ends = (bisect_left(areas, wanted), bisect_right(areas, wanted) - 1)
    return sorted(((position - _LAST_Z) / 100 for position in ends), key=abs)


def nearest_z(area: float) -> float:
    """From a z table, at the entry whose area is closest."""
    return round_to(distributions.normal_quantile(area), 2)


def interpolated_z(area: float) -> float:
    """From a z table by interpolating, or from the last row of a t table."""
    return round_to(distributions.normal_quantile(area), 3)


def inner_z(area: float) -> float:
    """From a z table, at the neighboring entry that is closer to 0."""
    return _z_around(area)[0]


def outer_z(area: float) -> float:
    """From a z table, at the neighboring entry that is farther from 0."""
    return _z_around(area)[1]


NORMAL_QUANTILE = (nearest_z, interpolated_z, inner_z, outer_z)
