"""One-way ANOVA from each group's summaries."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING
from ..software import f_above

DESCRIPTIONS = {
    "no_group_size": rf"size|\bn\b|weigh|multipl|{MISSING}",
    "one_mean_se": rf"\b2\b|two|both|difference|{MISSING}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    grand = c.step((g.m1 + g.m2 + g.m3) / 3)
    squares = sum(c.step((mean - grand) ** 2) for mean in (g.m1, g.m2, g.m3))
    ssb = c.answer("ssb", g.n * squares, no_group_size=squares)
    variances = sum(c.step(s**2, not_squared=s) for s in (g.s1, g.s2, g.s3))
    mse = c.answer("mse", variances / 3, sums_for_means=(g.n - 1) * variances)
    df1, df2 = c.either((2, 3 * g.n - 3), wrong_df=(3, 3 * g.n - 1))
    msb = c.step(ssb / df1)
    f = c.answer("f", msb / mse, upside_down=mse / msb, sums_for_means=ssb / mse)
    tail = f_above(f, df1, df2)
    c.decide("decision", c.answer("p", tail, two_tails=2 * tail))
    se = c.step(np.sqrt(c.step(2 * mse / g.n, one_mean_se=mse / g.n)), no_root=2 * mse / g.n)
    c.interval("ci", g.m3 - g.m1, c.t_star(0.95, df2) * se, z_for_t=1.96 * se)
