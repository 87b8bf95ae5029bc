"""A fitted linear model, and the inference that follows from it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from hwgen.errors import HwgenError, UndefinedError
from hwgen.stats.distributions import f_p_value, t_critical, t_p_value
from hwgen.stats.least_squares import Array, Solution, solve

INTERCEPT = "(Intercept)"


def ratio(top: float, bottom: float) -> float:
    """Division that gives infinity or NaN for a perfect fit, where Python's would raise."""
    return top / bottom if bottom else math.copysign(math.inf, top) if top else math.nan


@dataclass(frozen=True, eq=False)
class Regression:
    terms: tuple[str, ...]
    solution: Solution
    n: int
    rss: float
    design: Array | None = None
    """None for a fit from sums or summaries."""

    @property
    def coefficients(self) -> Array:
        return self.solution.coefficients

    @property
    def has_intercept(self) -> bool:
        return self.terms[0] == INTERCEPT

    @property
    def df(self) -> int:
        return self.n - len(self.terms)

    @property
    def model_df(self) -> int:
        return len(self.terms) - self.has_intercept

    @property
    def sigma(self) -> float:
        return math.sqrt(self.rss / self.df)

    @cached_property
    def std_errors(self) -> Array:
        return np.asarray(self.sigma * np.sqrt((self.solution.inverse**2).sum(axis=1)))

    @cached_property
    def t_values(self) -> Array:
        return np.array([ratio(b, se) for b, se in zip(self.coefficients, self.std_errors, strict=True)])

    @cached_property
    def p_values(self) -> Array:
        return np.array([t_p_value(t, self.df) for t in self.t_values])

    @cached_property
    def sequential_squares(self) -> Array:
        """The sum of squares that each column adds to those before it."""
        return (self.solution.triangle @ self.coefficients) ** 2

    @property
    def model_ss(self) -> float:
        """The explained sum of squares: about the mean or, as in R, about 0 where there is no intercept."""
        return float(self.sequential_squares[int(self.has_intercept) :].sum())

    @property
    def r_squared(self) -> float:
        return ratio(self.model_ss, self.model_ss + self.rss)

    @property
    def adj_r_squared(self) -> float:
        return 1 - (1 - self.r_squared) * (self.n - self.has_intercept) / self.df

    @property
    def f(self) -> float:
        return ratio(self.model_ss / self.model_df, self.rss / self.df) if self.model_df else math.nan

    @property
    def f_p_value(self) -> float:
        return f_p_value(self.f, self.model_df, self.df) if self.model_df else math.nan

    def confint(self, level: float = 0.95) -> Array:
        """A row of low and high for each coefficient."""
        margin = t_critical(level, self.df) * self.std_errors
        return np.column_stack([self.coefficients - margin, self.coefficients + margin])

    def spread_at(self, rows: Array, *, individual: bool = False) -> Array:
        """The standard error, in sigmas, of the mean response at each design row, or of one new observation."""
        return np.asarray(np.sqrt(((rows @ self.solution.inverse) ** 2).sum(axis=-1) + individual))

    @property
    def rows(self) -> Array:
        if self.design is None:
            raise HwgenError("a fit from sums or summaries has no single observations", "fit the raw data")
        return self.design

    @property
    def residuals(self) -> Array:
        return self.solution.residuals[: len(self.rows)]

    @property
    def fitted(self) -> Array:
        return self.rows @ self.coefficients

    @cached_property
    def leverage(self) -> Array:
        return self.spread_at(self.rows) ** 2

    @property
    def standardized_residuals(self) -> Array:
        """Each residual over its standard error; NaN for a row that the fit must pass through."""
        room = np.where(self.leverage < 1 - 1e-12, 1 - self.leverage, np.nan)
        return np.asarray(self.residuals / ((self.sigma or math.nan) * np.sqrt(room)))

    @property
    def cooks_distance(self) -> Array:
        odds = self.leverage / np.maximum(1 - self.leverage, 1e-12)
        return np.asarray(self.standardized_residuals**2 * odds / len(self.terms))

    @property
    def vif(self) -> Array:
        """The variance inflation of each column after the intercept."""
        if not self.has_intercept:
            raise HwgenError("variance inflation needs an intercept", "put it back in the model")
        return np.asarray((self.solution.triangle[1:, 1:] ** 2).sum(axis=0) * (self.solution.inverse[1:] ** 2).sum(1))


def require_rows(n: int, terms: Sequence[str]) -> None:
    if n <= len(terms):
        raise UndefinedError(
            f"too few rows: {n} complete, and estimating {', '.join(terms[:12])} with an error needs {len(terms) + 1}",
            "add rows or leave out terms",
        )


def regress(design: ArrayLike, response: ArrayLike, terms: Sequence[str]) -> Regression:
    """Fit a design matrix. An intercept is a first column of ones named "(Intercept)"."""
    x, y = np.asarray(design, dtype=float), np.asarray(response, dtype=float)
    if x.shape != (len(y), len(terms)):
        raise HwgenError("the design needs a row for each response and a column for each term")
    require_rows(len(y), terms)
    if not (np.abs(x).max() < 1e150 and np.abs(y).max() < 1e150):
        raise UndefinedError("the data hold a missing, infinite or huge number", "leave that row out")
    solution = solve(x, y, terms)
    return Regression(tuple(terms), solution, len(y), float(solution.residuals @ solution.residuals), x)


def nested_f(reduced: Regression, full: Regression) -> tuple[float, float]:
    """The F statistic and p-value for the terms that `full` adds to `reduced`."""
    extra = reduced.df - full.df
    if reduced.n != full.n or extra <= 0:
        raise HwgenError("these models are not nested", "fit both to the same rows, and give the smaller one first")
    f = ratio((reduced.rss - full.rss) / extra, full.rss / full.df)
    return f, f_p_value(f, extra, full.df)
