"""A pooled two-sample interval, and a test against a difference that is not zero."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import t_above

DESCRIPTIONS = {"separate_variances": r"pool|separate|own variance|unequal|welch"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    df, power = g.n1 + g.n2 - 2, c.either(2, not_squared=1)
    v1, v2 = c.step(g.s1**power), c.step(g.s2**power)
    total = c.step((g.n1 - 1) * v1) + c.step((g.n2 - 1) * v2)
    pooled = c.answer("pooled_variance", total / df, unweighted=(v1 + v2) / 2)
    factor = c.step(1 / g.n1 + 1 / g.n2, sizes_added=1 / (g.n1 + g.n2))
    variance = c.step(pooled * factor, separate_variances=v1 / g.n1 + v2 / g.n2)
    se = c.answer("se", np.sqrt(variance), variance_for_sd=pooled * np.sqrt(factor))
    gap = c.step(g.m1 - g.m2)
    c.interval("ci", gap, c.either(c.t_star(0.99, df), wrong_level=c.t_star(0.95, df)) * se)
    t = c.answer("t", c.step(gap - g.needed, null_value_ignored=gap) / se)
    c.decide("decision", c.answer("p", t_above(t, df), two_tails=2 * t_above(abs(t), df)))
