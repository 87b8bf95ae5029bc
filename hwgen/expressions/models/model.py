"""A model fitted by formula, at full precision or as a printed table would give it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from hwgen.errors import HwgenError, UndefinedError
from hwgen.expressions.models.design import Design, DesignColumn, build_design, missing_rows
from hwgen.expressions.models.formula import parse_formula
from hwgen.expressions.precision import Precision
from hwgen.expressions.values import Frame, Named, Value, Vector, is_text, numbers
from hwgen.stats.distributions import f_p_value, t_critical
from hwgen.stats.regression import Regression, ratio, regress

Critical = Callable[[float, float], float]


@dataclass(frozen=True, eq=False)
class Model:
    design: Design
    regression: Regression
    data: Frame
    """The rows that were fitted."""
    response: Vector
    source: Frame
    """The data as given, with their incomplete rows."""
    precision: Precision | None = None
    """If set, each figure is rounded so before it is used, as by a student who works from a printout."""
    weights: Vector | None = None
    """One for each row of `source`."""

    _regress = staticmethod(regress)

    @classmethod
    def fit(cls, formula: str, data: Frame, weights: Value = None) -> Self:
        """Fit a formula. `weights` is a vector or a column's name. Rows with a gap or a weight of 0 are left out."""
        parsed = parse_formula(formula, (*data.columns, *(name for name in data.faults if name not in data.columns)))
        data = data.as_categories(parsed.category_columns)
        kept = ~missing_rows(data, (*parsed.response.columns, *parsed.columns))
        if weights is not None:
            weights = numbers(data.column(weights) if isinstance(weights, str) else weights)
            if weights.shape != kept.shape:
                raise HwgenError(f"there are {weights.size} weights for {len(data)} rows", "give one for each row")
            kept &= ~np.isnan(weights) & (weights != 0)
        complete = data if kept.all() else data.take(kept)
        design, matrix, column = build_design(parsed, complete, data)
        response, terms = cls._as_response(parsed.response.name, column), [c.name for c in design.columns]
        regression = cls._regress(matrix, response, terms, None if weights is None else weights[kept])
        return cls(design, regression, complete, response, data, weights=weights)

    @staticmethod
    def _as_response(name: str, column: Value) -> Vector:
        if is_text(column):
            raise HwgenError(f'the response "{name}" holds text', "use a number column, or a logistic model")
        return numbers(column)

    @classmethod
    def of_summary(cls, regression: Regression) -> Model:
        """`y ~ x`, with no rows behind it."""
        formula = parse_formula("y ~ x", ())
        columns = (DesignColumn(regression.terms[0], regression.terms[0], ()), DesignColumn("x", "x", (("x", None),)))
        return cls(Design(formula, columns, {}, formula.predictors), regression, Frame({}), np.empty(0), Frame({}))

    def rounded(self, precision: Precision) -> Model:
        return replace(self, precision=precision)

    def figure(self, x: float) -> float:
        return self.precision.round(x) if self.precision else x

    def figures(self, x: Vector) -> Vector:
        return self.precision.round_all(x) if self.precision else x

    def named(self, x: Vector) -> Named:
        return Named(self.regression.terms, x)

    @cached_property
    def coefficients(self) -> Vector:
        return self.figures(self.regression.coefficients)

    @cached_property
    def std_errors(self) -> Vector:
        return self.figures(self.regression.std_errors)

    @property
    def sigma(self) -> float:
        return self.figure(self.regression.sigma)

    @property
    def scale(self) -> float:
        return self.sigma

    def response_at(self, linear: Vector) -> Vector:
        """The mean response where the terms add up to `linear`."""
        return linear

    @property
    def fitted(self) -> Vector:
        return self.response_at(self.regression.rows @ self.coefficients)

    @property
    def residuals(self) -> Vector:
        return self.response - self.fitted if self.precision else self.regression.residuals

    def confint(self, level: float, critical: Critical = t_critical) -> Vector:
        margin = critical(level, self.regression.test_df) * self.std_errors
        return np.column_stack([self.coefficients - margin, self.coefficients + margin])

    def predict(self, point: Mapping[str, Value]) -> Vector:
        return self.response_at(self.design.rows_at(point) @ self.coefficients)

    def mean_std_error(self, point: Mapping[str, Value]) -> Vector:
        return self.scale * self.regression.spread_at(self.design.rows_at(point))

    def interval(
        self, point: Mapping[str, Value], level: float, *, individual: bool, critical: Critical = t_critical
    ) -> Vector:
        """A row of low and high for each point: for one new observation, or else for the mean response."""
        rows = self.design.rows_at(point)
        std_error = self.scale * self.regression.spread_at(rows, individual=individual)
        center, margin = rows @ self.coefficients, critical(level, self.regression.test_df) * std_error
        return self.response_at(np.column_stack([center - margin, center + margin]))

    def reverse_predict(self, y: float) -> float:
        """The value of the one predictor's term at which the line reaches `y`."""
        if self.regression.model_df != 1 or self.design.levels:
            raise HwgenError("reverse prediction needs a model with one number as its predictor")
        if self.coefficients[-1] == 0:
            raise UndefinedError("the line is flat, so it can't be solved for x")
        return float((y - self.coefficients[0] * self.regression.has_intercept) / self.coefficients[-1])

    @cached_property
    def anova(self) -> Frame:
        """Sequential sums of squares: a row for each term, then Regression (all terms), Residuals and Total."""
        fit = self.regression
        rows: dict[str, tuple[float, float]] = {}
        for column, squares in list(zip(self.design.columns, fit.sequential_squares, strict=True))[fit.has_intercept :]:
            df, ss = rows.get(column.term, (0, 0.0))
            rows[column.term] = (df + 1, ss + squares)
        names = (*rows, "Regression", "Residuals", "Total")
        sums = [(fit.model_df, fit.model_ss), (fit.df, fit.rss), (fit.model_df + fit.df, fit.model_ss + fit.rss)]
        dfs, squares = np.array([*rows.values(), *sums], dtype=float).T
        squares = self.figures(squares)
        means = self.figures(np.array([ratio(ss, df) for ss, df in zip(squares, dfs, strict=True)]))
        f = [ratio(ms, means[-2]) for ms in means[:-2]]
        p = [f_p_value(value, df, fit.df) if df else np.nan for value, df in zip(f, dfs, strict=False)]
        tests = {"f": self.figures(np.array([*f, np.nan, np.nan])), "p": np.array([*p, np.nan, np.nan])}
        return Frame({"df": dfs, "ss": squares, "ms": means, **tests}, names)
