"""The power of a one-sided z test, and the sample size for a given power."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING

DESCRIPTIONS = {
    "null_mean_for_true": rf"null|true mean|alternative|{INSTEAD}",
    "power_from_alpha": rf"alpha|α|level|type (I|1)\b|{INSTEAD}",
    "power_left_out": rf"power|beta|β|\bterm|{MISSING}",
    "two_sample_formula": r"two[- ](sample|group)|twice|doubl|factor of (2|two)",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    alpha = g.level / 100
    z_alpha = c.z_with_area(1 - c.either(alpha, two_tails=alpha / 2))
    se = c.step(g.spread / c.step(np.sqrt(g.n)), sd_for_se=g.spread, n_for_root_n=g.spread / g.n)
    margin = c.step(z_alpha * se)
    cutoff = c.answer("cutoff", g.mu0 + margin, added_for_subtracted=g.mu0 - margin)
    below = c.area_below(c.step((cutoff - c.either(g.mu1, null_mean_for_true=g.mu0)) / se))
    beta = c.answer("beta", below, other_tail=1 - below)
    c.answer("power", 1 - beta, power_from_alpha=1 - alpha)
    z_beta = c.z_with_area(g.goal / 100)
    both = c.step(z_alpha + z_beta, power_left_out=z_alpha, sign=z_alpha - z_beta)
    root = c.step(both * g.spread / (g.mu1 - g.mu0))
    size = c.step(root**2, not_squared=root, two_sample_formula=2 * root**2)
    c.answer("needed", np.ceil(size), rounded_down=np.floor(size))
