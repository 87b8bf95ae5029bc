"""Fitting a model, and reading figures from it."""

from collections.abc import Callable, Mapping
from functools import wraps

import numpy as np

from hwgen.errors import HwgenError, UndefinedError, suggest
from hwgen.expressions import printed_tables
from hwgen.expressions.function import Trait, family, function
from hwgen.expressions.library.data import as_frame
from hwgen.expressions.models.logistic_model import LogisticModel
from hwgen.expressions.models.model import Critical, Model
from hwgen.expressions.values import Frame, Named, Value, Vector, bare, index, kind_of, number, numbers, whole
from hwgen.stats import distributions, summaries

models = function("Models")
with_t_table = family("Models", distributions.t_critical, forms=printed_tables.T_CRITICAL)


def as_model(value: Value) -> Model:
    if not isinstance(value, Model):
        raise HwgenError(f"expected a model, but got {kind_of(value)}", 'make one with fit("y ~ x", data)')
    return value


def as_least_squares(value: Value, figure: str) -> Model:
    as_model(value).regression.require_least_squares(figure)
    return as_model(value)


def as_logistic(value: Value) -> LogisticModel:
    if not isinstance(value, LogisticModel):
        raise HwgenError("expected a logistic model", 'make one with fit_logistic("y ~ x", data)')
    return value


def _formula(text: Value) -> str:
    if not isinstance(text, str):
        raise HwgenError("the formula must be text", 'put it in quotes: fit("y ~ x", data)')
    return text


@function("Models", elsewhere="lm ols wls linregress linest aov")
def fit(formula: Value, data: Value, weights: Value = None) -> Model:
    """Least squares by an R-style formula. `weights` is a vector or a column's name. Rows with a missing value or a
    weight of 0 are left out."""
    return Model.fit(_formula(formula), as_frame(data), weights)


@function("Models", elsewhere="glm logit")
def fit_logistic(formula: Value, data: Value, weights: Value = None) -> Model:
    """[Logistic regression](#logistic-models)."""
    return LogisticModel.fit(_formula(formula), as_frame(data), weights)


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


def reading(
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
    return model.named(np.array([distributions.t_p_value(t, model.regression.test_df) for t in _t_values(model)]))


reading(
    "coef",
    lambda m: m.named(m.coefficients),
    'The estimates: `coef(model)["x"]`, `coef(model)["(Intercept)"]`.',
    Trait.KEEPS_PRECISION,
    "coefficients slope intercept",
)
reading("std_error", lambda m: m.named(m.std_errors), "Their standard errors.", Trait.KEEPS_PRECISION)
reading("t_value", lambda m: m.named(_t_values(m)), "Their t statistics; of a logistic model, z.")
reading("p_value", _p_values, "Their two-sided p-values.", Trait.P_VALUE)
reading("residuals", lambda m: m.residuals, "Observed minus predicted.", elsewhere="resid")
reading("fitted", lambda m: m.fitted, "The predicted value of each row.")
reading("design_matrix", lambda m: m.regression.rows, "The matrix X.", elsewhere="model.matrix")
reading("sigma", lambda m: m.sigma, "The residual standard error.", Trait.KEEPS_PRECISION)
reading(
    "rss",
    lambda m: m.figure(as_least_squares(m, "sums of squares").regression.rss),
    "The residual sum of squares.",
    Trait.KEEPS_PRECISION,
)
reading("df_residual", lambda m: m.regression.df, "The residual degrees of freedom.", elsewhere="df.residual")
reading("nobs", lambda m: m.regression.n, "The number of rows fitted.")
reading("r_squared", lambda m: m.figure(m.regression.r_squared), "R².", Trait.KEEPS_PRECISION)
reading("adj_r_squared", lambda m: m.figure(m.regression.adj_r_squared), "Adjusted R².", Trait.KEEPS_PRECISION)
reading("f_statistic", lambda m: m.figure(m.regression.f), "F for the whole model.", Trait.KEEPS_PRECISION)
reading(
    "anova",
    lambda m: m.anova,
    'Columns df, ss, ms, f and p, for each term in turn, Regression, Residuals and Total: `anova(model).ss["Total"]`.',
    Trait.KEEPS_PRECISION,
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
    return _one_or_many(as_model(model).mean_std_error(_point(model, at, predictors)))


@models
def log_odds(model: Value, at: Value = None, /, **predictors: Value) -> Value:
    """A logistic model's predicted log-odds, with arguments as `predict`."""
    return _one_or_many(as_logistic(model).log_odds(_point(model, at, predictors)))


@models
def reverse_predict(model: Value, y: Value) -> float:
    """The x at which a fitted line or logistic curve reaches `y`."""
    return as_model(model).reverse_predict(number(y))


@models
def _regress_back(model: Value, y: Value) -> float:
    """The x that regressing x on y would predict."""
    fitted = as_least_squares(model, "reverse regression").regression
    center = float(fitted.solution.triangle[0, -1] / fitted.solution.triangle[0, 0])
    return center + fitted.r_squared * (reverse_predict(model, y) - center)


def _coefficient_intervals(find: Callable[[Model, float], Vector]) -> Callable[..., Value]:
    def confint(model: Value, term: Value = None, level: Value = 0.95) -> Value:
        """A coefficient's interval: `confint(model, "x")`, or `confint(model)["x"]`."""
        if isinstance(term, float):
            term, level = None, term
        intervals = as_model(model).named(find(model, number(level)))
        return intervals if term is None else index(intervals, term)

    return confint


def _with_multiplier(critical: Critical) -> Callable[[Model, float], Vector]:
    @wraps(critical, assigned=("__name__", "__doc__"))
    def find(model: Model, level: float) -> Vector:
        return model.confint(level, critical)

    return find


def _profile(model: Model, level: float) -> Vector:
    """By profile likelihood, as R's confint() gives it for a logistic model."""
    if isinstance(model, LogisticModel):
        return model.figures(model.regression.profile_confint(level))
    return model.confint(level)


family("Models", Model.confint, forms=[*map(_with_multiplier, printed_tables.T_CRITICAL)], rivals=[_profile])(
    _coefficient_intervals
)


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
    if tails:
        as_least_squares(model, "t multiplier")
    ends = numbers(bare(interval))
    center = ends.mean(axis=-1, keepdims=True)
    used = distributions.t_critical(1 - 2 * (1 - level) / tails, df or np.inf) if tails else 1.0
    result = center + (ends - center) * used / distributions.t_critical(level, as_model(model).regression.test_df)
    return Named(interval.names, result) if isinstance(interval, Named) else result
