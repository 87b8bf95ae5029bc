"""The power of a z test, and the sample size for a given power."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING

DESCRIPTIONS = {
    "null_for_true_mean": rf"null|true mean|alternative|{INSTEAD}",
    "alpha_for_beta": rf"alpha|α|significance|type I\b|level|{INSTEAD}",
    "no_power_term": rf"power|beta|β|{MISSING}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    se = c.answer("se", g.known_sd / c.step(np.sqrt(g.n)), sd_for_se=g.known_sd, n_for_root_n=g.known_sd / g.n)
    z_alpha = c.z_with_area(c.either(0.95, two_tails=0.975))
    reach = c.step(z_alpha * se)
    cutoff = c.answer("cutoff", g.usual + reach, other_tail=g.usual - reach)
    below = c.area_below(c.step((cutoff - c.either(g.hoped, null_for_true_mean=g.usual)) / se))
    beta = c.answer("beta", below, other_tail=1 - below)
    c.answer("power", 1 - beta, no_complement=beta, alpha_for_beta=0.95)
    z_beta = c.z_with_area(g.goal)
    both = c.step(z_alpha + z_beta, no_power_term=z_alpha, added_for_subtracted=z_alpha - z_beta)
    root = c.step(both * g.known_sd / (g.hoped - g.usual))
    c.answer("size", np.ceil(root**2), rounded_down=np.floor(root**2), not_squared=np.ceil(root))
