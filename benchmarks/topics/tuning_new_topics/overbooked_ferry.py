"""Binomial probabilities of overbooking, and the chance that it happens on at least one of several trips."""

from types import SimpleNamespace

import numpy as np
from scipy.special import comb

from ..calculator import Calculator
from ..descriptions import MISSING
from ..software import binomial_at_most

DESCRIPTIONS = {
    "coefficient_omitted": rf"coefficient|choose|combination|\bways\b|\borders?\b|arrange|{MISSING}",
    "chances_added_over_trips": r"\badd|\bsum\b|multipl|times|power|complement|at least one|exclusive|expected",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    p = 1 - g.absent / 100

    def at_most(k: float) -> float:
        return c.cumulative(binomial_at_most(k, g.n, p))

    c.answer("mu", g.n * p, counted_failures=g.n * (1 - p))
    variance = c.step(g.n * p * (1 - p), no_failure_factor=g.n * p)
    c.answer("spread", np.sqrt(variance), no_root=variance)
    one_order = p**g.seats * (1 - p) ** (g.n - g.seats)
    full = c.answer(
        "full", comb(g.n, g.seats) * one_order, coefficient_omitted=one_order, cumulative_for_exact=at_most(g.seats)
    )
    fits = c.step(at_most(g.seats), boundary=at_most(g.seats - 1))
    over = c.answer("over", 1 - fits)
    # A student who confuses the two kinds of probability, or the boundary, goes back to the calculator.
    c.answer("empty", 1 - full - over, cumulative_for_exact=at_most(g.seats - 1), boundary=at_most(g.seats))
    never = c.step((1 - over) ** g.trips)
    c.answer("some_trip", 1 - never, no_complement=never, chances_added_over_trips=g.trips * over)
