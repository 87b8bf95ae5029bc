"""A paired t test, then an interval for the difference of two means."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import t_above


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    d, n = g.before - g.after, len(g.before)
    drop = c.answer("drop", d.mean(), sign=-d.mean())
    variance = c.step(d.var(ddof=1), population_sd=d.var(), unpaired=g.before.var(ddof=1) + g.after.var(ddof=1))
    sd = c.answer("spread", np.sqrt(variance), no_root=variance)
    t = c.answer("t", drop / c.step(sd / c.step(np.sqrt(n)), sd_for_se=sd))
    tail = t_above(t, n - 1)
    c.decide("decision", c.answer("p", tail, two_tails=2 * t_above(abs(t), n - 1), other_tail=1 - tail))
    pooled = ((n - 1) * sd**2 + (g.m - 1) * g.control_sd**2) / (n + g.m - 2)
    se = c.answer(
        "se",
        np.sqrt(c.step(sd**2 / n) + c.step(g.control_sd**2 / g.m)),
        not_squared=np.sqrt(sd / n + g.control_sd / g.m),
        added_sds=sd / np.sqrt(n) + g.control_sd / np.sqrt(g.m),
        pooled=np.sqrt(pooled * (1 / n + 1 / g.m)),
    )
    star = c.either(c.t_star(0.9, n - 1), wrong_level=c.t_star(0.95, n - 1), z_for_t=1.645)
    c.interval("ci", c.step(drop - g.control_mean), star * se)
