"""Predictions and an odds ratio from a printed logistic equation."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator

DESCRIPTIONS = {
    "multiplied_after_exp": r"power|expon|\bexp|multipl|times|bracket",
    "half_as_log_odds": r"0?\.5\b|half|log[- ]?odds|logit|zero",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def undo_log(value: float) -> float:
        return c.either(np.exp(value), log10=10**value)

    rise = c.step(g.b1 * g.width)
    logit = c.answer("logit", g.b0 + rise, no_intercept=rise)
    odds = c.answer("odds", undo_log(logit))
    c.answer("chance", odds / c.step(1 + odds), counted_failures=1 / (1 + odds))
    change = c.step(g.extra * g.b1, one_unit_only=g.b1)
    c.answer("ratio", undo_log(change), multiplied_after_exp=g.extra * np.exp(g.b1), no_back_transform=change)
    c.answer("even", -g.b0 / g.b1, half_as_log_odds=(0.5 - g.b0) / g.b1)
