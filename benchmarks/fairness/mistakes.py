"""Classic mistakes, each with a pattern that a right diagnosis must match."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from .working import PARTS, Formula, around, errors, slope_from_sums, t_quantile


@dataclass(frozen=True)
class Mistake:
    label: str
    name: str
    words: str
    formula: Formula
    possible: Callable[[Any], bool] = lambda _: True  # a minus sign can be dropped only where there is one
    hidden: bool = False  # gives what an honest student gets from a t table


def interval(multiplier: Formula) -> Formula:
    return lambda w: around(w.b[w.area], multiplier(w) * w.se[w.area])


def sxy(w: Any) -> Any:
    return w.sum_xy - w.sum_x * w.sum_y / w.n


def from_summaries(number: str) -> list[Mistake]:
    a, b = number + "a", number + "b"
    return [
        Mistake(a, "sx over sy", "upside down|swapped", lambda w: w.r * w.sx / w.sy),
        Mistake(a, "r left out", "left out (the correlation|r)", lambda w: w.sy / w.sx),
        Mistake(a, "variances for SDs", "variance", lambda w: w.r * w.sy**2 / w.sx**2),
        Mistake(a, "r squared for r", "squared", lambda w: w.r**2 * w.sy / w.sx),
        Mistake(a, "r as the slope", r"correlation|\br\b", lambda w: w.r),
        Mistake(a, "sign of r dropped", r"\bsign\b", lambda w: -w.r * w.sy / w.sx, lambda w: w.r < 0),
        Mistake(b, "means swapped", "swapped|exchanged", lambda w: w.xbar - w.slope * w.ybar),
        Mistake(b, "slope's term added", "subtract", lambda w: w.ybar + w.slope * w.xbar),
        Mistake(b, "subtracted backwards", r"\bsign\b", lambda w: w.slope * w.xbar - w.ybar),
    ]


def in_prediction(label: str) -> list[Mistake]:
    return [
        Mistake(label, "slope and intercept swapped", "swapped|exchanged", lambda w: w.slope + w.intercept * w.x_new),
        Mistake(label, "intercept left out", "left out the (intercept|constant)", lambda w: w.slope * w.x_new),
    ]


MISTAKES = [
    Mistake("1a", "sums not centred", "origin", lambda w: w.sum_xy / w.sum_xx),
    Mistake("1a", "x on y", "swapped", lambda w: sxy(w) / (sum(w.y**2) - w.sum_y**2 / w.n)),
    Mistake("1a", "fraction inverted", "upside down|reciprocal", lambda w: 1 / slope_from_sums(w)),
    Mistake("1a", "decimal point slipped", "decimal point|power of ten", lambda w: 10 * slope_from_sums(w)),
    Mistake("1b", "slope's term added", "subtract", lambda w: (w.sum_y + w.slope * w.sum_x) / w.n),
    Mistake("1b", "sums for means", "sums|divide", lambda w: w.sum_y - w.slope * w.sum_x),
    Mistake("1b", "means swapped", "swapped|exchanged", lambda w: (w.sum_x - w.slope * w.sum_y) / w.n),
    *in_prediction("1c"),
    Mistake("1d", "predicted minus observed", r"\bsign\b", lambda w: -PARTS["1d"].formula(w)),
    Mistake("1d", "fitted value given", "fitted|predicted", lambda w: w.intercept + w.slope * w.x_row),
    Mistake("1d", "brackets dropped", "bracket|parenthes", lambda w: w.y_row - w.intercept + w.slope * w.x_row),
    Mistake("1e", "absolute values summed", "absolute|without squaring", lambda w: sum(abs(errors(w)))),
    Mistake("1e", "total sum of squares", "total", lambda w: sum((w.y - w.y.mean()) ** 2)),
    Mistake("1f", "divided by n", r"degrees of freedom|by n\b", lambda w: w.sse / w.n),
    Mistake("1f", "divided by n - 1", "degrees of freedom|n ?[-−] ?1", lambda w: w.sse / (w.n - 1)),
    Mistake("1f", "square root taken", "square", lambda w: np.sqrt(w.sse / (w.n - 2))),
    *from_summaries("2"),
    *in_prediction("2c"),
    Mistake("2d", "x on y", "regressed", lambda w: w.xbar + w.r * w.sx / w.sy * (w.y_goal - w.ybar)),
    Mistake("2d", "y put in as x", r"in as \W*x", lambda w: w.intercept + w.slope * w.y_goal),
    Mistake("2d", "intercept added", "subtract", lambda w: (w.y_goal + w.intercept) / w.slope),
    Mistake("2d", "intercept left out", "left out.*intercept", lambda w: w.y_goal / w.slope),
    *from_summaries("3"),
    *in_prediction("3c"),
    Mistake("3d", "r not squared", "square", lambda w: 100 * abs(w.r)),
    Mistake("3d", "proportion for percent", "percent|100", lambda w: f"{w.r**2:.4f}"),
    Mistake("3d", "unexplained share", "unexplained|not account|complement", lambda w: 100 * (1 - w.r**2)),
    Mistake("4a", "one square foot", "one square foot", lambda w: w.b[w.area]),
    Mistake("4a", "wrong row", r"\brow\b", lambda w: w.extra * w.b[w.lot]),
    Mistake("4a", "intercept added", "intercept", lambda w: w.b[0] + w.extra * w.b[w.area]),
    Mistake("4b", "n - p", "intercept", lambda w: w.n - 6),
    Mistake("4b", "n - 2", "one predictor", lambda w: w.n - 2),
    Mistake("4b", "n - 1", "predictor|each coefficient", lambda w: w.n - 1),
    Mistake("4c", "SE over root n", "standard error already", lambda w: w.b[w.tested] / w.se[w.tested] * w.n**0.5),
    Mistake("4c", "fraction inverted", "upside down|reciprocal", lambda w: w.se[w.tested] / w.b[w.tested]),
    Mistake("4c", "sign dropped", r"\bsign\b", lambda w: -w.b[w.tested] / w.se[w.tested], lambda w: w.b[w.tested] < 0),
    Mistake("4e", "z for t", r"\bz\b|normal", interval(lambda _: 1.96)),
    Mistake("4e", "one-tailed t", "one.tail|one.sided", interval(lambda w: t_quantile(0.95, w.df))),
    Mistake("4e", "one SE each way", "one standard error", interval(lambda _: 1)),
    Mistake("4e", "SE over root n", "standard error already", interval(lambda w: w.t_star(w.df) / w.n**0.5)),
    Mistake("4e", "t on n - 1 df", "degrees of freedom", interval(lambda w: w.t_star(w.n - 1)), hidden=True),
    Mistake("4e", "t on n - 2 df", "degrees of freedom", interval(lambda w: w.t_star(w.n - 2)), hidden=True),
    Mistake("4f", "intercept left out", "left out.*intercept", lambda w: w.b[1:] @ w.house[1:]),
    Mistake("4f", "minus signs dropped", r"\bsigns?\b", lambda w: abs(w.b) @ w.house, lambda w: min(w.b) < 0),
]
