"""A fitted linear model, and the inference that follows from it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from hwgen.errors import HwgenError, UndefinedError
from hwgen.stats.distributions import f_p_value, t_critical, t_p_value
from hwgen.stats.least_squares import Array, Solution, solve

INTERCEPT = "(Intercept)"
# The square of a larger number is near the largest float.
_HUGE = 1e150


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
    weights: Array | None = None
    """If there are any, `solution` and `rss` are of the rows multiplied by their square roots."""

    statistic_name: ClassVar[str] = "t"

    def require_least_squares(self, figure: str) -> None:
        """Refuse a figure that only a least-squares fit has, if this is another kind of fit."""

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
        self.require_least_squares("residual standard error")
        return math.sqrt(self.rss / self.df)

    @property
    def scale(self) -> float:
        """The standard deviation of an error of weight 1, on which every standard error rests."""
        return self.sigma

    @property
    def test_df(self) -> float:
        """The degrees of freedom of tests and intervals; infinite where they use z."""
        return self.df

    @cached_property
    def std_errors(self) -> Array:
        return np.asarray(self.scale * np.sqrt((self.solution.inverse**2).sum(axis=1)))

    @cached_property
    def t_values(self) -> Array:
        return np.array([ratio(b, se) for b, se in zip(self.coefficients, self.std_errors, strict=True)])

    @cached_property
    def p_values(self) -> Array:
        return np.array([t_p_value(t, self.test_df) for t in self.t_values])

    @cached_property
    def sequential_squares(self) -> Array:
        """The sum of squares that each column adds to those before it."""
        self.require_least_squares("sums of squares, R² or F")
        return np.asarray((self.solution.triangle @ self.coefficients) ** 2)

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

    @property
    def deviance(self) -> float:
        return self.rss

    @property
    def null_deviance(self) -> float:
        return self.model_ss + self.rss

    @property
    def log_likelihood(self) -> float:
        if not self.rss:
            return math.inf
        from_weights = 0.0 if self.weights is None else float(np.log(self.weights).sum())
        return (from_weights - self.n * (math.log(2 * math.pi * self.rss / self.n) + 1)) / 2

    @property
    def parameter_count(self) -> int:
        """The coefficients and the error variance."""
        return len(self.terms) + 1

    def criterion(self, penalty: float) -> float:
        """Minus twice the log-likelihood, plus a penalty for each parameter."""
        return penalty * self.parameter_count - 2 * self.log_likelihood

    @property
    def aic(self) -> float:
        return self.criterion(2)

    @property
    def bic(self) -> float:
        return self.criterion(math.log(self.n))

    def terms_added_to(self, reduced: Regression) -> int:
        """How many more coefficients this fit has than a smaller one."""
        if reduced.n != self.n or reduced.df <= self.df:
            mend = "fit both to the same rows, and give the smaller one first"
            raise HwgenError("these models are not nested", mend)
        return reduced.df - self.df

    def confint(self, level: float = 0.95) -> Array:
        """A row of low and high for each coefficient."""
        margin = t_critical(level, self.test_df) * self.std_errors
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
    def _row_weights(self) -> Array:
        return np.ones(len(self.rows)) if self.weights is None else self.weights

    @property
    def residuals(self) -> Array:
        return np.asarray(self.solution.residuals / np.sqrt(self._row_weights))

    @property
    def fitted(self) -> Array:
        return np.asarray(self.rows @ self.coefficients)

    @cached_property
    def leverage(self) -> Array:
        return self._row_weights * self.spread_at(self.rows) ** 2

    @property
    def standardized_residuals(self) -> Array:
        """Each residual over its standard error; NaN for a row that the fit must pass through."""
        room = np.where(self.leverage < 1 - 1e-12, 1 - self.leverage, np.nan)
        return np.asarray(self.solution.residuals / ((self.scale or math.nan) * np.sqrt(room)))

    @property
    def studentized_residuals(self) -> Array:
        """Each residual over a standard error that is estimated from the other rows; NaN if they fit perfectly."""
        self.require_least_squares("studentized residuals")
        standardized = self.standardized_residuals
        left = self.df - standardized**2
        return np.asarray(standardized * np.sqrt((self.df - 1) / np.where(left > 1e-12, left, np.nan)))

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


def require_rows(n: int, terms: Sequence[str], spare_rows: int = 1) -> None:
    """Refuse too few rows. Least squares needs a spare one to estimate the error."""
    if n < (needed := len(terms) + spare_rows):
        raise UndefinedError(
            f"too few rows: {n} complete, and estimating {', '.join(terms[:12])} with an error needs {needed}",
            "add rows or leave out terms",
        )


def checked_data(
    design: ArrayLike, response: ArrayLike, terms: Sequence[str], weights: ArrayLike | None, spare_rows: int = 1
) -> tuple[Array, Array, Array | None]:
    """The design, response and weights as arrays that can be fitted."""
    x, y = np.asarray(design, dtype=float), np.asarray(response, dtype=float)
    if x.shape != (len(y), len(terms)):
        raise HwgenError("the design needs a row for each response and a column for each term")
    require_rows(len(y), terms, spare_rows)
    if not (np.abs(x).max() < _HUGE and np.abs(y).max() < _HUGE):
        raise UndefinedError("the data hold a missing, infinite or huge number", "leave that row out")
    if weights is None:
        return x, y, None
    w = np.asarray(weights, dtype=float)
    if w.shape != y.shape:
        raise HwgenError(f"there are {w.size} weights for {len(y)} rows", "give one for each row")
    if not ((w > 0) & (w < _HUGE)).all():
        raise UndefinedError("a weight is not a finite number above 0", "correct it, or leave that row out")
    return x, y, w


def regress(
    design: ArrayLike, response: ArrayLike, terms: Sequence[str], weights: ArrayLike | None = None
) -> Regression:
    """Fit a design matrix. An intercept is a first column of ones named "(Intercept)"."""
    x, y, w = checked_data(design, response, terms, weights)
    solution = solve(x, y, terms) if w is None else solve(x * np.sqrt(w)[:, None], y * np.sqrt(w), terms)
    return Regression(tuple(terms), solution, len(y), float(solution.residuals @ solution.residuals), x, w)


def nested_f(reduced: Regression, full: Regression) -> tuple[float, float]:
    """The F statistic and p-value for the terms that `full` adds to `reduced`."""
    for fit in (reduced, full):
        fit.require_least_squares("F test")
    extra = full.terms_added_to(reduced)
    f = ratio((reduced.rss - full.rss) / extra, full.rss / full.df)
    return f, f_p_value(f, extra, full.df)
