"""A discrete random variable, and a linear function of it."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING, SQUARE

DESCRIPTIONS = {
    "mean_not_subtracted": rf"subtract|deviation|mean of the squares|{MISSING}",
    "mean_not_squared": SQUARE,
    "constant_in_sd": r"constant|\badd|shift|\bfee\b|extra",
    "squared_multiplier": rf"{SQUARE}|variance",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    listed = g.p0 + g.p1 + g.p2
    p3 = c.answer("p3", 1 - listed, no_complement=listed)
    chances = list(enumerate(c.either([g.p0, g.p1, g.p2, p3], unweighted=[0.25] * 4)))
    mean = c.answer("mu", sum(c.step(x * p) for x, p in chances))
    squares = sum(c.step(x**2 * p) for x, p in chances)
    variance = c.answer("variance", squares - c.step(mean**2, mean_not_squared=mean), mean_not_subtracted=squares)
    sd = c.answer("spread", np.sqrt(variance), no_root=variance)
    visits = c.step(g.charge * mean)
    c.answer("cost", g.fee + visits, no_intercept=visits)
    c.answer("cost_sd", g.charge * sd, constant_in_sd=g.fee + g.charge * sd, squared_multiplier=g.charge**2 * sd)
