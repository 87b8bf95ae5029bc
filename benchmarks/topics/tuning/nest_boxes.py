"""Two proportions: a lower-tailed pooled test in steps, and an interval."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    p1, p2 = c.step(g.x1 / g.n1), c.step(g.x2 / g.n2)
    gap = c.answer("gap", p1 - p2, sign=p2 - p1)
    combined = c.answer("combined", (g.x1 + g.x2) / (g.n1 + g.n2), unweighted=(p1 + p2) / 2)
    separate = p1 * (1 - p1) / g.n1 + p2 * (1 - p2) / g.n2
    factor = c.step(1 / g.n1 + 1 / g.n2, sizes_added=1 / (g.n1 + g.n2))
    variance = c.either(c.step(combined * (1 - combined)) * factor, unpooled=separate)
    se = c.answer("se", np.sqrt(variance), no_root=variance)
    z = c.answer("z", gap / se)
    # Someone who subtracts the other way round also looks in the other tail.
    tail = c.either(c.area_below(z), sign=c.area_below(-z))
    c.decide("decision", c.answer("p", tail, two_tails=2 * c.area_below(-abs(z))))
    interval_se = c.step(np.sqrt(separate), pooled=se, no_root=separate)
    c.interval("ci", gap, c.either(c.z_star(0.9), wrong_level=1.96) * interval_se)
