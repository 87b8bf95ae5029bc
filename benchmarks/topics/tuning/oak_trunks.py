"""Inference for a slope fitted to data, against a value that is not zero, and an interval for a mean response."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import fit, t_above

DESCRIPTIONS = {"intercept_se": r"intercept|constant|(another|other|wrong|different) (row|coefficient|term|standard)"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    x, y = c.either((g.age, g.diameter), swapped_xy=(g.diameter, g.age))
    model = fit(y, x)
    slope = c.answer("slope", model.b[1])
    se = c.answer("se", model.se[1], intercept_se=model.se[0])
    df = c.either(model.df, wrong_df=len(y) - 1)
    star = c.either(c.t_star(0.95, df), z_for_t=1.96)
    c.interval("ci", slope, star * se)
    t = c.answer("t", c.step(slope - g.book, null_value_ignored=slope) / se)
    tail = c.either(t_above(abs(t), df), z_for_t=1 - c.area_below(abs(t)))
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail))
    guess = c.step(c.step(model.b[0]) + c.step(slope * g.stand))
    h = c.step(model.leverage(g.stand), no_distance_term=1 / len(y))
    s = c.step(model.sigma)
    c.interval("band", guess, star * c.step(s * np.sqrt(h), one_for_mean=s * np.sqrt(1 + h)))
