"""A frequency table's mean and variance, and a linear change of units."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator

DESCRIPTIONS = {
    "shifted_sd": r"\badd|constant|shift|flat|plus",
    "squared_multiplier": r"squar|variance|twice|²|\^2",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    x, f = np.arange(1, 5), np.array([g.f1, g.f2, g.f3, g.f4])
    n = f.sum()
    c.answer("share", (g.f3 + g.f4) / n, boundary=g.f4 / n)
    xbar = c.answer("xbar", x @ f / n, unweighted=x.mean(), wrong_total=x @ f / 4)
    terms = [c.step(count * c.step((size - xbar) ** 2)) for size, count in zip(x, f, strict=True)]
    variance = c.answer("variance", sum(terms) / (n - 1), population_sd=sum(terms) / n, unweighted=x.var(ddof=1))
    s = c.answer("s", np.sqrt(variance))
    c.answer("fare", g.base + c.step(g.fee * xbar))
    c.answer("fare_sd", g.fee * s, shifted_sd=g.base + g.fee * s, squared_multiplier=g.fee**2 * s)
