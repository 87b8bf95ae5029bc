"""Two regressions fitted to a data file, compared by Mallows' Cp and BIC."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, LESS_ONE
from ..software import fit

DESCRIPTIONS = {
    "slopes_for_coefficients": rf"intercept|parameters|coefficients|predictors|penalty|{LESS_ONE}",
    "own_mse_in_cp": rf"full|model [ab]\b|mean square|\bmse\b|denominator|{INSTEAD}",
    "regression_ss_for_error": rf"regression|explained|residual|error sum|\bss[er]\b|\brow\b|{INSTEAD}",
    "larger_bic_chosen": r"smaller|lower|larger|higher|least",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def ln(x: float) -> float:
        return c.step(np.log(x), log10=np.log10(x))

    def bic(sse: float, coefficients: float) -> float:
        return c.step(g.n * ln(c.step(sse / g.n))) + c.step(coefficients * ln(g.n))

    # Model B is model A with one more column, so a predictor that is left out is missing from both.
    predictors = c.either([g.cement, g.water], left_out=[g.cement])
    a, b = fit(g.strength, *predictors), fit(g.strength, *predictors, g.slag)
    sse_a = c.answer("sse_a", a.sse, regression_ss_for_error=a.sst - a.sse)
    sse_b = c.answer("sse_b", b.sse, regression_ss_for_error=b.sst - b.sse)
    k = c.either(len(a.b), slopes_for_coefficients=len(predictors))
    mse = c.step(sse_b / b.df, own_mse_in_cp=sse_a / a.df)
    c.answer("cp", c.step(sse_a / mse) - (g.n - 2 * k))
    bic_a, bic_b = c.answer("bic_a", bic(sse_a, k)), c.answer("bic_b", bic(sse_b, k + 1))
    c.choose("best", "smaller" if c.either(bic_a <= bic_b, larger_bic_chosen=bic_a > bic_b) else "larger")
    terms = sum(c.step(c.step(slope) * x) for slope, x in zip(a.b[1:], [g.new_cement, g.new_water], strict=False))
    c.answer("forecast", c.step(a.b[0]) + terms, no_intercept=terms)
