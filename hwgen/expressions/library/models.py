"""Fitting a model, and reading figures from it."""

from collections.abc import Callable, Mapping

import numpy as np

from hwgen.errors import HwgenError, UndefinedError, suggest
from hwgen.expressions.function import Trait, function
from hwgen.expressions.library.data import as_frame
from hwgen.expressions.library.distributions import with_t_table
from hwgen.expressions.models.model import Critical, Model
from hwgen.expressions.values import Frame, Named, Value, Vector, bare, index, kind_of, number, numbers, whole
from hwgen.stats import distributions, regression, summaries

models = function("Models")


def as_model(value: Value) -> Model:
    if not isinstance(value, Model):
        raise HwgenError(f"expected a model, but got {kind_of(value)}", 'make one with fit("y ~ x", data)')
    return value


@function("Models", elsewhere="lm ols linregress linest aov")
def fit(formula: Value, data: Value) -> Model:
    """Least squares by an R-style formula. Rows with a missing value are left out."""
    if not isinstance(formula, str):
        raise HwgenError("the formula must be text", 'put it in quotes: fit("y ~ x", data)')
    return Model.fit(formula, as_frame(data))


@models
def _fit_swapped(formula: Value, data: Value) -> Model:
    """The line of a student who exchanged x and y."""
    model = fit(formula, data)
    x, y = model.design.formula.columns, model.design.formula.response.columns
    if len(x) != 1 or len(y) != 1 or model.design.levels:
        raise UndefinedError("only a simple regression can be fitted the wrong way round")
    return fit(formula, Frame({x[0]: data.column(y[0]), y[0]: data.column(x[0])}))


@models
def fit_sums(n: Value, sum_x: Value, sum_y: Value, sum_xx: Value, sum_xy: Value, sum_yy: Value) -> Model:
    """The model `y ~ x` from raw sums."""
    return Model.of_summary(summaries.from_sums(whole(n), [sum_x, sum_y], [[sum_xx, sum_xy], [sum_xy, sum_yy]]))


@models
def fit_summary(n: Value, mean_x: Value, mean_y: Value, sd_x: Value, sd_y: Value, r: Value) -> Model:
    """The model `y ~ x` from means, standard deviations and the correlation."""
    return Model.of_summary(summaries.from_summary(whole(n), [mean_x, mean_y], [sd_x, sd_y], r))


def _reading(
    name: str, read: Callable[[Model], Value], doc: str, traits: Trait = Trait.NONE, elsewhere: str = ""
) -> None:
    """Register a function that reads a figure from a model."""

    def run(model: Value) -> Value:
        return read(as_model(model))

    run.__doc__ = doc
    function("Models", name, traits=traits, elsewhere=elsewhere)(run)


def _t_values(model: Model) -> Vector:
    return model.coefficients / model.std_errors


def _p_values(model: Model) -> Named:
    return model.named(np.array([distributions.t_p_value(t, model.regression.df) for t in _t_values(model)]))


_reading(
    "coef",
    lambda m: m.named(m.coefficients),
    'The estimates: `coef(model)["x"]`, `coef(model)["(Intercept)"]`.',
    Trait.KEEPS_PRECISION,
    "coefficients slope intercept",
)
_reading("std_error", lambda m: m.named(m.std_errors), "Their standard errors.", Trait.KEEPS_PRECISION)
_reading("t_value", lambda m: m.named(_t_values(m)), "Their t statistics.")
_reading("p_value", _p_values, "Their two-sided p-values.", Trait.P_VALUE)
_reading("vif", lambda m: Named(m.regression.terms[1:], m.figures(m.regression.vif)), "Their variance inflation.")
_reading("residuals", lambda m: m.residuals, "Observed minus predicted.", elsewhere="resid")
_reading("fitted", lambda m: m.fitted, "The predicted value of each row.")
_reading(
    "leverage", lambda m: m.figures(m.regression.leverage), "The diagonal of the hat matrix.", elsewhere="hatvalues"
)
_reading(
    "cooks_distance",
    lambda m: m.figures(m.regression.cooks_distance),
    "Cook's distance of each row.",
    elsewhere="cooks.distance",
)
_reading(
    "standardized_residuals",
    lambda m: m.figures(m.regression.standardized_residuals),
    "Each residual over its standard error, as R's `rstandard`.",
    elsewhere="rstandard",
)
_reading("design_matrix", lambda m: m.regression.rows, "The matrix X.", elsewhere="model.matrix")
_reading("sigma", lambda m: m.sigma, "The residual standard error.", Trait.KEEPS_PRECISION)
_reading("rss", lambda m: m.figure(m.regression.rss), "The residual sum of squares.", Trait.KEEPS_PRECISION)
_reading("df_residual", lambda m: m.regression.df, "The residual degrees of freedom.", elsewhere="df.residual")
_reading("nobs", lambda m: m.regression.n, "The number of rows fitted.")
_reading("r_squared", lambda m: m.figure(m.regression.r_squared), "R².", Trait.KEEPS_PRECISION)
_reading("adj_r_squared", lambda m: m.figure(m.regression.adj_r_squared), "Adjusted R².", Trait.KEEPS_PRECISION)
_reading("f_statistic", lambda m: m.figure(m.regression.f), "F for the whole model.", Trait.KEEPS_PRECISION)
_reading(
    "anova",
    lambda m: m.anova,
    'Columns df, ss, ms, f and p, for each term in turn, Regression, Residuals and Total: `anova(model).ss["Total"]`.',
    Trait.KEEPS_PRECISION,
)


@models
def nested_f(reduced: Value, full: Value) -> Named:
    """The test of the terms that `full` adds: `.f`, `.p`, `.df1` and `.df2`."""
    small, large = as_model(reduced).regression, as_model(full).regression
    return Named(
        ("f", "p", "df1", "df2"), np.array([*regression.nested_f(small, large), small.df - large.df, large.df])
    )


def _point(model: Value, at: Value, named: Mapping[str, Value]) -> dict[str, Value]:
    """The predictors' values, however `predict` and its kin were given them."""
    columns = as_model(model).design.formula.columns
    for name in named.keys() - {*columns}:
        raise HwgenError(f'the model has no predictor "{name}"', suggest(name, columns))
    if at is None or isinstance(at, Frame):
        return {**(at.columns if at is not None else {}), **named}
    if len(columns) != 1:
        raise HwgenError("name the value of each predictor", f"write {columns[0]}=..., and so on")
    return {columns[0]: at}


def _one_or_many(rows: Vector) -> Value:
    return rows[0] if len(rows) == 1 else rows


@models
def predict(model: Value, at: Value = None, /, **predictors: Value) -> Value:
    """The prediction at `x=3, z="north"`, or at the rows of a table."""
    return _one_or_many(as_model(model).predict(_point(model, at, predictors)))


@models
def mean_std_error(model: Value, at: Value = None, /, **predictors: Value) -> Value:
    """The standard error of the estimated mean response there."""
    rows = as_model(model).design.rows_at(_point(model, at, predictors))
    return _one_or_many(model.sigma * model.regression.spread_at(rows))


@models
def reverse_predict(model: Value, y: Value) -> float:
    """The x at which a fitted line reaches `y`."""
    return as_model(model).reverse_predict(number(y))


@models
def _regress_back(model: Value, y: Value) -> float:
    """The x that regressing x on y would predict."""
    fitted = as_model(model).regression
    center = float(fitted.solution.triangle[0, -1] / fitted.solution.triangle[0, 0])
    return center + fitted.r_squared * (reverse_predict(model, y) - center)


@with_t_table
def _confint(critical: Critical) -> Callable[..., Value]:
    def confint(model: Value, term: Value = None, level: Value = 0.95) -> Value:
        """A coefficient's interval: `confint(model, "x")`, or `confint(model)["x"]`."""
        if isinstance(term, float):
            term, level = None, term
        intervals = as_model(model).named(model.confint(number(level), critical))
        return intervals if term is None else index(intervals, term)

    return confint


def _interval_function(name: str, individual: bool, doc: str) -> None:
    @with_t_table
    def make(critical: Critical) -> Callable[..., Value]:
        def run(model: Value, at: Value = None, /, level: Value = 0.95, **predictors: Value) -> Value:
            point = _point(model, at, predictors)
            return _one_or_many(model.interval(point, number(level), individual=individual, critical=critical))

        run.__name__, run.__doc__ = name, doc
        return run


_interval_function("confidence_interval", False, "The interval for the mean response, with arguments as `predict`.")
_interval_function("prediction_interval", True, "The interval for one new observation.")


@models
def _rescale(interval: Value, model: Value, tails: Value, df: Value, level: Value) -> Value:
    """An interval with another multiplier: for `tails` tails on `df` degrees of freedom (0 for z), or none."""
    ends = numbers(bare(interval))
    center = ends.mean(axis=-1, keepdims=True)
    used = distributions.t_critical(1 - 2 * (1 - level) / tails, df or np.inf) if tails else 1.0
    result = center + (ends - center) * used / distributions.t_critical(level, as_model(model).regression.df)
    return Named(interval.names, result) if isinstance(interval, Named) else result
