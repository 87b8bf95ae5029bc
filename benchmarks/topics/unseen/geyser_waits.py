"""Normal areas, a percentile, and the distribution of a sample mean."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    z = c.answer("z", (g.long - g.mu) / g.sigma, variance_for_sd=(g.long - g.mu) / g.sigma**2)
    below = c.area_below(z)
    c.answer("above", 1 - below, other_tail=below)
    low = c.step((g.short - g.mu) / g.sigma, variance_for_sd=(g.short - g.mu) / g.sigma**2)
    c.answer("between", below - c.area_below(low), one_end_only=below)
    area = 1 - g.top / 100
    star = c.either(c.z_with_area(area), percent_as_z=area, other_tail=c.z_with_area(1 - area))
    c.answer("cutoff", g.mu + c.step(star * g.sigma))
    se = c.answer("se", g.sigma / c.step(np.sqrt(g.n)), n_for_root_n=g.sigma / g.n)
    spread = c.either(se, single_for_mean=g.sigma, variance_for_sd=se**2)
    c.answer("mean_below", c.area_below(c.step((g.limit - g.mu) / spread)))
