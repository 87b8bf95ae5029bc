"""Normal areas, a mean found from a percentile, and the distribution of a sample mean."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    z_low = c.step((g.low - g.mu) / g.sigma, sign=(g.mu - g.low) / g.sigma)
    short = c.answer("short", c.area_below(z_low))
    below = c.area_below(c.step((g.high - g.mu) / g.sigma, sign=(g.mu - g.high) / g.sigma))
    scrapped = c.answer("scrapped", short + c.step(1 - below, other_tail=below))
    c.answer("usable", g.batch * (1 - scrapped), no_complement=g.batch * scrapped)
    z = c.z_with_area(g.allowed / 100)
    z = c.either(z, lower_z_positive=-z, percent_as_z=g.allowed / 100)
    c.answer("setting", g.low - c.step(z * g.sigma))
    se = c.answer("se", g.sigma / c.step(np.sqrt(g.n)), n_for_root_n=g.sigma / g.n)
    gap = c.either(g.alarm - g.mu, sign=g.mu - g.alarm)
    below = c.area_below(c.step(gap / se, single_for_mean=gap / g.sigma))
    c.answer("stopped", 1 - below, other_tail=below)
