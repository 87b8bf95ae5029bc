"""A discrete random variable from a table, and a linear function of it."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING, ROOT, SQUARE

DESCRIPTIONS = {
    "mean_not_subtracted": rf"subtract|\bmean\b|{MISSING}",
    "mean_not_squared": SQUARE,
    "cost_left_out": rf"cost|constant|subtract|{MISSING}",
    "constant_in_sd": r"constant|shift|cost|subtract|\badd|extra",
    "multiplier_not_squared": rf"{SQUARE}|{ROOT}|variance",
}
PHRASES = {
    "p0": r"Probability #",
    "p1": r"Probability \S+ #",
    "p2": r"Probability \S+ \S+ #",
    "p4": r"Probability \S+ \S+ \S+ \D+#",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn. The variance comes from the shortcut, the mean square minus the squared mean."""
    missing = c.answer("missing", 1 - (g.p0 + g.p1 + g.p2 + g.p4))
    c.answer("busy", g.p2 + missing + g.p4, boundary=missing + g.p4, exact_for_cumulative=g.p2)
    weights = c.either([g.p0, g.p1, g.p2, missing, g.p4], unweighted=[0.2] * 5)
    mu = c.answer("mu", sum(c.step(x * p) for x, p in enumerate(weights)))
    mean_square = c.step(sum(c.step(x**2 * p) for x, p in enumerate(weights)))
    variance = c.step(mean_square - c.step(mu**2, mean_not_squared=mu), mean_not_subtracted=mean_square)
    spread = c.answer("spread", np.sqrt(variance), no_root=variance)
    takings = c.step(g.fee * mu)
    c.answer("profit", takings - g.cost, cost_left_out=takings, added_for_subtracted=takings + g.cost)
    c.answer(
        "profit_sd",
        g.fee * spread,
        constant_in_sd=g.fee * spread - g.cost,
        multiplier_not_squared=np.sqrt(g.fee) * spread,
        no_root=g.fee**2 * variance,
    )
