"""Binomial probabilities, and the normal approximation with a continuity correction."""

from types import SimpleNamespace

import numpy as np
from scipy import special

from ..calculator import Calculator
from ..descriptions import MISSING, SIGN
from ..software import binomial_at_most

DESCRIPTIONS = {
    "no_coefficient": rf"coefficient|choose|combination|\bways\b|orders?\b|arrange|{MISSING}",
    "no_continuity": r"continuity|correction|0?\.5\b|half",
    "continuity_reversed": rf"continuity|correction|0?\.5\b|half|{SIGN}|\badd",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    p = g.rate / 100

    def at_most(k: float) -> float:
        return c.cumulative(binomial_at_most(k, g.n, p))

    ways = c.either(special.comb(g.n, g.k), no_coefficient=1)
    c.answer("exact", ways * p**g.k * (1 - p) ** (g.n - g.k), cumulative_for_exact=at_most(g.k))
    c.answer("between", c.step(at_most(g.high)) - c.step(at_most(c.either(g.k - 1, boundary=g.k))))
    mu = c.answer("mu", g.drive * p)
    variance = c.step(mu * (1 - p), no_failure_factor=mu)
    sd = c.answer("spread", np.sqrt(variance), no_root=variance)
    edge = c.either(g.wanted - 0.5, no_continuity=g.wanted, continuity_reversed=g.wanted + 0.5)
    below = c.area_below(c.answer("z", (edge - mu) / sd))
    c.answer("enough", 1 - below, other_tail=below)
