"""A one-sided t test from summaries, an interval and a sample size."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import t_above


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    se = c.answer("se", g.s / c.step(np.sqrt(g.n)), sd_for_se=g.s, n_for_root_n=g.s / g.n)
    t = c.answer("t", (g.xbar - g.target) / se)
    tail = c.either(t_above(t, g.n - 1), z_for_t=1 - c.area_below(t))
    c.decide("decision", c.answer("p", tail, two_tails=2 * min(tail, 1 - tail)))
    star = c.either(c.t_star(0.9, g.n - 1), z_for_t=1.645, one_sided_critical=c.t_star(0.8, g.n - 1))
    margin = c.answer("margin", star * se)
    c.interval("ci", c.either(g.xbar, centered_on_null=g.target), margin)
    ratio = c.step(c.z_star(0.95) * g.s / g.goal)
    c.answer("needed", np.ceil(ratio**2), rounded_down=np.floor(ratio**2), not_squared=np.ceil(ratio))
