"""A log-log model, from printed estimates."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING

DESCRIPTIONS = {
    "no_null_value": rf"null|hypothes|claim|subtract|{MISSING}",
    "times_for_power": r"power|exponent|multipl|rais|linear",
    "divided_again": r"root|divi[ds]|sample size|already",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    log_mass = c.step(np.log(g.animal), log10=np.log10(g.animal), not_logged=g.animal)
    log_food = c.answer("log_food", g.b0 + c.step(g.b1 * log_mass), no_intercept=g.b1 * log_mass)
    c.answer("grams", np.exp(log_food), log10=10**log_food)
    c.answer("factor", g.times**g.b1, times_for_power=g.times * g.b1, no_back_transform=g.b1 * np.log(g.times))
    c.answer("t", (g.b1 - 1) / g.se, no_null_value=g.b1 / g.se, sign=(1 - g.b1) / g.se)
    se = c.either(g.se, divided_again=g.se / np.sqrt(g.n))
    c.interval("ci", g.b1, c.t_star(0.95, g.n - 2) * se, z_for_t=1.96 * se, no_critical=se)
