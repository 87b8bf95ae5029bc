"""Welch's two-sample t from summaries, with the standard error never asked for."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import t_above


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    n1, n2 = c.either((g.n1, g.n2), sizes_swapped=(g.n2, g.n1))
    power = c.either(2, not_squared=1)
    v1, v2 = c.step(g.s1**power / n1), c.step(g.s2**power / n2)
    pooled = ((n1 - 1) * g.s1**2 + (n2 - 1) * g.s2**2) / (n1 + n2 - 2)
    variance = c.step(v1 + v2, subtracted_variances=abs(v1 - v2), pooled=pooled * (1 / n1 + 1 / n2))
    se = c.step(np.sqrt(variance), no_root=variance, added_sds=np.sqrt(v1) + np.sqrt(v2))
    gap = c.step(g.m1 - g.m2, sign=g.m2 - g.m1)
    t = c.answer("t", gap / se)
    bottom = c.step(c.step(v1**2 / (n1 - 1)) + c.step(v2**2 / (n2 - 1)))
    welch = c.step((v1 + v2) ** 2) / bottom
    df = c.answer("df", np.floor(welch), pooled=n1 + n2 - 2, rounded_up=np.ceil(welch))
    # Someone who subtracts the other way round also looks in the other tail.
    tail = c.either(t_above(-t, df), sign=t_above(t, df))
    c.decide("decision", c.answer("p", tail, two_tails=2 * t_above(abs(t), df), other_tail=1 - tail))
    star = c.either(
        c.t_star(0.98, df), z_for_t=2.326, wrong_level=c.t_star(0.95, df), one_sided_critical=c.t_star(0.96, df)
    )
    c.interval("ci", gap, star * se)
