"""Checking a fitted model, and choosing between models."""

import math
from collections.abc import Callable

import numpy as np

from hwgen.expressions.function import Trait, family, function
from hwgen.expressions.library.models import as_least_squares, as_logistic, as_model, reading
from hwgen.expressions.values import Named, Value, Vector
from hwgen.stats import logistic, regression
from hwgen.stats.regression import Regression

Criterion = Callable[[Regression, float], float]
"""Takes a fit and the penalty for each parameter."""

reading("vif", lambda m: Named(m.regression.terms[1:], m.figures(m.regression.vif)), "Each term's variance inflation.")
reading(
    "leverage", lambda m: m.figures(m.regression.leverage), "The diagonal of the hat matrix.", elsewhere="hatvalues"
)
reading(
    "cooks_distance",
    lambda m: m.figures(m.regression.cooks_distance),
    "Cook's distance of each row.",
    elsewhere="cooks.distance",
)
reading(
    "deviance",
    lambda m: m.figure(m.regression.deviance),
    "The residual deviance; of a least-squares fit, the residual sum of squares.",
    Trait.KEEPS_PRECISION,
)
reading(
    "null_deviance",
    lambda m: m.figure(m.regression.null_deviance),
    "The deviance of the model with no predictors.",
    Trait.KEEPS_PRECISION,
)
reading(
    "log_likelihood",
    lambda m: m.figure(m.regression.log_likelihood),
    "The log of the greatest likelihood.",
    Trait.KEEPS_PRECISION,
    "loglik",
)


def _with_leverage(fit: Regression) -> Vector:
    """Each residual divided by s√(1 − h), where s comes from all the rows and h is the leverage."""
    return fit.standardized_residuals


def _without_leverage(fit: Regression) -> Vector:
    """Each residual divided by the residual standard error s."""
    return fit.solution.residuals / fit.scale


def _from_other_rows(fit: Regression) -> Vector:
    return fit.studentized_residuals


@family("Models", _with_leverage, rivals=[_without_leverage], elsewhere="rstandard")
def _standardized_residuals(scaled: Callable[[Regression], Vector]) -> Callable[..., Value]:
    def standardized_residuals(model: Value) -> Vector:
        """Each residual over its standard error, as R's `rstandard`."""
        return as_model(model).figures(scaled(as_model(model).regression))

    return standardized_residuals


@family("Models", _from_other_rows, rivals=[_with_leverage], elsewhere="rstudent")
def _studentized_residuals(scaled: Callable[[Regression], Vector]) -> Callable[..., Value]:
    def studentized_residuals(model: Value) -> Vector:
        """The same, with the error estimated from the other rows, as R's `rstudent`."""
        return as_model(model).figures(scaled(as_model(model).regression))

    return studentized_residuals


def _without_constants(fit: Regression, penalty: float) -> float:
    """Computed as n ln(SSE/n) plus the penalty for the coefficients, as in many textbooks and R's step()."""
    if isinstance(fit, logistic.LogisticRegression):
        return fit.criterion(penalty)
    return fit.n * math.log(fit.rss / fit.n) + penalty * len(fit.terms)


def _variance_not_counted(fit: Regression, penalty: float) -> float:
    """Computed without counting the error variance as a parameter, as in statsmodels and Stata."""
    return penalty * len(fit.terms) - 2 * fit.log_likelihood


_criterion = family(
    "Models", Regression.criterion, rivals=(_without_constants, _variance_not_counted), traits=Trait.KEEPS_PRECISION
)


@_criterion
def _aic(criterion: Criterion) -> Callable[..., Value]:
    def aic(model: Value) -> float:
        """Akaike's criterion, as R's `AIC`."""
        return as_model(model).figure(criterion(model.regression, 2))

    return aic


@_criterion
def _bic(criterion: Criterion) -> Callable[..., Value]:
    def bic(model: Value) -> float:
        """The Bayesian criterion, as R's `BIC`."""
        return as_model(model).figure(criterion(model.regression, math.log(model.regression.n)))

    return bic


@function("Models")
def mallows_cp(model: Value, full: Value) -> float:
    """Mallows' Cp, with the error variance taken from `full`."""
    fit = as_least_squares(model, "Cp").regression
    return float(model.figure(fit.rss)) / as_model(full).sigma ** 2 - fit.n + 2 * len(fit.terms)


@function("Models")
def nested_f(reduced: Value, full: Value) -> Named:
    """The test of the terms that `full` adds: `.f`, `.p`, `.df1` and `.df2`."""
    small, large = as_model(reduced).regression, as_model(full).regression
    figures = [*regression.nested_f(small, large), small.df - large.df, large.df]
    return Named(("f", "p", "df1", "df2"), np.array(figures))


@function("Models", elsewhere="lrtest")
def nested_chisq(reduced: Value, full: Value) -> Named:
    """The same for logistic models, by the drop in deviance: `.chisq`, `.p` and `.df`."""
    small, large = as_logistic(reduced).regression, as_logistic(full).regression
    return Named(("chisq", "p", "df"), np.array([*logistic.nested_chisq(small, large), small.df - large.df]))
