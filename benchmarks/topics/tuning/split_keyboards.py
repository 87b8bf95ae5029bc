"""A paired t test by its critical value, from raw data, and the matching interval."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    gains = c.either(g.split - g.standard, sign=g.standard - g.split)
    n = c.either(len(gains), counted_both_columns=2 * len(gains))
    gain = c.answer("gain", gains.mean())
    s = c.step(gains.std(ddof=1), population_sd=gains.std())
    apart = np.sqrt((g.split.var(ddof=1) + g.standard.var(ddof=1)) / n)
    se = c.answer("se", s / np.sqrt(n), sd_for_se=s, unpaired=apart)
    t = c.answer("t", gain / se)
    df = c.either(n - 1, unpaired=2 * n - 2, wrong_df=n)
    critical = c.answer("critical", c.t_star(0.95, df), z_for_t=1.96, one_sided_critical=c.t_star(0.9, df))
    c.choose("decision", "reject" if abs(t) > critical else "keep")
    c.interval("ci", gain, critical * se)
