"""Normal areas, a percentile and the distribution of a mean."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING

DESCRIPTIONS = {"one_area": rf"subtract|between|difference|{MISSING}"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    sd = c.either(g.s, variance_for_sd=g.s**2)
    z = c.answer("z", (g.light - g.mu) / sd, sign=(g.mu - g.light) / sd)
    under = c.answer("under", c.area_below(z), other_tail=1 - c.area_below(z))
    upper = c.step(c.area_below(c.step((g.heavy - g.mu) / sd)))
    c.answer("between", abs(upper - under), one_area=upper)
    share = g.top / 100
    z_cut = c.either(c.z_with_area(1 - share), other_tail=c.z_with_area(share), percent_as_z=1 - share)
    c.answer("cutoff", g.mu + c.step(z_cut * sd))
    se = c.step(sd / c.step(np.sqrt(g.n)), sd_for_se=sd, n_for_root_n=sd / g.n)
    below = c.step(c.area_below(c.step((g.limit - g.mu) / se)))
    c.answer("crate", 1 - below, other_tail=below)
