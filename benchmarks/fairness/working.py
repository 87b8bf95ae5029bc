"""How a student works whw10: the textbook's formulas, and habits of rounding."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from types import SimpleNamespace
from typing import Any

import numpy as np
from scipy.special import stdtrit

from .handout import Given

Formula = Callable[[Any], Any]
Sheet = dict[str, str]

FINE_TABLE = (*range(1, 31), 40, 50, 60, 70, 80, 90, 100, 120, 1000)
COARSE_TABLE = (*range(1, 31), 40, 60, 120)


def rounded(value: float, places: int | None, mode: str = ROUND_HALF_UP) -> Decimal:
    """To so many decimal places, or else to four significant figures."""
    shown = Decimal(f"{value:.13g}")
    unit = Decimal(1).scaleb(shown.adjusted() - 3 if places is None else -places)
    return shown.quantize(unit, mode)


def four_figures(value: Any) -> Any:
    return np.array([four_figures(one) for one in value]) if np.ndim(value) else float(rounded(value, None))


@cache
def t_quantile(probability: float, df: float) -> float:
    return float(stdtrit(df, probability))


@dataclass(frozen=True)
class Habits:
    software: bool = False  # fits the raw data where there are any, and pastes every digit
    reuses: bool = False  # goes on from the answer as written down
    rounding: str = ROUND_HALF_UP
    t_rows: tuple[int, ...] = ()
    nearest_row: bool = False  # or else the row below
    short_values: bool = False  # keeps four figures of each statistic, coefficient, residual and critical value
    short_steps: bool = False  # keeps four figures of the means, ratios and products inside a formula

    def t_star(self, df: float) -> float:
        if not self.t_rows:
            return t_quantile(0.975, df)
        rows = [row for row in self.t_rows if self.nearest_row or row <= df]
        return round(t_quantile(0.975, min(rows, key=lambda row: abs(row - df))), 3)


@dataclass(frozen=True)
class Part:
    name: str
    formula: Formula
    places: int | None = None
    uses: tuple[str, ...] = ()  # the earlier answers that it rests on, directly or not
    points: int = 1
    choice: bool = False  # the formula gives words of the option to pick


def around(center: float, margin: float) -> tuple[float, float]:
    return center - margin, center + margin


def errors(w: Any) -> Any:
    return w.y - (w.intercept + w.slope * w.x)


def slope_from_sums(w: Any) -> Any:
    return w.step(w.sum_xy - w.sum_x * w.sum_y / w.n) / w.step(w.sum_xx - w.sum_x**2 / w.n)


def decision(w: Any) -> str:
    if abs(w.t) <= w.t_star(w.df):
        return "not enough evidence"
    return "is positive" if w.t > 0 else "is negative"


LINE = ("slope", "intercept")
SLOPE = Part("slope", lambda w: w.r * w.step(w.sy / w.sx))
INTERCEPT = Part("intercept", lambda w: w.ybar - w.step(w.slope * w.xbar), 3, ("slope",))
PREDICTION = Part("prediction", lambda w: w.intercept + w.step(w.slope * w.x_new), 2, LINE)
PARTS = {
    "1a": Part("slope", slope_from_sums),
    "1b": Part("intercept", lambda w: w.step(w.sum_y / w.n) - w.slope * w.step(w.sum_x / w.n), 2, ("slope",)),
    "1c": PREDICTION,
    "1d": Part("residual", lambda w: w.y_row - w.step(w.intercept + w.slope * w.x_row), 2, LINE),
    "1e": Part("sse", lambda w: sum(w.step(w.value(errors(w)) ** 2)), 1, LINE),
    "1f": Part("variance", lambda w: w.sse / (w.n - 2), 2, (*LINE, "sse")),
    "2a": SLOPE,
    "2b": INTERCEPT,
    "2c": PREDICTION,
    "2d": Part("reverse", lambda w: w.step(w.y_goal - w.intercept) / w.slope, 0, LINE),
    "2e": Part("trust", lambda w: "Hardly" if abs(w.r) < 0.5 else "rough guide", choice=True),
    "3a": SLOPE,
    "3b": INTERCEPT,
    "3c": PREDICTION,
    "3d": Part("explained", lambda w: 100 * w.step(w.r**2), 2),
    "3e": Part("trend", lambda w: "stronger" if w.slope > 0 else "weaker", uses=("slope",), choice=True),
    "4a": Part("gain", lambda w: w.extra * w.b[w.area], 0),
    "4b": Part("df", lambda w: w.n - 7, 0),
    "4c": Part("t", lambda w: w.b[w.tested] / w.se[w.tested], 3),
    "4d": Part("decision", decision, uses=("t", "df"), choice=True),
    "4e": Part("interval", lambda w: around(w.b[w.area], w.step(w.t_star(w.df) * w.se[w.area])), 2, ("df",), 2),
    "4f": Part("price", lambda w: sum(w.step(w.b * w.house)), 0, points=2),
}
NUMERIC = [label for label, part in PARTS.items() if not part.choice]


def later_parts(label: str) -> list[str]:
    return [other for other, part in PARTS.items() if other[0] == label[0] and PARTS[label].name in part.uses]


def desk(given: Given, habits: Habits) -> SimpleNamespace:
    """The numbers and tools with which a student starts a problem."""
    w = SimpleNamespace(**given)
    w.value = four_figures if habits.short_values else lambda value: value
    w.step = four_figures if habits.short_steps else lambda value: value
    w.t_star = lambda df: w.value(habits.t_star(df))
    if habits.software and "x" in given:
        w.xbar, w.ybar, w.sx, w.sy = w.x.mean(), w.y.mean(), w.x.std(ddof=1), w.y.std(ddof=1)
        w.r = np.corrcoef(w.x, w.y)[0, 1]
    for name in given.keys() & {"xbar", "ybar", "sx", "sy", "r", "b", "se"}:
        setattr(w, name, w.value(given[name]) if habits.short_values else getattr(w, name))
    return w


def written(value: Any, part: Part, habits: Habits) -> str:
    if isinstance(value, tuple):
        return "({}, {})".format(*(written(end, part, habits) for end in value))
    return f"{value:.12g}" if habits.software else f"{rounded(value, part.places, habits.rounding):f}"


def work(handout: dict[str, Given], habits: Habits, instead: Mapping[str, Formula] | None = None) -> Sheet:
    """A whole sheet, with the formulas of some parts replaced. One that gives text is typed as it stands."""
    desks = {number: desk(given, habits) for number, given in handout.items()}
    sheet = {}
    for label, part in PARTS.items():
        w = desks[label[0]]
        value = (instead or {}).get(label, part.formula)(w)
        if part.choice:
            (sheet[label],) = (letter for text, letter in w.options.items() if value in text)
            continue
        sheet[label] = value if isinstance(value, str) else written(value, part, habits)
        if label != "4e":
            setattr(w, part.name, float(sheet[label]) if habits.reuses else w.value(float(value)))
    return sheet
