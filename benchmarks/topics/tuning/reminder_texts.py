"""One proportion's interval, and a test of two proportions."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    p1 = c.answer("share", g.x1 / g.n1, wrong_total=g.x1 / (g.n1 + g.n2))
    variance = p1 * (1 - p1) / g.n1
    se = c.step(np.sqrt(variance), no_root=variance)
    c.interval("ci", p1, c.z_star(0.95) * se, one_sided_critical=1.645 * se, no_critical=se)
    p2 = c.step(g.x2 / g.n2, wrong_total=g.x2 / (g.n1 + g.n2))
    pool = c.answer("pool", (g.x1 + g.x2) / (g.n1 + g.n2), unweighted=(p1 + p2) / 2)
    variance = c.either(pool * (1 - pool) * (1 / g.n1 + 1 / g.n2), unpooled=variance + p2 * (1 - p2) / g.n2)
    se = c.step(np.sqrt(variance), no_root=variance)
    z = c.answer("z", (p1 - p2) / se, sign=(p2 - p1) / se)
    tail = c.area_below(-abs(z))
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail, other_tail=1 - tail))
