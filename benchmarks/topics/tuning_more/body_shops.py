"""Paired data: an interval first, then a test against a difference other than zero."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import t_above


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    d, n = c.either(g.dealer - g.local, sign=g.local - g.dealer), len(g.dealer)
    total, squares = c.step(d.sum()), c.step(np.sum(d**2))
    mean = c.step(total / n)
    spread = c.step(squares - c.step(total**2 / n))
    variance = c.step(spread / (n - 1), population_sd=spread / n, unpaired=g.dealer.var(ddof=1) + g.local.var(ddof=1))
    sd = c.step(np.sqrt(variance), no_root=variance)
    count = c.either(n, counted_both_columns=2 * n)
    se = c.answer("se", sd / c.step(np.sqrt(count)), sd_for_se=sd, n_for_root_n=sd / n)
    df = c.either(count - 1, wrong_df=n, unpaired=2 * n - 2)
    star = c.either(c.t_star(0.95, df), z_for_t=1.96, one_sided_critical=c.t_star(0.9, df))
    margin = c.answer("margin", star * se, width_for_margin=2 * star * se)
    c.ends("ci", (mean - margin, mean + margin))
    t = c.answer("t", c.step(mean - g.allowed, null_value_ignored=mean) / se)
    tail = t_above(t, df)
    c.decide("decision", c.answer("p", tail, two_tails=2 * t_above(abs(t), df), z_for_t=1 - c.area_below(t)))
