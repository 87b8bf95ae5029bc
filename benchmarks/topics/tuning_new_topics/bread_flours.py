"""One-way ANOVA from two sums of squares, then Fisher's and Tukey's comparisons."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING, ROOT, SIZE

DESCRIPTIONS = {
    "total_ss_for_error": rf"total|subtract|error sum|{MISSING}|{INSTEAD}",
    "all_loaves_for_group": rf"total|each group|group size|{SIZE}|{INSTEAD}",
    "two_missing_in_lsd": rf"\b(2|two)\b|twice|doubl|difference|{ROOT}|{MISSING}",
    "two_kept_in_hsd": rf"\b(2|two)\b|twice|doubl|difference|{ROOT}|extra",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    df = c.answer("df_error", g.k * g.n - g.k, total_df=g.k * g.n - 1)
    sse = c.either(g.ss_total - g.ss_flour, total_ss_for_error=g.ss_total)
    mse = c.answer("mse", sse / df)
    between = c.step(g.ss_flour / (g.k - 1))
    c.answer("f", between / mse, upside_down=mse / between)
    c.answer("eta", g.ss_flour / g.ss_total, wrong_total=g.ss_flour / sse)
    n = c.either(g.n, all_loaves_for_group=g.k * g.n)
    row = max(df, 1)  # a miscopied group size may be 1
    t = c.t_star(c.either(0.95, one_sided_critical=0.9), row)
    lsd = c.answer("lsd", t * c.step(np.sqrt(c.either(2, two_missing_in_lsd=1) * mse / n)))
    hsd = c.answer("hsd", c.q_star(0.95, g.k, row) * c.step(np.sqrt(c.either(1, two_kept_in_hsd=2) * mse / n)))
    gap = abs(g.first - g.second)
    c.choose("verdict", ["neither", "one", "both"][int(gap > lsd) + int(gap > hsd)])
