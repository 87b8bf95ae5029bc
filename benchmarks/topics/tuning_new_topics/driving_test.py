"""Logistic regression, from a printed table of coefficients."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING, SIGN
from ..software import chi_square_above

DESCRIPTIONS = {
    "wrong_row": rf"\bage\b|(another|other|wrong|different) (row|coefficient|predictor|term)|{INSTEAD}",
    "margin_on_odds_scale": r"\bexp|log|scale|each end|both ends|\be ?\^",
    "no_age_term": rf"\bage\b|predictor|{MISSING}",
    "odds_for_probability": rf"odds|\b1 ?\+|denominator|divi[ds]|{MISSING}",
    "failure_for_success": rf"{SIGN}|fail|complement|other outcome|(1|one) [-−]",
    "residual_for_drop": rf"residual|null|subtract|differen|{MISSING}|{INSTEAD}",
}
PHRASES = {
    "b0": r"Intercept\)? #",
    "b_lessons": "lessons #",
    "se_lessons": r"lessons [\d.]+ #",
    "b_age": r"\d age #",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    b = c.either(g.b_lessons, wrong_row=g.b_age)
    ratio = c.answer("ratio", np.exp(b), no_back_transform=b, log10=10**b)
    margin = c.step(c.z_star(0.95) * g.se_lessons, no_critical=g.se_lessons)
    low, high = c.step(b - margin), c.step(b + margin)
    c.ends(
        "ci",
        (np.exp(low), np.exp(high)),
        no_back_transform=(low, high),
        log10=(10**low, 10**high),
        margin_on_odds_scale=(ratio - margin, ratio + margin),
    )
    terms = c.step(g.b_lessons * g.taken) + c.step(g.b_age * g.years, no_age_term=0)
    logit = c.answer("logit", g.b0 + terms, no_intercept=terms)
    odds = c.step(np.exp(logit), log10=10**logit)
    c.answer("chance", odds / (1 + odds), odds_for_probability=odds, failure_for_success=1 / (1 + odds))
    drop = c.answer("drop", g.null_dev - g.residual_dev, residual_for_drop=g.residual_dev)
    tail = chi_square_above(drop, c.either(2, wrong_df=3))
    c.decide("decision", c.answer("p", tail, other_tail=1 - tail, two_tails=2 * tail))
