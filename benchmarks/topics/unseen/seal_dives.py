"""Inference for a slope and a mean response, from data."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import fit, t_above

DESCRIPTIONS = {
    "intercept_row": r"intercept|constant|(another|other|wrong|different) (row|coefficient|term)",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    model = fit(*c.either((g.minutes, g.mass), swapped_xy=(g.mass, g.minutes)))
    slope = c.answer("slope", model.b[1])
    se = c.answer("se", model.se[1], intercept_row=model.se[0])
    t = c.answer("t", slope / se)
    df = c.either(model.df, wrong_df=model.df + 1)
    tail = t_above(abs(t), df)
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail))
    star = c.either(c.t_star(0.95, df), z_for_t=1.96)
    c.interval("ci", slope, star * se, no_critical=se)
    center = c.step(model.b[0] + model.b[1] * g.at)
    h = c.step(model.leverage(g.at), no_distance_term=1 / len(g.mass))
    c.interval("mean_ci", center, star * c.step(model.sigma * np.sqrt(c.either(h, one_for_mean=1 + h))))
