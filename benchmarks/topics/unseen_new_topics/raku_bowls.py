"""Binomial probabilities, the mean and standard deviation, and whether a count is unusual."""

from types import SimpleNamespace

import numpy as np
from scipy.special import comb

from ..calculator import Calculator
from ..descriptions import MISSING
from ..software import binomial_at_most

DESCRIPTIONS = {
    "no_coefficient": rf"coefficient|choose|combinat|ways|orders|arrang|{MISSING}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    p = g.percent / 100

    def at_most(k: float) -> float:
        return c.cumulative(binomial_at_most(k, g.n, p))

    mu = c.answer("mu", g.n * p)
    variance = c.step(mu * (1 - p), no_failure_factor=mu)
    c.answer("spread", np.sqrt(variance), no_root=variance)
    one_order = p**g.k * (1 - p) ** (g.n - g.k)
    c.answer("exact", comb(g.n, g.k) * one_order, no_coefficient=one_order, cumulative_for_exact=at_most(g.k))
    below = c.step(at_most(g.k), boundary=at_most(g.k - 1))
    c.answer("more", 1 - below, no_complement=below)
    few = c.answer("few", at_most(g.low), exact_for_cumulative=at_most(g.low) - at_most(g.low - 1))
    c.decide("unusual", few)
