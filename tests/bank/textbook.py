"""Textbook formulas that several workings share. Nothing here uses hwgen."""

import numpy as np
from scipy import stats


def t_interval(center, standard_error, df):
    """The 95% interval."""
    margin = stats.t.ppf(0.975, df) * standard_error
    return center - margin, center + margin


def two_sided_p(t, df):
    return 2 * stats.t.sf(abs(t), df)


def side_of(interval, *, below, around, above):
    """The name for an interval that lies below 0, contains 0, or lies above 0."""
    low, high = interval
    if high < 0:
        return below
    return above if low > 0 else around


def predicted(coefficients, *values):
    """The intercept, plus each later coefficient times its value."""
    return np.dot(list(coefficients.values()), [1, *values])


class LeastSquares:
    """A regression with an intercept, by the normal equations. Coefficient 0 is the intercept."""

    def __init__(self, y, *predictors):
        design = np.column_stack([np.ones(len(y)), *predictors])
        self.inverse = np.linalg.inv(design.T @ design)
        self.b = self.inverse @ design.T @ y
        self.residuals = y - design @ self.b
        self.sse = np.sum(self.residuals**2)
        self.df = len(y) - len(self.b)
        self.s = np.sqrt(self.sse / self.df)
        self.se = self.s * np.sqrt(np.diag(self.inverse))
        self.r_squared = 1 - self.sse / np.sum((y - np.mean(y)) ** 2)
        self.leverages = np.diag(design @ self.inverse @ design.T)

    def at(self, *values):
        return self.b @ [1, *values]

    def leverage_at(self, *values):
        return [1, *values] @ self.inverse @ [1, *values]

    def interval(self, j):
        return t_interval(self.b[j], self.se[j], self.df)

    def mean_interval(self, *values):
        return t_interval(self.at(*values), self.s * np.sqrt(self.leverage_at(*values)), self.df)

    def prediction_interval(self, *values):
        return t_interval(self.at(*values), self.s * np.sqrt(1 + self.leverage_at(*values)), self.df)


def nested_test(reduced, full):
    """The F statistic and its p-value."""
    added = reduced.df - full.df
    f = (reduced.sse - full.sse) / added / full.s**2
    return f, stats.f.sf(f, added, full.df)


def residual_pattern(x, y):
    """What the eye sees in a line's residual plot: a "curve", a "fan", or that it is "fine"."""
    residuals = LeastSquares(y, x).residuals
    if LeastSquares(residuals, x, x**2).r_squared > 0.3:
        return "curve"
    spreads = [np.std(third) for third in np.array_split(residuals[np.argsort(x)], 3)]
    return "fan" if max(spreads) > 2 * min(spreads) else "fine"
