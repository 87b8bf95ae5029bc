"""Simple regression from summaries."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING
from ..software import t_above

DESCRIPTIONS = {"no_r": rf"correlation|\br\b|{MISSING}"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    xbar, sx, ybar, sy = c.either((g.xbar, g.sx, g.ybar, g.sy), swapped_xy=(g.ybar, g.sy, g.xbar, g.sx))
    slope = c.answer("slope", g.r * c.step(sy / sx), upside_down=g.r * sx / sy, no_r=sy / sx)
    intercept = c.answer("intercept", ybar - c.step(slope * xbar), added_for_subtracted=ybar + slope * xbar)
    c.answer("prediction", intercept + c.step(slope * g.hours), no_intercept=slope * g.hours)
    explained = c.answer("explained", g.r**2, r_for_r_squared=abs(g.r))
    df = c.either(g.n - 2, wrong_df=g.n - 1)
    t = c.answer("t", g.r * c.step(np.sqrt(df)) / c.step(np.sqrt(1 - explained), no_root=1 - explained))
    tail = c.step(t_above(abs(t), df))
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail))
