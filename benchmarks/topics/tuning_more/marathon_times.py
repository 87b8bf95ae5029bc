"""Normal areas and percentiles."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    below = c.area_below(c.step((g.slow - g.mu) / g.s, variance_for_sd=(g.slow - g.mu) / g.s**2))
    over = c.answer("over", 1 - below, other_tail=below)
    c.answer("many", g.runners * over, no_complement=g.runners * (1 - over))
    z = c.either(c.z_with_area(g.fastest / 100), percent_as_z=g.fastest / 100)
    c.answer("medal", g.mu + c.step(z * g.s), other_tail=g.mu - z * g.s)
    c.interval("central", g.mu, c.z_star(g.middle / 100) * g.s, one_sided_critical=c.z_with_area(g.middle / 100) * g.s)
    se = c.answer("se", g.s / c.step(np.sqrt(g.n)), n_for_root_n=g.s / g.n)
    gap = g.team - g.mu
    quick = c.answer("quick", c.area_below(c.step(gap / se, sd_for_se=gap / g.s, variance_for_sd=gap / se**2)))
    c.choose("verdict", "above" if quick > 0.1 else "below")
