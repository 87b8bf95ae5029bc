"""Medians, quartiles and percentiles, by each rule that textbooks teach."""

from collections.abc import Callable

import numpy as np

from hwgen.errors import HwgenError, UndefinedError, suggest
from hwgen.expressions.function import family, function
from hwgen.expressions.library.maths import complete, filled
from hwgen.expressions.values import Named, Value, Vector, number
from hwgen.stats import quantiles

Rule = Callable[[Vector, float], float]


def _quantiles(x: Value, shares: list[float], usual: Rule, named: Value) -> list[float]:
    """The quantiles by the rule that the author named, or else by the `usual` one."""
    if named is not None and named not in quantiles.RULES:
        raise HwgenError(f'no rule named "{named}"', suggest(str(named), quantiles.RULES))
    if not all(0 <= share <= 1 for share in shares):
        raise UndefinedError("the share is not between 0 and 1", "write the 90th percentile as 0.9")
    data, rule = np.sort(complete(x).ravel()), quantiles.RULES.get(named, usual)
    return [rule(data, share) for share in shares]


@function("Summaries")
def median(x: Value) -> float:
    """The middle value."""
    return float(np.median(filled(x)))


@family("Summaries", quantiles.default, rivals=quantiles.RIVALS, elsewhere="percentile quartile quartile.inc")
def _quantile(usual: Rule) -> Callable[..., Value]:
    def quantile(x: Value, share: Value, rule: Value = None) -> float:
        """The value with that share of the data below it, by R's default rule or by [the one named](#quartiles)."""
        return _quantiles(x, [number(share)], usual, rule)[0]

    return quantile


@family("Summaries", quantiles.default, rivals=quantiles.RIVALS)
def _iqr(usual: Rule) -> Callable[..., Value]:
    def iqr(x: Value, rule: Value = None) -> float:
        """The third quartile minus the first."""
        first, third = _quantiles(x, [0.25, 0.75], usual, rule)
        return third - first

    return iqr


@family("Summaries", quantiles.default, rivals=quantiles.RIVALS, elsewhere="fivenum")
def _five_numbers(usual: Rule) -> Callable[..., Value]:
    def five_numbers(x: Value, rule: Value = None) -> Named:
        """`.min`, `.q1`, `.median`, `.q3` and `.max`."""
        first, third = _quantiles(x, [0.25, 0.75], usual, rule)
        figures = [filled(x).min(), first, median(x), third, filled(x).max()]
        return Named(("min", "q1", "median", "q3", "max"), np.array(figures))

    return five_numbers


@family("Summaries", quantiles.default, rivals=quantiles.RIVALS)
def _fences(usual: Rule) -> Callable[..., Value]:
    def fences(x: Value, rule: Value = None) -> Vector:
        """The low and the high limit for outliers: 1.5 IQRs beyond the quartiles."""
        first, third = _quantiles(x, [0.25, 0.75], usual, rule)
        return np.array([first - 1.5 * (third - first), third + 1.5 * (third - first)])

    return fences


def _below(data: Vector, value: float) -> float:
    return float((data < value).mean())


def _at_or_below(data: Vector, value: float) -> float:
    """Counting the values at or below this one."""
    return float((data <= value).mean())


def _half_of_ties(data: Vector, value: float) -> float:
    """Counting the values below this one, and half of those equal to it."""
    return (_below(data, value) + _at_or_below(data, value)) / 2


@family("Summaries", _below, rivals=(_at_or_below, _half_of_ties), elsewhere="percentileofscore percentrank ecdf")
def _percentile_rank(share: Rule) -> Callable[..., Value]:
    def percentile_rank(x: Value, value: Value) -> float:
        """The percentage of the data below `value`."""
        return 100 * share(complete(x), number(value))

    return percentile_rank
