"""The sampling distribution of a mean, and of a total."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    root = c.step(np.sqrt(g.n), n_for_root_n=g.n, sd_for_se=1)
    se = c.answer("se", g.spread / root, variance_for_sd=g.spread**2 / g.n)
    se = c.either(se, single_for_mean=g.spread)
    z = c.step(g.within / se)
    upper, lower = c.step(c.area_below(z)), c.step(c.area_below(-z))
    c.answer("close", upper - lower, one_end_only=upper, no_complement=2 * lower)
    # The working goes by the total, although the key goes by the mean.
    total_sd = c.step(g.n * se, single_for_total=g.spread)
    below = c.area_below(c.step((g.capacity - c.step(g.n * g.mu)) / total_sd))
    c.answer("overload", 1 - below, other_tail=below)
    share = g.rare / 100
    cut = c.either(
        c.z_with_area(1 - share), other_tail=c.z_with_area(share), two_tails=c.z_star(1 - share), percent_as_z=1 - share
    )
    c.answer("heavy", g.mu + c.step(cut * se))
    ratio = c.step(g.spread / g.goal)
    size = np.round(c.either(ratio**2, not_squared=ratio, n_for_root_n=ratio), 6)
    c.answer("bags", np.ceil(size), rounded_down=np.floor(size))
    c.choose("why", "large")
