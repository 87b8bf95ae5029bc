"""Odds, an odds ratio over several units and a reverse prediction, from a fitted logistic regression."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING

DESCRIPTIONS = {
    "ratio_multiplied": r"power|exponent|\bexp|multipl|times|inside|outside|bracket",
    "probability_for_logit": rf"logit|\blog|odds|probability|{MISSING}|{INSTEAD}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def odds_ratio(slope: float) -> float:
        change = c.step(g.farther * slope, one_unit_only=slope)
        return c.either(np.exp(change), ratio_multiplied=g.farther * np.exp(slope))

    product = c.step(g.b1 * g.yards)
    logit = c.step(g.b0 + product, no_intercept=product)
    odds = c.answer("odds", np.exp(logit), no_back_transform=logit)
    c.answer("chance", odds / (1 + odds))
    ratio = c.answer("ratio", odds_ratio(g.b1))
    c.answer("fall", 100 * (1 - ratio), no_complement=100 * ratio)
    margin = c.step(c.z_star(0.95) * g.se, no_critical=g.se)
    c.ends("limits", (odds_ratio(c.step(g.b1 - margin)), odds_ratio(c.step(g.b1 + margin))))
    p = g.target / 100
    wanted = c.step(np.log(p / (1 - p)), log10=np.log10(p / (1 - p)), probability_for_logit=p)
    c.answer("reach", c.step(wanted - g.b0, no_intercept=wanted) / g.b1)
