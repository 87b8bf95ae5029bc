"""A logistic regression with one indicator, fitted by hand from counts, and its Wald test."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING

DESCRIPTIONS = {
    "proportion_for_odds": rf"odds|proportion|probability|risk|denominator|total|subtract|{INSTEAD}",
    "baseline_not_subtracted": rf"subtract|intercept|difference|baseline|\bterm|{MISSING}",
    "totals_in_se": rf"total|\bcells?\b|counts|sample size|fail|subtract|{INSTEAD}",
    "ratio_in_wald": rf"odds ratio|\blog|slope|coefficient|\bexp|{INSTEAD}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def logit(gave: float, n: float) -> float:
        odds = c.step(gave / (n - gave), proportion_for_odds=gave / n)
        return c.either(np.log(odds), log10=np.log10(odds))

    def reciprocals(gave: float, n: float) -> float:
        return c.step(1 / gave + 1 / (n - gave), totals_in_se=1 / gave + 1 / n)

    b0 = c.answer("b0", logit(g.gave_plain, g.n_plain))
    with_note = c.step(logit(g.gave_note, g.n_note))
    b1 = c.answer("b1", with_note - b0, baseline_not_subtracted=with_note, sign=b0 - with_note)
    ratio = c.answer("ratio", np.exp(b1))
    variance = c.step(reciprocals(g.gave_plain, g.n_plain) + reciprocals(g.gave_note, g.n_note))
    se = c.answer("se", np.sqrt(variance), no_root=variance)
    z = c.answer("z", b1 / se, ratio_in_wald=ratio / se)
    tail = c.area_below(-abs(z))
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail))
