"""Quantiles and tail areas of the normal, t, chi-square and F distributions."""

import math
from collections.abc import Callable
from functools import cache, lru_cache, partial

lazy from scipy import special
lazy from scipy.optimize import brentq

from hwgen.errors import HwgenError, UndefinedError, suggest


def root(rising: Callable[[float], float], guess: float) -> float:
    """The number above 0 at which a rising function, negative at 0, crosses 0."""
    low, high, once = 0.0, guess, cache(rising)
    while once(high) < 0:
        low, high = high, 2 * high
        if high > 1e12 * guess:
            raise UndefinedError("no finite value reaches that level", "use a lower level")
    return float(brentq(once, low, high, xtol=1e-10))


def _check_df(*dfs: float) -> None:
    if not all(df > 0 for df in dfs):
        raise UndefinedError("the degrees of freedom are not above 0", "use more observations")


def check_area(area: float) -> None:
    if not 0 < area < 1:
        raise UndefinedError(f"the area {area:g} is not between 0 and 1", "write 95% as 0.95")


def outer_tail(level: float) -> float:
    """The area that a two-sided confidence level leaves in each tail."""
    if not 0 < level < 1:
        raise HwgenError(f"the confidence level {level:g} is not between 0 and 1", "write 95% as 0.95")
    return (1 - level) / 2


@lru_cache(maxsize=4096)
def t_critical(level: float, df: float) -> float:
    """The t value with `level` of the area between it and its negative. Infinite `df` gives the normal's."""
    tail = outer_tail(level)
    _check_df(df)
    return -float(special.ndtri(tail) if math.isinf(df) else special.stdtrit(df, tail))


def tail_area(below: Callable[[float], float], x: float, tail: str) -> float:
    """Of a symmetric distribution: the area beyond `x` in "two" tails, or in the "upper" or "lower" one."""
    tail = {"two.sided": "two", "greater": "upper", "less": "lower"}.get(tail, tail)  # R's names for them.
    edges = {"two": -abs(x), "upper": -x, "lower": x}
    if tail not in edges:
        raise HwgenError(f'no tail named "{tail}"', suggest(str(tail), edges))
    return float(below(edges[tail])) * (2 if tail == "two" else 1)


def t_p_value(t: float, df: float, tail: str = "two") -> float:
    _check_df(df)
    return tail_area(normal_cdf if math.isinf(df) else partial(special.stdtr, df), t, tail)


def chisq_cdf(x: float, df: float) -> float:
    _check_df(df)
    return float(special.chdtr(df, max(x, 0.0)))


def chisq_critical(level: float, df: float) -> float:
    """The chi-square value with `level` of the area below it."""
    check_area(level)
    _check_df(df)
    return float(special.chdtri(df, 1 - level))


def chisq_p_value(x: float, df: float) -> float:
    _check_df(df)
    return float(special.chdtrc(df, max(x, 0.0)))


def f_p_value(f: float, df1: float, df2: float) -> float:
    """The area above `f`."""
    _check_df(df1, df2)
    return float(special.fdtrc(df1, df2, max(f, 0.0)))


def f_critical(level: float, df1: float, df2: float) -> float:
    """The F value with `level` of the area below it. Either df may be infinite, as in a printed table."""
    check_area(level)
    _check_df(df1, df2)
    if math.isinf(df2):
        return 1.0 if math.isinf(df1) else chisq_critical(level, df1) / df1
    if math.isinf(df1):
        return df2 / chisq_critical(1 - level, df2)
    return float(special.fdtri(df1, df2, level))


def normal_cdf(z: float) -> float:
    return float(special.ndtr(z))


def normal_quantile(area: float) -> float:
    check_area(area)
    return float(special.ndtri(area))
