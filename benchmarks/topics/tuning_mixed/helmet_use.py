"""A one-sided test and an interval for a difference of proportions."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD

DESCRIPTIONS = {
    "proportions_averaged": r"pool|averag|weigh|combin",
    "pooled_in_interval": rf"pool|null|test|separate|{INSTEAD}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    before, after = c.step(g.x1 / g.n1), c.step(g.x2 / g.n2)
    rise = c.answer("rise", after - before, sign=before - after)
    pool = c.step((g.x1 + g.x2) / (g.n1 + g.n2), proportions_averaged=(before + after) / 2)
    factor = c.either(1 / g.n1 + 1 / g.n2, sizes_added=1 / (g.n1 + g.n2))
    first, second = before * (1 - before) / g.n1, after * (1 - after) / g.n2
    apart = c.step(np.sqrt(first + second), added_sds=np.sqrt(first) + np.sqrt(second))
    se = c.answer("se", np.sqrt(pool * (1 - pool) * factor), unpooled=apart)
    z = c.answer("z", rise / se)
    tail = 1 - c.area_below(c.either(z, sign=-z))
    c.decide("decision", c.answer("p", tail, two_tails=2 * tail))
    star = c.z_star(c.either(g.level / 100, wrong_level=0.95))
    c.interval("ci", rise, c.answer("margin", star * c.either(apart, pooled_in_interval=se)))
