"""A one-sided paired t test and an interval, from raw data."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import t_above


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    gains, n = c.either(g.new - g.old, sign=g.old - g.new), len(g.old)
    mean = c.answer("average", gains.mean())
    apart = np.sqrt(g.new.var(ddof=1) + g.old.var(ddof=1))
    sd = c.step(gains.std(ddof=1), population_sd=gains.std(), unpaired=apart)
    se = c.answer("se", sd / c.step(np.sqrt(n)), sd_for_se=sd)
    t = c.answer("t", mean / se)
    df = c.either(n - 1, wrong_df=n, unpaired=2 * n - 2)
    direction = c.either(1, sign=-1)
    tail = c.either(t_above(direction * t, df), z_for_t=1 - c.area_below(t))
    c.decide("decision", c.answer("p", tail, two_tails=2 * tail))
    level = c.either(g.level / 100, one_sided_critical=2 * g.level / 100 - 1)
    c.interval("ci", mean, c.either(c.t_star(level, df), z_for_t=c.z_star(level)) * se)
