"""A test and an interval for two proportions."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    p1, p2 = c.step(g.x1 / g.n1), c.step(g.x2 / g.n2)
    gap = c.answer("gap", p1 - p2, sign=p2 - p1)
    pool = c.answer("pool", (g.x1 + g.x2) / (g.n1 + g.n2), unweighted=(p1 + p2) / 2)
    v1, v2 = p1 * (1 - p1) / g.n1, p2 * (1 - p2) / g.n2
    sizes = c.step(1 / g.n1 + 1 / g.n2, sizes_added=1 / (g.n1 + g.n2))
    se = c.answer("se", np.sqrt(c.step(pool * (1 - pool)) * sizes), unpooled=np.sqrt(v1 + v2))
    tail = c.area_below(-abs(c.answer("z", gap / se)))
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail))
    spread = c.step(np.sqrt(v1 + v2), pooled=se, added_sds=np.sqrt(v1) + np.sqrt(v2))
    c.interval("ci", gap, c.either(c.z_star(0.9), wrong_level=1.96) * spread)
