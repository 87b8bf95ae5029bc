"""The studentized range distribution, for Tukey's comparisons.

SciPy's takes most of a second to import and a good part of another for each quantile, which a class can't wait for.
Both integrals here are smooth and die away at both ends, so equal steps give about ten digits.
"""

import math
from functools import lru_cache

import numpy as np
lazy from scipy import special

from hwgen.errors import UndefinedError
from hwgen.stats.distributions import check_area, root

# The normal density is below 1e-15 beyond these ends.
_Z, _Z_STEP = np.linspace(-8.5, 8.5, 137, retstep=True)
# The area of the sample sd's distribution that is left out at each end.
_NEGLECTED = 1e-13
# The steps are fine enough up to here, which is past the end of every printed table.
_MOST_GROUPS = 100


def cdf(q: float, groups: float, df: float) -> float:
    """The area below `q`."""
    if not (2 <= groups <= _MOST_GROUPS and df >= 1):
        raise UndefinedError(f"Tukey's method needs from 2 to {_MOST_GROUPS} groups, and 1 degree of freedom or more")
    sds, chances = np.ones(1), np.ones(1)
    if math.isfinite(df):
        ends = np.log(special.chdtri(df, [1 - _NEGLECTED, _NEGLECTED]) / df) / 2
        logs = np.linspace(ends[0], ends[1], 400 if df < 10 else 80)  # Few degrees of freedom give a long tail.
        sds, chances = np.exp(logs), np.exp(df * (logs - np.expm1(2 * logs) / 2))
    within = special.ndtr(_Z) - special.ndtr(_Z - max(q, 0.0) * sds[:, None])
    ranges = groups * _Z_STEP * (within ** (groups - 1) @ np.exp(-(_Z**2) / 2)) / math.sqrt(2 * math.pi)
    return min(1.0, float(ranges @ chances / chances.sum()))


@lru_cache(maxsize=1024)
def critical(level: float, groups: float, df: float) -> float:
    """The q with `level` of the area below it."""
    check_area(level)
    return root(lambda q: cdf(q, groups, df) - level, 4.0)
