"""One-way ANOVA from sums of squares."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING, ORDER
from ..software import f_above

DESCRIPTIONS = {
    "total_for_error": rf"total|subtract|{MISSING}|{INSTEAD}",
    "swapped_df": rf"{ORDER}|degrees? of freedom",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    df = c.answer("df", g.n - g.k, total_df=g.n - 1)
    groups_df = c.either(g.k - 1, wrong_df=g.k)
    msb = c.answer("msb", g.between / groups_df)
    sse = c.step(g.total - g.between, total_for_error=g.total)
    mse = c.step(sse / df)
    f = c.answer("f", msb / mse, upside_down=mse / msb, sums_for_means=g.between / sse)
    tail = f_above(f, groups_df, df)
    c.decide("decision", c.answer("p", tail, other_tail=1 - tail, swapped_df=f_above(f, df, groups_df)))
    c.answer("pooled_sd", np.sqrt(mse), no_root=mse)
