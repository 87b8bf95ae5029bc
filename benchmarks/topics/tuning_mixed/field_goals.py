"""Odds, probabilities and an inverse prediction, from a fitted logistic curve."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, SIGN

DESCRIPTIONS = {
    "multiplied_after_exp": r"\bexp|power|multipl|\be ?\^",
    "ratio_times_probability": rf"\bodds|probabilit|risk|{INSTEAD}",
    "probability_for_logit": rf"logit|\blog|\bodds|{INSTEAD}",
    "failure_for_success": rf"{SIGN}|complement|from (1|one)\b|opposite|fail|\bmiss|numerator",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def raised(log_odds: float) -> float:
        return c.either(np.exp(log_odds), no_back_transform=log_odds)

    def probability(odds: float) -> float:
        return c.either(odds, failure_for_success=1) / (1 + odds)

    odds = c.answer("odds", raised(c.step(g.b0 + c.step(g.b1 * g.yards))))
    chance = c.answer("chance", probability(odds))
    change = c.step(g.b1 * g.back, one_unit_only=g.b1)
    ratio = c.answer("ratio", raised(change), multiplied_after_exp=g.back * np.exp(g.b1))
    farther = c.answer("farther", probability(c.step(odds * ratio)), ratio_times_probability=chance * ratio)
    c.choose("verdict", "kick" if farther > 0.5 else "punt")
    wanted = c.step(g.target / (100 - g.target))
    logit = c.step(np.log(wanted), log10=np.log10(wanted), probability_for_logit=g.target / 100)
    c.answer("distance", (logit - g.b0) / g.b1)
    margin = c.step(c.z_star(0.95) * g.se, no_critical=g.se)
    c.ends("ci", (raised(c.step(g.b1 - margin)), raised(c.step(g.b1 + margin))))
