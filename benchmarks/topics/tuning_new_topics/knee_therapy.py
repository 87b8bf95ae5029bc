"""One-way ANOVA with unequal groups, then a Bonferroni interval."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING
from ..software import f_above

DESCRIPTIONS = {
    "sizes_left_out": rf"group size|sample size|\bn\b|weigh|multipl|{MISSING}",
    "no_bonferroni": r"bonferroni|adjust|comparisons|family|level|\d ?%|critical|divi[ds]",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    groups = [(g.n1, g.m1), (g.n2, g.m2), (g.n3, g.m3)]
    total = g.n1 + g.n2 + g.n3
    grand = c.answer("grand", sum(n * mean for n, mean in groups) / total, unweighted=(g.m1 + g.m2 + g.m3) / 3)
    terms = [c.step(c.either(n, sizes_left_out=1) * (mean - grand) ** 2) for n, mean in groups]
    ssb = c.answer("ssb", sum(terms))
    df = c.either(total - 3, total_df=total - 1)
    mse = c.answer("mse", g.sse / df)
    df_groups = c.either(2, wrong_df=3)
    f = c.answer("f", c.step(ssb / df_groups) / mse, sums_for_means=ssb / g.sse)
    c.answer("p", f_above(f, df_groups, df))
    t = c.t_star(c.either(1 - 0.05 / 3, no_bonferroni=0.95), df)
    variance = c.step(mse * (1 / g.n1 + 1 / g.n3), sizes_added=mse / (g.n1 + g.n3))
    low, high = c.interval("pair", g.m1 - g.m3, t * c.step(np.sqrt(variance), no_root=variance))
    c.choose("decision", "keep" if low <= 0 <= high else "reject")
