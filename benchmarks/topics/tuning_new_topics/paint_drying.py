"""An ANOVA table, and Tukey's comparisons."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, LESS_ONE, SIZE

DESCRIPTIONS = {
    "groups_less_one": rf"groups|number of means|{LESS_ONE}",
    "t_for_q": r"\bt\b|studentized|tukey",
    "total_for_group_size": rf"{SIZE}|total|each group|per group|{INSTEAD}",
    "two_over_n": r"\b2\b|\btwo\b|twice|doubl|difference",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    df = c.answer("df", 4 * g.n - 4, total_df=4 * g.n - 1)
    msb = c.answer("msb", g.between / 3, wrong_df=g.between / 4)
    mse = c.answer("mse", g.within / df)
    c.answer("f", msb / mse, upside_down=mse / msb, sums_for_means=g.between / g.within)
    q = c.answer("q", c.q_star(0.95, c.either(4, groups_less_one=3), df), t_for_q=c.t_star(0.95, df))
    variance = c.step(mse / g.n, total_for_group_size=mse / (4 * g.n), two_over_n=2 * mse / g.n)
    margin = c.answer("margin", q * c.step(np.sqrt(variance), no_root=variance))
    gap = c.either(g.mean_a - g.mean_b, sign=g.mean_b - g.mean_a)
    c.interval("ci", gap, margin)
    c.choose("verdict", "reject" if abs(gap) > margin else "keep")
