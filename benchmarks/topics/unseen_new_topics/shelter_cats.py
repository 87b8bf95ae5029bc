"""A Wald test, an interval for an odds ratio and a drop-in-deviance test in logistic regression."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import LESS_ONE
from ..software import chi_square_above

DESCRIPTIONS = {
    "margin_on_odds_scale": r"\bexp|log|scale|symmetr|\bends?\b|odds ratio",
    "deviance_doubled": r"doubl|twice|\b2\b|\btwo\b",
    "one_df": rf"{LESS_ONE}|number of",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    z = c.answer("z", g.b / g.se)
    tail = 1 - c.area_below(abs(z))
    c.answer("p", 2 * tail, one_tail=tail)
    ratio = c.answer("ratio", np.exp(g.b), no_back_transform=g.b)
    margin = c.step(c.z_star(0.95) * g.se, no_critical=g.se)
    low, high = c.step(g.b - margin), c.step(g.b + margin)
    c.ends(
        "limits",
        (np.exp(low), np.exp(high)),
        no_back_transform=(low, high),
        margin_on_odds_scale=(ratio - margin, ratio + margin),
    )
    drop = c.answer("drop", g.small - g.large, deviance_doubled=2 * (g.small - g.large))
    above = chi_square_above(drop, c.either(g.added, one_df=1))
    c.decide("decision", c.answer("p_drop", above, other_tail=1 - above))
