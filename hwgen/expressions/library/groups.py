"""Summaries of groups, and what is needed to compare their means."""

import math
from collections.abc import Callable

import numpy as np

from hwgen.errors import HwgenError, UndefinedError
from hwgen.expressions import printed_tables
from hwgen.expressions.function import Trait, family, function
from hwgen.expressions.library.counts import category_positions
from hwgen.expressions.library.distributions import Lookup
from hwgen.expressions.library.maths import complete
from hwgen.expressions.library.quantiles import median
from hwgen.expressions.library.summaries import mean, sd
from hwgen.expressions.precision import round_to
from hwgen.expressions.values import Named, Value, Vector, check_size, number
from hwgen.stats import studentized_range


def _by_group(name: str, summarize: Callable[[Vector], float], doc: str, elsewhere: str = "") -> None:
    """Register a function that summarizes each group."""

    def run(x: Value, groups: Value) -> Named:
        values, (levels, positions) = complete(x), category_positions(groups)
        if values.shape != positions.shape:
            raise HwgenError(f"can't pair up {values.size} entries with {len(positions)}", "give each entry a group")
        check_size(len(levels) * len(values) / 100)  # A hundred comparisons take about as long as making one entry.
        return Named(levels, np.array([summarize(values[positions == i]) for i in range(len(levels))]))

    run.__doc__ = doc
    function("Summaries", name, elsewhere=elsewhere)(run)


_by_group(
    "group_means", mean, 'The mean of each group: `group_means(y, g)["a"]`.', "tapply aggregate averageif groupby"
)
_by_group("group_medians", median, "The median of each group.")
_by_group("group_sds", sd, "The standard deviation of each group.")
_by_group("group_sums", lambda x: float(x.sum()), "The total of each group. For their sizes, use `counts`.", "sumif")


def _two_samples(*figures: Value) -> list[float]:
    sd1, n1, sd2, n2 = checked = [number(figure) for figure in figures]
    if min(n1, n2) < 2 or min(sd1, sd2) < 0:
        raise UndefinedError("each sample needs a size of 2 or more and an sd of 0 or more", "give sd1, n1, sd2, n2")
    return checked


@function("Summaries")
def pooled_sd(sd1: Value, n1: Value, sd2: Value, n2: Value) -> float:
    """The estimate of a standard deviation that two groups share."""
    s, m, t, n = _two_samples(sd1, n1, sd2, n2)
    return math.sqrt(((m - 1) * s**2 + (n - 1) * t**2) / (m + n - 2))


def _satterthwaite(sd1: float, n1: float, sd2: float, n2: float) -> float:
    first, second = sd1**2 / n1, sd2**2 / n2
    return (first + second) ** 2 / (first**2 / (n1 - 1) + second**2 / (n2 - 1))


def _rounded_down(*figures: float) -> float:
    """With the degrees of freedom rounded down to a whole number."""
    return float(math.floor(round(_satterthwaite(*figures), 9)))


def _rounded(*figures: float) -> float:
    """With the degrees of freedom rounded to the nearest whole number."""
    return round_to(_satterthwaite(*figures), 0)


def _conservative(sd1: float, n1: float, sd2: float, n2: float) -> float:
    """With the conservative degrees of freedom: the smaller sample size minus 1."""
    return min(n1, n2) - 1


@family("Summaries", _satterthwaite, forms=(_rounded_down, _rounded), rivals=(_conservative,))
def _welch_df(degrees: Lookup) -> Lookup:
    def welch_df(sd1: Value, n1: Value, sd2: Value, n2: Value) -> float:
        """The degrees of freedom of the two-sample t test that does not pool."""
        return degrees(*_two_samples(sd1, n1, sd2, n2))

    return welch_df


@family(
    "Distributions",
    studentized_range.critical,
    forms=printed_tables.TUKEY_CRITICAL,
    traits=Trait.CRITICAL_VALUE,
    elsewhere="qtukey studentized_range.ppf tukeyhsd",
)
def _tukey_critical(critical: Lookup) -> Lookup:
    def tukey_critical(level: Value, groups: Value, df: Value) -> float:
        """The studentized range q. For groups of n, Tukey's margin is `q * sqrt(mse / n)`."""
        return critical(number(level), number(groups), number(df))

    return tukey_critical


@function("Distributions", traits=Trait.P_VALUE, elsewhere="ptukey studentized_range.sf")
def tukey_p_value(q: Value, groups: Value, df: Value) -> float:
    """The area above the size of a studentized range."""
    return 1 - studentized_range.cdf(abs(number(q)), number(groups), number(df))
