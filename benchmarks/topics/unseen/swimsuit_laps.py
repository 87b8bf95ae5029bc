"""A paired t test and interval from raw data."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import t_above


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    d = c.either(g.old - g.new, sign=g.new - g.old)
    n = c.either(len(d), counted_both_columns=2 * len(d))
    dbar = c.answer("dbar", d.mean())
    apart = np.sqrt(g.old.var(ddof=1) + g.new.var(ddof=1))
    s = c.answer("s", d.std(ddof=1), population_sd=d.std(), unpaired=apart)
    se = c.step(s / np.sqrt(n), sd_for_se=s)
    t = c.answer("t", dbar / se)
    df = c.answer("df", n - 1, wrong_df=n, unpaired=2 * n - 2)
    tail = t_above(abs(t), df)
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail))
    c.interval("ci", dbar, c.either(c.t_star(0.99, df), wrong_level=c.t_star(0.95, df)) * se)
