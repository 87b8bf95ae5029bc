"""Hidden functions that give the pieces of the textbook formulas for a model."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from hwgen.expressions.function import family, function
from hwgen.expressions.library.models import _point, as_model
from hwgen.expressions.values import Named, Value, bare, number, whole
from hwgen.stats.regression import Regression

of_a_model = function("Models")


@of_a_model
def _column_means(model: Value) -> Named:
    """The mean of each column of the design."""
    top_row = as_model(model).regression.solution.triangle[0]
    return as_model(model).named(top_row / top_row[0])


@of_a_model
def _mean_response(model: Value) -> float:
    return float(_column_means(model).array @ as_model(model).regression.coefficients)


@of_a_model
def _sxx(model: Value) -> float:
    """The sum of the squared deviations of the one predictor."""
    return float(as_model(model).regression.solution.triangle[1, 1] ** 2)


@of_a_model
def _sxy(model: Value) -> float:
    return float(_sxx(model) * as_model(model).regression.coefficients[1])


@of_a_model
def _total_squares(model: Value) -> float:
    return as_model(model).regression.model_ss + as_model(model).regression.rss


@of_a_model
def _errors_in_sigmas(model: Value) -> Named:
    """Each coefficient's standard error, divided by the residual standard error."""
    return as_model(model).named(as_model(model).std_errors / as_model(model).sigma)


@of_a_model
def _response(model: Value) -> Value:
    return as_model(model).response


@of_a_model
def _predictor(model: Value) -> Value:
    """The values of the one predictor."""
    return as_model(model).regression.rows[:, 1]


@of_a_model
def _design_row(model: Value, at: Value = None, /, **predictors: Value) -> Named:
    """The value of each term at one point."""
    (row,) = as_model(model).design.rows_at(_point(model, at, predictors))
    return as_model(model).named(row)


@of_a_model
def _leverage_at(model: Value, row: Value) -> float:
    """The variance of the estimated mean response at a design row, in units of the error variance."""
    return float(as_model(model).regression.spread_at(bare(row)) ** 2)


def _all_parameters(fit: Regression) -> float:
    return float(fit.parameter_count)


def _coefficients_only(fit: Regression) -> float:
    """Computed without counting the error variance as a parameter, as in statsmodels and Stata."""
    return float(len(fit.terms))


@family("Models", _all_parameters, rivals=[_coefficients_only])
def _counted(count: Callable[[Regression], float]) -> Callable[..., Value]:
    def _parameter_count(model: Value) -> float:
        """The number of parameters that AIC and BIC charge for."""
        return count(as_model(model).regression)

    return _parameter_count


@function("Maths")
def _with_entry(values: Value, position: Value, entry: Value) -> Value:
    """The vector or matrix with one entry replaced. A matrix's positions run along each row in turn."""
    array = np.array(bare(values))
    array.flat[whole(position)] = number(entry)
    return replace(values, array=array) if isinstance(values, Named) else array
