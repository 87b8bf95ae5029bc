"""A paired t test and interval, and a sample size."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING
from ..software import t_above

DESCRIPTIONS = {"no_null_value": rf"null|hypothes|claim|subtract|{MISSING}"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    d, n = g.old - g.new, len(g.old)
    saving = c.answer("saving", d.mean(), sign=-d.mean())
    sd = c.step(d.std(ddof=1), population_sd=d.std(), unpaired=np.sqrt(g.old.var(ddof=1) + g.new.var(ddof=1)))
    se = c.answer("se", sd / c.step(np.sqrt(n)), sd_for_se=sd)
    t = c.answer("t", (saving - g.claim) / se, no_null_value=saving / se, no_brackets=saving - g.claim / se)
    p = c.answer("p", t_above(t, n - 1), two_tails=2 * t_above(abs(t), n - 1), z_for_t=c.area_below(-t))
    c.decide("decision", p)
    c.interval(
        "ci", saving, c.t_star(0.95, n - 1) * se, z_for_t=1.96 * se, one_sided_critical=c.t_star(0.9, n - 1) * se
    )
    root = c.step(c.either(c.z_star(0.9), wrong_level=1.96) * sd / g.goal)
    c.answer("size", np.ceil(root**2), rounded_down=np.floor(root**2), not_squared=np.ceil(root))
