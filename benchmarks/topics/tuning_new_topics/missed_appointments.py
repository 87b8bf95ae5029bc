"""The power of a lower-tailed test of one proportion, and the sample size for a given power."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD

DESCRIPTIONS = {
    "null_spread_throughout": rf"null|alternative|true proportion|standard (error|deviation)|{INSTEAD}",
    "beta_from_alpha": rf"alpha|α|level|type (I|1)\b|{INSTEAD}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def standard_error(p: float) -> float:
        variance = p * (1 - p) / g.n  # keyed in at one go, since it is too small to write down usefully
        return c.either(np.sqrt(variance), no_root=variance)

    se_null = c.answer("se_null", standard_error(g.p0))
    z_alpha = c.z_with_area(1 - c.either(g.alpha, two_tails=g.alpha / 2))
    margin = c.step(z_alpha * se_null)
    cutoff = c.answer("cutoff", g.p0 - margin, added_for_subtracted=g.p0 + margin)
    true = c.either(g.p1, null_spread_throughout=g.p0)
    se_true = c.answer("se_true", standard_error(true))
    below = c.area_below(c.step((cutoff - g.p1) / se_true))
    power = c.answer("power", below, other_tail=1 - below)
    c.answer("beta", 1 - power, beta_from_alpha=1 - g.alpha)
    null_term = c.step(z_alpha * np.sqrt(g.p0 * (1 - g.p0)))
    true_term = c.step(c.z_with_area(0.9) * np.sqrt(true * (1 - true)))
    root = c.step((null_term + true_term) / (g.p0 - g.p1))
    size = c.step(root**2, not_squared=root)
    c.answer("needed", np.ceil(size), rounded_down=np.floor(size))
