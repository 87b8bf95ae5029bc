"""Normal areas against two limits, a mean found from a tail area, and the chance for a sample mean."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    sigma = c.either(g.sigma, variance_for_sd=g.sigma**2)
    z_low = c.answer("z_low", c.step(g.low - g.mu) / sigma)
    short = c.answer("short", c.area_below(z_low))
    below_high = c.area_below(c.step(c.step(g.high - g.mu) / sigma))
    usable = c.answer("usable", below_high - short, one_end_only=below_high)
    c.answer("rejects", g.batch * c.step(1 - usable), no_complement=g.batch * usable)
    z = c.z_with_area(g.goal / 100)
    z = c.either(z, lower_z_positive=-z, percent_as_z=-g.goal / 100)
    c.answer("setting", g.low - c.step(z * sigma))
    se = c.step(sigma / np.sqrt(g.k), sd_for_se=sigma, n_for_root_n=sigma / g.k)
    below = c.area_below(c.step(c.step(g.alarm - g.mu) / se))
    c.answer("stop", 1 - below, other_tail=below)
