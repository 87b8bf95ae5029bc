"""The mean and spread of a discrete random variable, of a linear function of it, and of a sum."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING, ROOT, SQUARE

DESCRIPTIONS = {
    "mean_not_subtracted": rf"subtract|mean|second moment|{MISSING}",
    "constant_in_sd": r"constant|shift|cost|subtract|fixed",
    "cost_ignored": rf"constant|cost|subtract|revenue|{MISSING}",
    "multiple_for_sum": rf"{ROOT}|variance|add(ed|ing)? .*standard dev|independent",
    "factor_not_squared": rf"{SQUARE}|{ROOT}|variance",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    p3 = c.answer("p3", 1 - g.p0 - g.p1 - g.p2)
    mu = c.answer("mu", g.p1 + 2 * g.p2 + 3 * p3, unweighted=1.5)
    second = c.step(g.p1 + 4 * g.p2 + 9 * p3, unweighted=3.5)
    variance = c.step(second - c.step(mu**2), mean_not_subtracted=second)
    sd = c.answer("spread", np.sqrt(variance), no_root=variance)
    c.answer("profit", g.fee * mu - g.cost, cost_ignored=g.fee * mu)
    daily = c.answer(
        "profit_sd", g.fee * sd, constant_in_sd=g.fee * sd - g.cost, factor_not_squared=np.sqrt(g.fee) * sd
    )
    c.answer("week_sd", c.step(np.sqrt(g.days), multiple_for_sum=g.days) * daily)
