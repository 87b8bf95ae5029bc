"""The Poisson distribution."""

from types import SimpleNamespace

import numpy as np
from scipy.special import factorial

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING, ORDER
from ..software import poisson_at_most

DESCRIPTIONS = {
    "unscaled_rate": rf"\brate\b|hour|minute|interval|period|{MISSING}|{INSTEAD}",
    "no_factorial": r"factorial|\w!",
    "swapped_power": rf"{ORDER}|power|exponent",
    "one_for_some": r"exactly|at least|or more|complement|(1|one) (minus|[-−])",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    mean = c.answer("mu", g.rate * g.hours, unscaled_rate=g.rate)

    def at_most(k: float) -> float:
        return c.cumulative(poisson_at_most(k, mean))

    c.answer("spread", np.sqrt(mean), no_root=mean)
    top = c.step(np.exp(-mean)) * c.step(mean**g.k, swapped_power=g.k**mean)
    c.answer("exactly", top / factorial(g.k), no_factorial=top / g.k, cumulative_for_exact=at_most(g.k))
    below = c.step(at_most(g.limit), boundary=at_most(g.limit - 1))
    c.answer("busy", 1 - below, other_tail=below)
    in_break = c.step(g.rate * g.minutes / 60, unscaled_rate=g.rate)
    none = c.step(np.exp(-in_break))
    c.answer("missed", 1 - none, no_complement=none, one_for_some=in_break * none)
