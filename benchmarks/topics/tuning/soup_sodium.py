"""A one-sided t test and an interval for one mean, from raw data."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import t_above


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    n = len(g.sodium)
    average = c.answer("average", g.sodium.mean())
    s = c.answer("s", g.sodium.std(ddof=1), population_sd=g.sodium.std())
    se = c.step(s / np.sqrt(n), sd_for_se=s, n_for_root_n=s / n)
    t = c.answer("t", c.step(average - g.label) / se)
    df = c.either(n - 1, wrong_df=n)
    tail = c.either(t_above(t, df), z_for_t=1 - c.area_below(t))
    c.decide("decision", c.answer("p", tail, two_tails=2 * t_above(abs(t), df)))
    star = c.either(c.t_star(0.9, df), z_for_t=1.645, one_sided_critical=c.t_star(0.8, df))
    c.interval("ci", c.either(average, centered_on_null=g.label), star * se)
