"""Logistic regression by Newton's method, which reports separated data and never returns runaway estimates."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike
lazy from scipy import special

from hwgen.errors import HwgenError, SingularError, UndefinedError
from hwgen.stats.distributions import chisq_p_value, root, t_critical
from hwgen.stats.least_squares import Array, Solution, require_independent
from hwgen.stats.regression import Regression, checked_data

# Ordinary data settle in under ten steps, and separated data show themselves in under thirty.
_MOST_STEPS = 100
# The step after one this small would move the log-odds by about its square, which is below a float's precision.
_SETTLED = 1e-8
# A row whose log-odds move by less than this share of the largest move counts as standing still.
_STILL = 1e-7
# A probability within e^-300 of 0 or 1 adds nothing to a fit, and a much nearer one would underflow.
_MOST_LOG_ODDS = 300


def probability(log_odds: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-np.clip(log_odds, -_MOST_LOG_ODDS, _MOST_LOG_ODDS))))


@dataclass(frozen=True, eq=False)
class Outcomes:
    """For each row, its share of successes and its number of trials."""

    shares: Array
    trials: Array

    def misfit(self, log_odds: Array) -> float:
        """Minus twice the log-likelihood, without the binomial coefficients."""
        each = np.logaddexp(0, -np.abs(log_odds)) + np.where(log_odds > 0, 1 - self.shares, -self.shares) * log_odds
        return 2 * float(self.trials @ each)

    def deviance(self, log_odds: Array) -> float:
        between = (self.shares > 0) & (self.shares < 1)
        y = self.shares[between]
        best = -2 * float(self.trials[between] @ (y * np.log(y) + (1 - y) * np.log1p(-y)))
        return max(0.0, self.misfit(log_odds) - best)

    def residuals_and_weights(self, log_odds: Array) -> tuple[Array, Array]:
        """Each row's observed minus expected successes, and their variance."""
        p, q = probability(log_odds), probability(-log_odds)
        return self.trials * (self.shares * q - (1 - self.shares) * p), self.trials * p * q


@dataclass(frozen=True, eq=False, kw_only=True)
class LogisticRegression(Regression):
    """The weighted regression of the last Newton step. Its tests use z, and it has no sums of squares to report."""

    outcomes: Outcomes
    _profiles: dict[float, Array] = field(default_factory=dict, repr=False)

    statistic_name = "z"

    def require_least_squares(self, figure: str) -> None:
        raise HwgenError(f"a logistic model has no {figure}", "use deviance(), aic() or nested_chisq()")

    @property
    def scale(self) -> float:
        return 1.0

    @property
    def test_df(self) -> float:
        return math.inf

    @property
    def fitted(self) -> Array:
        return probability(self.rows @ self.coefficients)

    @property
    def residuals(self) -> Array:
        return self.outcomes.shares - self.fitted

    @cached_property
    def deviance(self) -> float:
        return self.outcomes.deviance(self.rows @ self.coefficients)

    @cached_property
    def null_deviance(self) -> float:
        share = np.average(self.outcomes.shares, weights=self.outcomes.trials) if self.has_intercept else 0.5
        return self.outcomes.deviance(np.full(self.n, math.log(share / (1 - share))))

    @cached_property
    def log_likelihood(self) -> float:
        trials = self.outcomes.trials
        successes, log_gamma = np.round(trials * self.outcomes.shares), special.gammaln
        ways = log_gamma(trials + 1) - log_gamma(successes + 1) - log_gamma(trials - successes + 1)
        return float(ways.sum()) - self.outcomes.misfit(self.rows @ self.coefficients) / 2

    @property
    def parameter_count(self) -> int:
        return len(self.terms)

    def profile_confint(self, level: float = 0.95) -> Array:
        """A row of low and high for each coefficient, by profile likelihood, as R's `confint` gives them."""
        if level not in self._profiles:
            z = t_critical(level, math.inf)
            ends = [[self._profile_end(j, sign * z) for sign in (-1, 1)] for j in range(len(self.terms))]
            self._profiles[level] = np.array(ends)
        return self._profiles[level]

    def _profile_end(self, j: int, z: float) -> float:
        """The value of a coefficient, on z's side of its estimate, that raises the deviance by z²."""
        others, start = np.delete(self.rows, j, axis=1), np.delete(self.coefficients, j)
        terms, margin = [*self.terms[:j], *self.terms[j + 1 :]], z * self.std_errors[j]
        # How the other estimates move with this one, if the likelihood were exactly normal.
        drift = np.delete(self.solution.inverse @ self.solution.inverse[j], j) / self.std_errors[j] ** 2

        def shortfall(margins: float) -> float:
            log_odds = self.rows[:, j] * (self.coefficients[j] + margins * margin)
            if terms:
                guess = start + drift * margins * margin
                log_odds = log_odds + others @ _maximize(others, self.outcomes, terms, guess, log_odds)
            return math.sqrt(max(0.0, self.outcomes.deviance(log_odds) - self.deviance)) - abs(z)

        return float(self.coefficients[j] + root(shortfall, 1.0) * margin)


def regress_logistic(
    design: ArrayLike, response: ArrayLike, terms: Sequence[str], weights: ArrayLike | None = None
) -> LogisticRegression:
    """Fit a design matrix to outcomes of 0 and 1, or to shares of successes with the numbers of trials as weights."""
    x, y, trials = checked_data(design, response, terms, weights, spare_rows=0)
    outcomes = Outcomes(y, np.ones(len(y)) if trials is None else trials)
    _check_outcomes(outcomes)
    require_independent(_triangle(x, outcomes.trials), terms)
    coefficients = _maximize(x, outcomes, terms, np.zeros(len(terms)), np.zeros(len(y)))
    residuals, variances = outcomes.residuals_and_weights(x @ coefficients)
    triangle = _triangle(x, variances)
    pearson = residuals / np.sqrt(variances)
    solution = Solution(coefficients, pearson, triangle, np.asarray(np.linalg.inv(triangle), dtype=float))
    return LogisticRegression(tuple(terms), solution, len(y), math.nan, x, variances, outcomes=outcomes)


def _triangle(x: Array, weights: Array) -> Array:
    """R, where RᵀR = XᵀWX."""
    return np.asarray(np.linalg.qr(x * np.sqrt(weights)[:, None], mode="r"))


def _check_outcomes(outcomes: Outcomes) -> None:
    shares, successes = outcomes.shares, outcomes.shares * outcomes.trials
    # A share of several trials may have been rounded, so only a single trial's must give a whole count.
    fractional = (outcomes.trials == 1) & (np.abs(successes - np.round(successes)) > 1e-9)
    if (shares < 0).any() or (shares > 1).any() or fractional.any():
        mend = "use 0 and 1, two categories, or shares of successes with the numbers of trials as weights"
        raise HwgenError("the response of a logistic model must be one of two outcomes", mend)
    if not shares.any() or (shares == 1).all():
        raise SingularError("every row has the same outcome", "a logistic model needs both outcomes in the data")


def _maximize(x: Array, outcomes: Outcomes, terms: Sequence[str], start: Array, offset: Array) -> Array:
    """The coefficients of greatest likelihood, where the log-odds are `offset + x @ coefficients`."""
    coefficients, log_odds = start, offset + x @ start
    misfit = outcomes.misfit(log_odds)
    for _ in range(_MOST_STEPS):
        residuals, variances = outcomes.residuals_and_weights(log_odds)
        triangle = _triangle(x, variances)
        try:
            step = np.linalg.solve(triangle, np.linalg.solve(triangle.T, x.T @ residuals))
        except np.linalg.LinAlgError:
            break
        move = x @ step
        largest = float(np.abs(move).max())
        if largest < _SETTLED * max(1.0, float(np.abs(log_odds).max())):
            return np.asarray(coefficients + step)
        if not math.isfinite(largest):
            break
        _refuse_separation(x, outcomes.shares, terms, step, move / largest)
        # Halve a step that overshoots. The small allowance is for rounding in the sum.
        while (after := outcomes.misfit(log_odds + move)) > misfit * (1 + 1e-12):
            step, move = step / 2, move / 2
        coefficients, log_odds, misfit = coefficients + step, log_odds + move, after
    raise UndefinedError("the logistic fit does not settle", "the data are nearly separated; use fewer terms")


def _refuse_separation(x: Array, shares: Array, terms: Sequence[str], step: Array, move: Array) -> None:
    """Raise if the step lowers no success's log-odds and raises no failure's: then it can be repeated without end."""
    if (move[shares > 0] < -_STILL).any() or (move[shares < 1] > _STILL).any():
        return
    sizes = np.abs(step) * np.ptp(x, axis=0)
    names = ", ".join(f'"{term}"' for term, size in zip(terms, sizes, strict=True) if size > 1e-3 * sizes.max())
    raise SingularError(
        f"the data are separated: {names or 'the model'} can predict some outcomes perfectly, so no estimate is finite",
        "use more rows or fewer terms, or join small categories",
    )


def nested_chisq(reduced: LogisticRegression, full: LogisticRegression) -> tuple[float, float]:
    """The drop in deviance and its p-value, for the terms that `full` adds to `reduced`."""
    extra = full.terms_added_to(reduced)
    drop = reduced.deviance - full.deviance
    return drop, chisq_p_value(drop, extra)
