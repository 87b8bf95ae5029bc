"""One mean's interval, and a pooled test of two means."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import SQUARE
from ..software import t_above

DESCRIPTIONS = {"averaged_sds": rf"averag|weigh|variance|{SQUARE}"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    se = c.step(g.s1 / c.step(np.sqrt(g.n1)), sd_for_se=g.s1)
    c.interval(
        "one", g.m1, c.t_star(0.99, g.n1 - 1) * se, z_for_t=2.576 * se, wrong_level=c.t_star(0.95, g.n1 - 1) * se
    )
    df = c.either(g.n1 + g.n2 - 2, wrong_df=g.n1 + g.n2 - 1)
    variance = c.step((c.step((g.n1 - 1) * g.s1**2) + c.step((g.n2 - 1) * g.s2**2)) / df)
    sp = c.answer("sp", np.sqrt(variance), no_root=variance, averaged_sds=(g.s1 + g.s2) / 2)
    sizes = 1 / g.n1 + 1 / g.n2
    se = c.step(sp * c.step(np.sqrt(sizes)), n_for_root_n=sp * sizes)
    gap = c.step(g.m1 - g.m2, sign=g.m2 - g.m1)
    t = c.answer("t", gap / se)
    tail = c.step(t_above(abs(t), df))
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail))
    c.interval("ci", gap, c.t_star(0.95, df) * se, z_for_t=1.96 * se)
