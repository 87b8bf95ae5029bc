"""Sample statistics."""

import math

import numpy as np

from hwgen.errors import HwgenError, UndefinedError
from hwgen.expressions.function import function
from hwgen.expressions.library.maths import filled
from hwgen.expressions.values import Value, number

summary = function("Summaries")


@function("Summaries", elsewhere="average avg")
def mean(x: Value) -> float:
    """The average; of comparisons, the share that are true."""
    array = filled(x)
    return float(array.sum()) / array.size


@summary
def median(x: Value) -> float:
    """The middle value."""
    return float(np.median(filled(x)))


@function("Summaries", elsewhere="percentile quartile percentile.inc quartile.inc")
def quantile(x: Value, share: Value) -> float:
    """The value with that share of the data below it, by R's default rule."""
    return float(np.quantile(filled(x), number(share)))


@function("Summaries", elsewhere="covariance.s")
def cov(x: Value, y: Value) -> float:
    """The sample covariance, with n - 1."""
    a, b = filled(x).ravel(), filled(y).ravel()
    if a.size != b.size:
        raise HwgenError(f"can't pair up {a.size} entries with {b.size}", "give both the same length")
    if a.size < 2:
        raise UndefinedError("a spread needs two values or more")
    return float((a - mean(a)) @ (b - mean(b))) / (a.size - 1)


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
