"""The sampling distribution of a proportion."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD

DESCRIPTIONS = {
    "sd_of_count": rf"count|number of|multipl|divi[ds]|proportion|{INSTEAD}",
    "outside_for_inside": r"outside|tails?\b|complement|(1|one) ?(minus|[-−])|from (1|one)\b|between|within",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    p = g.support / 100
    product = c.step(p * (1 - p), no_failure_factor=p)
    variance = c.either(product / g.n, sd_of_count=product * g.n)
    sd = c.answer("spread", np.sqrt(variance), no_root=variance)
    below = c.area_below(c.answer("z", (0.5 - p) / sd, sign=(p - 0.5) / sd))
    c.decide("verdict", c.answer("misleads", below, other_tail=1 - below))
    z = c.step(g.points / 100 / sd)
    upper, lower = c.area_below(z), c.area_below(-z)
    c.answer("close", upper - lower, one_end_only=upper, outside_for_inside=2 * lower)
    c.answer("larger", sd / c.step(np.sqrt(g.times)), n_for_root_n=sd / g.times)
