"""A test of one proportion, and an interval for two."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD

DESCRIPTIONS = {"sample_for_null": rf"null|hypothes|sample proportion|{INSTEAD}"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    p1 = c.answer("p1", g.x1 / g.n1, no_complement=1 - g.x1 / g.n1)
    variance = c.either(g.target * (1 - g.target), sample_for_null=p1 * (1 - p1)) / g.n1
    z = c.answer("z", (p1 - g.target) / c.step(np.sqrt(variance), no_root=variance))
    below = c.area_below(z)
    c.decide("decision", c.answer("p", 1 - below, other_tail=below, two_tails=2 * (1 - below)))
    p2, pool = c.step(g.x2 / g.n2), (g.x1 + g.x2) / (g.n1 + g.n2)
    first, second = p1 * (1 - p1) / g.n1, p2 * (1 - p2) / g.n2
    variance = c.either(first + second, pooled=pool * (1 - pool) * (1 / g.n1 + 1 / g.n2))
    se = c.answer("se", np.sqrt(variance), no_root=variance, added_sds=np.sqrt(first) + np.sqrt(second))
    c.interval("ci", c.step(p1 - p2, sign=p2 - p1), c.z_star(0.9) * se, wrong_level=1.96 * se)
