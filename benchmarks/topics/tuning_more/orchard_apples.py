"""Normal areas with no z-score asked for, percentiles, and a mean found from an area."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    sd = c.either(g.sigma_g, variance_for_sd=g.sigma_g**2, root_of_sd=np.sqrt(g.sigma_g))

    def below(weight: float) -> float:
        return c.step(c.area_below(c.step((weight - g.mu) / sd)))

    def z_for(area: float) -> float:
        return np.float64(c.either(c.z_with_area(area), percent_as_z=area, lower_z_positive=abs(c.z_with_area(area))))

    premium = c.answer("premium", 1 - below(g.large), other_tail=below(g.large))
    c.answer("expected", g.picked * premium)
    upper, lower = below(g.high), below(g.low)
    share = c.step(upper - lower, added_for_subtracted=upper + lower, one_end_only=upper)
    c.answer("bagged", 100 * share, proportion_for_percent=share)
    c.answer("percentile", g.mu + c.step(z_for(g.rank_wanted / 100) * sd))
    level = g.central / 100
    z = c.either(c.z_star(level), tails_not_split=c.z_with_area(level), percent_as_z=level)
    c.interval("middle", g.mu, z * sd)
    c.answer("rival", g.rival_cut - c.step(z_for(g.rival_share / 100) * sd))
