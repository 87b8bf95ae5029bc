"""One-way ANOVA from the summaries of unequal groups, and its effect size."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import LESS_ONE, MISSING, ORDER, SIZE
from ..software import f_above

DESCRIPTIONS = {
    "sizes_left_out": rf"weigh|group size|{SIZE}|multipl|{MISSING}",
    "n_for_n_less_one": rf"{LESS_ONE}|{SIZE}",
    "df_swapped": rf"{ORDER}|degrees? of freedom|\bdf\b",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    sizes, means = np.array([g.n1, g.n2, g.n3]), np.array([g.mean1, g.mean2, g.mean3])
    sds, n = np.array([g.sd1, g.sd2, g.sd3]), sizes.sum()
    grand = c.answer("grand", sizes @ means / n, unweighted=means.mean())
    terms = c.either(sizes, sizes_left_out=1) * (means - grand) ** 2
    between = c.answer("between", sum(map(c.step, terms)))
    terms = c.either(sizes - 1, n_for_n_less_one=sizes) * c.either(sds**2, not_squared=sds)
    within = c.answer("within", sum(map(c.step, terms)))
    df = c.either(n - 3, total_df=n - 1)
    f = c.answer("f", c.step(between / 2) / c.step(within / df), sums_for_means=between / within)
    c.decide("decision", c.answer("p", f_above(f, 2, df), df_swapped=f_above(f, df, 2)))
    c.answer("eta", between / (between + within), wrong_total=between / within)
