"""One mean: a test, an interval and a sample size."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import t_above


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    se = c.step(g.s / c.step(np.sqrt(g.n)), sd_for_se=g.s, n_for_root_n=g.s / g.n)
    t = c.answer("t", (g.xbar - g.claim) / se, sign=(g.claim - g.xbar) / se)
    df = c.either(g.n - 1, wrong_df=g.n)
    tail = c.step(t_above(abs(t), df), z_for_t=c.area_below(-abs(t)))
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail))
    star = c.either(c.t_star(0.95, df), z_for_t=1.96, one_sided_critical=c.t_star(0.9, df))
    c.interval("ci", g.xbar, c.answer("margin", star * se))
    root = c.step(c.z_star(0.95) * g.s / g.goal)
    c.answer("size", np.ceil(root**2), rounded_down=np.floor(root**2), not_squared=np.ceil(root))
