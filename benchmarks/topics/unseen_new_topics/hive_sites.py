"""One-way ANOVA from sums of squares, followed by a Bonferroni comparison of unequal groups."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, LESS_ONE, MISSING
from ..software import t_above

DESCRIPTIONS = {
    "total_for_error": rf"total|subtract|error|within|{INSTEAD}",
    "ordered_pairs": r"order|twice|doubl|permut|half|\b2\b|\btwo\b",
    "no_bonferroni": rf"bonferroni|adjust|multipl|comparisons|pairs|{MISSING}",
    "two_group_df": rf"{LESS_ONE}|two (groups|samples|sites)",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    df = c.either(g.total - g.k, total_df=g.total - 1)
    mse = c.answer("mse", c.step(g.sst - g.ssb, total_for_error=g.sst) / df)
    c.answer("f", c.step(g.ssb / (g.k - 1)) / mse)
    pairs = c.answer("pairs", g.k * (g.k - 1) / 2, ordered_pairs=g.k * (g.k - 1))
    variance = c.step(mse * c.step(1 / g.n1 + 1 / g.n2, sizes_added=1 / (g.n1 + g.n2)))
    se = c.answer("se", np.sqrt(variance), no_root=variance)
    t = c.answer("t", (g.m1 - g.m2) / se)
    tail = t_above(abs(t), c.either(df, two_group_df=g.n1 + g.n2 - 2))
    p = c.step(2 * tail, one_tail=tail)
    c.decide("decision", c.answer("adjusted", min(1, pairs * p), no_bonferroni=p))
