"""Medians, quartiles and percentiles, by each rule that textbooks teach."""

from collections.abc import Callable

import numpy as np

from hwgen.errors import HwgenError, UndefinedError, suggest
from hwgen.expressions.function import family, function
from hwgen.expressions.library.maths import filled
from hwgen.expressions.values import Value, Vector, number
from hwgen.stats import quantiles

Rule = Callable[[Vector, float], float]


def _quantiles(x: Value, shares: list[float], usual: Rule, named: Value) -> list[float]:
    """The quantiles by the rule that the author named, or else by the `usual` one."""
    if named is not None and named not in quantiles.RULES:
        raise HwgenError(f'no rule named "{named}"', suggest(str(named), quantiles.RULES))
    if not all(0 <= share <= 1 for share in shares):
        raise UndefinedError("the share is not between 0 and 1", "write the 90th percentile as 0.9")
    data, rule = np.sort(filled(x).ravel()), quantiles.RULES.get(named, usual)
    if np.isnan(data[-1]):
        raise UndefinedError("the data have a missing value", "leave it out with drop_missing()")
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
