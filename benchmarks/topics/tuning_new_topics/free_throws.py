"""Binomial probabilities, by the formula and from a cumulative table, with the mean and standard deviation."""

from types import SimpleNamespace

import numpy as np
from scipy.special import comb

from ..calculator import Calculator
from ..descriptions import MISSING
from ..software import binomial_at_most

DESCRIPTIONS = {
    "no_binomial_coefficient": rf"coefficient|choose|combination|\bways\b|\borders?\b|arrange|{MISSING}",
    "one_sd_only": rf"\b(two|2)\b|twice|doubl|multipl|factor|{MISSING}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    p = c.either(g.percent / 100, counted_failures=1 - g.percent / 100)

    def at_most(k: float) -> float:
        return c.cumulative(binomial_at_most(k, g.n, p))

    def fewer_than(k: float) -> float:
        return c.step(at_most(k - 1), boundary=at_most(k))

    def exactly(k: float) -> float:
        return comb(g.n, k) * p**k * (1 - p) ** (g.n - k)

    # The formula is keyed in at one go, since its powers are too small to write down usefully.
    c.answer(
        "exact",
        exactly(g.k),
        no_binomial_coefficient=p**g.k * (1 - p) ** (g.n - g.k),
        no_failure_factor=comb(g.n, g.k) * p**g.k,
        cumulative_for_exact=at_most(g.k),
    )
    c.answer("fewer", fewer_than(g.poor))
    below = fewer_than(g.good)
    c.answer("at_least", 1 - below, no_complement=below, exact_for_cumulative=exactly(g.good))
    mu = c.answer("mu", g.n * p)
    variance = c.step(mu * (1 - p), no_failure_factor=mu)
    spread = c.answer("spread", np.sqrt(variance), no_root=variance)
    c.answer("low", mu - c.step(2 * spread), added_for_subtracted=mu + 2 * spread, one_sd_only=mu - spread)
