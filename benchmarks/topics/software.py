"""What students get from statistical software: tail areas, critical values and least-squares fits."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy import special, stats

Vector = NDArray[np.float64]


def t_above(t: float, df: float) -> float:
    """Find the area above t."""
    return np.float64(special.stdtr(df, -t))


def f_above(f: float, df1: float, df2: float) -> float:
    """Find the area above F."""
    return np.float64(special.fdtrc(df1, df2, f))


def chi_square_above(statistic: float, df: float) -> float:
    """Find the area above a chi-square statistic."""
    return np.float64(special.chdtrc(df, statistic))


def binomial_at_most(k: float, n: float, p: float) -> float:
    """Find the probability of k successes or fewer."""
    return np.float64(stats.binom.cdf(k, n, p))


def poisson_at_most(k: float, mean: float) -> float:
    """Find the probability of k events or fewer."""
    return np.float64(stats.poisson.cdf(k, mean))


@cache
def studentized_range(level: float, groups: float, df: float) -> float:
    """Find the q with this area below it. SciPy is slow at this, so the results are kept."""
    return np.float64(stats.studentized_range.ppf(level, groups, df))


@dataclass(frozen=True)
class Fit:
    b: Vector  # the intercept first
    se: Vector
    sse: float
    sst: float
    df: int
    unscaled: Vector  # the inverse of X'X

    @property
    def sigma(self) -> float:
        """The residual standard error."""
        return np.float64(np.sqrt(self.sse / self.df))

    @property
    def r_squared(self) -> float:
        """The share of the variation explained."""
        return 1 - self.sse / self.sst

    def leverage(self, *at: float) -> float:
        """Find the variance of the fitted mean at these predictors, in units of the error variance."""
        row = np.array([1, *at])
        return np.float64(row @ self.unscaled @ row)


def fit(y: Vector, *predictors: Vector) -> Fit:
    """Regress y on the predictors, with an intercept."""
    design = np.column_stack([np.ones(len(y)), *predictors])
    unscaled = np.linalg.inv(design.T @ design)
    b = unscaled @ design.T @ y
    sse, df = np.sum((y - design @ b) ** 2), len(y) - len(b)
    return Fit(b, np.sqrt(np.diag(unscaled) * sse / df), sse, np.sum((y - y.mean()) ** 2), df, unscaled)
