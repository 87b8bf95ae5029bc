"""The binomial distribution."""

from types import SimpleNamespace

import numpy as np
from scipy.special import comb

from ..calculator import Calculator
from ..descriptions import MISSING, ORDER
from ..software import binomial_at_most

DESCRIPTIONS = {
    "no_coefficient": rf"coefficient|ways|choose|combination|\border|arrange|({MISSING}).*factor",
    "failure_for_success": rf"failure|complement|(1|one) (minus|[-−])|{ORDER}",
    "no_failures": rf"failure|(1|one) (minus|[-−])|{MISSING}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    p = c.either(g.p, failure_for_success=1 - g.p)

    def at_most(k: float) -> float:
        return c.cumulative(binomial_at_most(k, g.n, p))

    one_order = c.step(p**g.k) * c.step((1 - p) ** (g.n - g.k))
    exactly = c.answer(
        "exactly", comb(g.n, g.k) * one_order, no_coefficient=one_order, cumulative_for_exact=at_most(g.k)
    )
    c.answer("at_most", at_most(g.k), exact_for_cumulative=exactly, boundary=at_most(g.k - 1))
    below = c.step(at_most(g.many - 1), boundary=at_most(g.many))
    c.answer("at_least", 1 - below, other_tail=below)
    mean = c.answer("mu", g.n * p)
    variance = c.step(mean * (1 - p), no_failures=mean)
    sd = c.answer("spread", np.sqrt(variance), no_root=variance)
    c.answer("high", mean + c.step(2 * sd))
