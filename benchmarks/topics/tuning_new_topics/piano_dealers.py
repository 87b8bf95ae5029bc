"""The mean and standard deviation of a difference and of a weighted sum of two random variables."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import SQUARE

DESCRIPTIONS = {"multiplier_not_squared": rf"{SQUARE}|constant|multiplier|coefficient"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def root(variance: float) -> float:
        return c.either(np.sqrt(variance), no_root=variance)

    def scaled_variance(factor: float, sd: float) -> float:
        return c.step((factor * sd) ** 2, multiplier_not_squared=factor * sd**2)

    chances = list(enumerate(c.either([g.p0, g.p1, g.p2, g.p3], unweighted=[0.25] * 4)))
    mean = c.answer("mean_x", sum(c.step(x * p) for x, p in chances))
    sd = c.answer("sd_x", root(c.step(sum(c.step((x - mean) ** 2 * p) for x, p in chances))))
    c.answer("mean_gap", g.mean_y - mean, sign=mean - g.mean_y)
    var_x, var_y = c.step(sd**2), c.step(g.sd_y**2)
    c.answer("sd_gap", root(c.step(var_y + var_x, subtracted_variances=var_y - var_x)), added_sds=sd + g.sd_y)
    c.answer("mean_pay", c.step(g.pay_x * mean) + c.step(g.pay_y * g.mean_y))
    variance = c.step(scaled_variance(g.pay_x, sd) + scaled_variance(g.pay_y, g.sd_y))
    c.answer("sd_pay", root(variance), added_sds=g.pay_x * sd + g.pay_y * g.sd_y)
