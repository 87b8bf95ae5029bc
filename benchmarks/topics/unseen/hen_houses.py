"""A pooled two-sample interval and test, with an effect size."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import t_above


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    df = g.n1 + g.n2 - 2
    squares = c.step((g.n1 - 1) * g.s1**2) + c.step((g.n2 - 1) * g.s2**2)
    plain = (g.n1 - 1) * g.s1 + (g.n2 - 1) * g.s2
    variance = c.step(squares / df, unweighted=(g.s1**2 + g.s2**2) / 2, not_squared=plain / df)
    sp = c.answer("sp", np.sqrt(variance), no_root=variance)
    se = c.answer("se", sp * np.sqrt(c.step(1 / g.n1 + 1 / g.n2, sizes_added=1 / (g.n1 + g.n2))))
    gap = c.step(g.m1 - g.m2)
    c.interval("ci", gap, c.either(c.t_star(0.95, df), z_for_t=1.96) * se)
    t = c.answer("t", gap / se)
    tail = c.either(t_above(abs(t), df), z_for_t=c.area_below(-abs(t)))
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail))
    c.answer("effect", gap / sp, se_for_sd=gap / se)
