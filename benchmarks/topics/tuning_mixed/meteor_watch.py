"""Poisson probabilities over intervals of different lengths."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING
from ..software import poisson_at_most

DESCRIPTIONS = {
    "rate_not_scaled": rf"rate|interval|hour|minute|scal|length|\b60\b|{INSTEAD}",
    "earlier_mean_kept": rf"rate|interval|minute|scal|length|\bmean\b|earlier|{INSTEAD}",
    "no_factorial": rf"factorial|!|divi[ds]|denominator|twice|doubl|{MISSING}",
    "zero_term_dropped": rf"zero|\b0\b|\bnone\b|\bterm|{MISSING}",
    "chances_added": r"\badd|\bsum\b|multipl|times|power|at least one|complement",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    lam = c.answer("lam", g.hourly * g.minutes / 60, rate_not_scaled=g.hourly)

    def at_most(k: float) -> float:
        return c.cumulative(poisson_at_most(k, lam))

    top = np.exp(-lam) * lam**2
    c.answer("two", top / 2, no_factorial=top, cumulative_for_exact=at_most(2))
    fewer = c.step(at_most(g.k - 1), boundary=at_most(g.k), zero_term_dropped=at_most(g.k - 1) - at_most(0))
    good = c.answer("many", 1 - fewer, no_complement=fewer)
    none_good = c.step((1 - good) ** g.spells)
    c.answer("some_good", 1 - none_good, chances_added=g.spells * good, no_complement=none_good)
    c.answer("missed", np.exp(-c.step(g.hourly * g.pause / 60, rate_not_scaled=g.hourly, earlier_mean_kept=lam)))
