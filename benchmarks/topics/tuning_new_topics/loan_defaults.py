"""Odds ratios and a predicted probability, from a printed table of logistic coefficients."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING, SIGN

DESCRIPTIONS = {
    "margin_on_odds_scale": r"\bexp|\blog|scale|\bends\b|symmetric",
    "multiplied_after_exp": r"\bexp|power|multipl|\be ?\^",
    "renting_ignored": rf"indicator|dummy|rent|\bterm|{MISSING}",
    "odds_for_probability": rf"\bodds|denominator|divi[ds]|1 ?\+|{MISSING}",
    "exponent_sign": rf"{SIGN}|complement|from (1|one)\b|opposite|not happen|failure",
}
PHRASES = {
    "b0": r"\(Intercept\) #",
    "b_debt": r"\(Intercept\) \S+ \S+ debt #",
    "b_renter": r"debt \S+ \S+ renter #",
    "se_renter": r"debt \S+ \S+ renter \S+ #",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def odds(log_odds: float) -> float:
        return c.either(np.exp(log_odds), log10=10**log_odds)

    def odds_ratio(change: float) -> float:
        return c.either(odds(change), no_back_transform=change)

    c.answer("z", g.b_renter / g.se_renter, upside_down=g.se_renter / g.b_renter)
    ratio = c.answer("ratio", odds_ratio(g.b_renter))
    star = c.z_star(c.either(0.95, one_sided_critical=0.9))
    margin = c.step(star * g.se_renter, no_critical=g.se_renter)
    low, high = c.step(g.b_renter - margin), c.step(g.b_renter + margin)
    c.ends("ci", (odds_ratio(low), odds_ratio(high)), margin_on_odds_scale=(ratio - margin, ratio + margin))
    change = c.step(g.rise * g.b_debt, one_unit_only=g.b_debt)
    c.answer("growth", odds_ratio(change), multiplied_after_exp=g.rise * np.exp(g.b_debt))
    terms = c.step(g.b_debt * g.share) + c.either(g.b_renter, renting_ignored=0)
    logit = c.answer("logit", g.b0 + terms, no_intercept=terms, minus_dropped=abs(g.b0) + terms)
    default_odds = c.step(odds(c.either(logit, exponent_sign=-logit)))
    c.answer("chance", default_odds / (1 + default_odds), odds_for_probability=default_odds)
