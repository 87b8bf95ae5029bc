"""Sample statistics."""

import math
from collections.abc import Callable

import numpy as np

from hwgen.errors import HwgenError, UndefinedError
from hwgen.expressions.function import Trait, family, function
from hwgen.expressions.library.maths import filled
from hwgen.expressions.operators import like
from hwgen.expressions.values import Value, Vector, bare, missing, numbers

summary = function("Summaries")


@function("Summaries", elsewhere="average avg")
def mean(x: Value) -> float:
    """The average; of comparisons, the share that are true."""
    array = filled(x)
    return float(array.sum()) / array.size


@function("Summaries", elsewhere="covariance.s")
def cov(x: Value, y: Value) -> float:
    """The sample covariance, with n - 1."""
    a, b = filled(x).ravel(), filled(y).ravel()
    if a.size != b.size:
        raise HwgenError(f"can't pair up {a.size} entries with {b.size}", "give both the same length")
    if a.size < 2:
        raise UndefinedError("a spread needs two values or more")
    return float((a - a.sum() / a.size) @ (b - b.sum() / b.size)) / (a.size - 1)


@function("Summaries", elsewhere="variance var.s")
def var(x: Value) -> float:
    """The sample variance, with n - 1."""
    return cov(x, x)


@function("Summaries", elsewhere="std stdev stdev.s")
def sd(x: Value) -> float:
    """The sample standard deviation, with n - 1."""
    return math.sqrt(var(x))


@function("Summaries", elsewhere="corr correl corrcoef pearsonr")
def cor(x: Value, y: Value) -> float:
    """Pearson's correlation."""
    return cov(x, y) / math.sqrt(var(x) * var(y))


@function("Maths", traits=Trait.FITTED_TO_DATA, elsewhere="scale zscore")
def standardize(x: Value, *, fitted_to: Value = None) -> Value:
    """The z-scores of `x`, by the mean and standard deviation of `fitted_to`, or else its own."""
    data = x if fitted_to is None else fitted_to
    return like((numbers(x) - mean(data)) / sd(data), x)


@function("Summaries", elsewhere="weighted.mean")
def weighted_mean(x: Value, weights: Value) -> float:
    """The average in which each entry counts as much as its weight, as from a frequency table."""
    values, amounts = filled(x), filled(weights)
    if values.shape != amounts.shape:
        raise HwgenError(f"can't pair up {values.size} entries with {amounts.size}", "give both the same length")
    return float((values * amounts).sum() / amounts.sum())


@function("Summaries", elsewhere="mode.sngl")
def mode(x: Value) -> Value:
    """The most common entry. Where two tie, there is none."""
    distinct, times = np.unique(bare(x)[~missing(x)], return_counts=True)
    if (times == times.max(initial=0)).sum() != 1:
        raise UndefinedError("the data have no single mode", "use counts() to find the most common entries")
    return distinct[times.argmax()]


def _moments(x: Vector) -> float:
    deviations = x - x.mean()
    return float((deviations**3).mean() / (deviations**2).mean() ** 1.5)


def _with_sample_sd(x: Vector) -> float:
    """The mean cubed deviation divided by the cube of the sample standard deviation."""
    return float(_moments(x) * (1 - 1 / x.size) ** 1.5)


def _adjusted(x: Vector) -> float:
    """Adjusted for the sample size, as in Excel, SPSS and Minitab."""
    return _moments(x) * math.sqrt(x.size * (x.size - 1)) / (x.size - 2)


@family("Summaries", _moments, rivals=(_with_sample_sd, _adjusted), elsewhere="skew skew.p")
def _skewness(calculate: Callable[[Vector], float]) -> Callable[..., Value]:
    def skewness(x: Value) -> float:
        """The mean cubed deviation, over the cube of the standard deviation with n. A long right tail is positive."""
        return calculate(filled(x))

    return skewness
