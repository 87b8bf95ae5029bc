"""A nested F test and AIC, from two error sums of squares."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, LESS_ONE, MISSING, ORDER
from ..software import f_above

DESCRIPTIONS = {
    "intercept_not_counted": rf"intercept|parameters|coefficients|{LESS_ONE}",
    "drop_not_divided": rf"divi[ds]|degrees? of freedom|number of|{MISSING}",
    "reduced_in_denominator": rf"reduced|full|denominator|{INSTEAD}",
    "swapped_df": rf"{ORDER}|degrees? of freedom",
    "penalty_not_doubled": rf"penalty|\b(2|two)\b|twice|doubl|{MISSING}",
    "sse_not_divided": rf"divi[ds]|\bn\b|sample size|{MISSING}",
    "larger_aic_preferred": r"smaller|lower|larger|higher|least",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def aic(sse: float, coefficients: float) -> float:
        mean_square = c.step(sse / g.n, sse_not_divided=sse)
        logged = c.step(np.log(mean_square), log10=np.log10(mean_square))
        return c.step(g.n * logged) + c.either(2 * coefficients, penalty_not_doubled=coefficients)

    k = c.either(3, intercept_not_counted=2)
    df = c.answer("df", g.n - k - g.extra, total_df=g.n - 1)
    drop = c.step(g.sse_reduced - g.sse_full)
    top = c.step(drop / g.extra, drop_not_divided=drop)
    bottom = c.step(g.sse_full / df, reduced_in_denominator=g.sse_reduced / df)
    f = c.answer("f", top / bottom, sums_for_means=drop / g.sse_full)
    tail = f_above(f, g.extra, df)
    c.answer("p", tail, other_tail=1 - tail, swapped_df=f_above(f, df, g.extra))
    reduced = c.answer("aic_reduced", aic(g.sse_reduced, k))
    full = c.answer("aic_full", aic(g.sse_full, k + g.extra))
    c.choose("better", "full" if c.either(full < reduced, larger_aic_preferred=full > reduced) else "reduced")
