"""A Poisson process, whose rate must be scaled to two lengths."""

from types import SimpleNamespace

import numpy as np
from scipy.special import factorial

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING, ORDER
from ..software import poisson_at_most

DESCRIPTIONS = {
    "rate_not_scaled": rf"\brate\b|length|interval|scal|multipl|{MISSING}|{INSTEAD}",
    "rate_divided": r"divi[ds]|multipl",
    "no_factorial": rf"factorial|\w!|{MISSING}",
    "count_and_mean_swapped": ORDER,
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def mean_in(length: float) -> float:
        return c.either(g.rate * length, rate_not_scaled=g.rate, rate_divided=g.rate / length)

    def at_most(k: float) -> float:
        return c.cumulative(poisson_at_most(k, lam))

    lam = c.answer("lam", mean_in(g.miles))
    power = c.step(lam**g.k, count_and_mean_swapped=g.k**lam)
    top = c.step(power * np.exp(-lam))
    c.answer("exact", top / factorial(g.k), no_factorial=top / g.k, cumulative_for_exact=at_most(g.k))
    enough = c.step(at_most(g.limit), boundary=at_most(g.limit - 1))
    c.answer("short", 1 - enough, no_complement=enough)
    c.answer("spread", np.sqrt(lam), no_root=lam)
    ride = c.step(mean_in(g.walk))
    none = c.step(np.exp(-ride))
    c.answer("some", 1 - none, no_complement=none, exactly_one=ride * none)
