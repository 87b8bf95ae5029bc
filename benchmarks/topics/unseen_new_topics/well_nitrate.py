"""The power of a one-sided z test, through its rejection region, and the sample size for more power."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING

DESCRIPTIONS = {
    "power_term_dropped": rf"power|beta|β|type (ii|2)|margin of error|{MISSING}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    se = c.answer("se", g.spread / c.step(np.sqrt(g.n)), sd_for_se=g.spread, n_for_root_n=g.spread / g.n)
    z_alpha = c.z_with_area(1 - c.either(g.level / 100, two_tails=g.level / 200))
    cutoff = c.answer("cutoff", g.limit + z_alpha * se)
    below = c.area_below(c.step((cutoff - g.truth) / se))
    beta = c.answer("beta", below, other_tail=1 - below)
    c.answer("power", 1 - beta)
    z_sum = c.step(z_alpha + c.z_with_area(g.goal / 100), power_term_dropped=z_alpha)
    root = c.step(z_sum * g.spread / (g.truth - g.limit))
    size = c.step(root**2, not_squared=root)
    c.answer("needed", np.ceil(size), rounded_down=np.floor(size))
