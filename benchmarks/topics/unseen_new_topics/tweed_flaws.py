"""Poisson probabilities over two lengths, and a binomial built on one of them."""

from types import SimpleNamespace

import numpy as np
from scipy.special import factorial

from ..calculator import Calculator
from ..descriptions import MISSING
from ..software import poisson_at_most

DESCRIPTIONS = {
    "rate_not_scaled": rf"rate|scale|length|interval|\b100\b|{MISSING}",
    "no_factorial": rf"factorial|!|divi[ds]|denominator|{MISSING}",
    "all_for_none": r"complement|\ball\b|every|(1|one) (minus|[-−])|from (1|one)\b|opposite",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    mu = c.answer("mu", g.rate * g.length / 100, rate_not_scaled=g.rate)

    def at_most(k: float) -> float:
        return c.cumulative(poisson_at_most(k, mu))

    c.answer("spread", np.sqrt(mu), no_root=mu)
    top = c.step(np.exp(-mu)) * c.step(mu**g.k)
    c.answer("exact", top / factorial(g.k), no_factorial=top, cumulative_for_exact=at_most(g.k))
    below = c.step(at_most(g.limit - 1), boundary=at_most(g.limit))
    second = c.answer("second", 1 - below, no_complement=below)
    c.answer("clean_order", (1 - second) ** g.bolts, all_for_none=second**g.bolts)
