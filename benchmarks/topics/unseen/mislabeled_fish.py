"""A lower-tailed test of one proportion, an interval and a sample size."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    phat = c.answer("phat", g.x / g.n)
    null, sample = c.step(g.rate * (1 - g.rate)), c.step(phat * (1 - phat))
    variance = c.either(null, sample_rate_in_test=sample) / g.n
    z = c.answer("z", (phat - g.rate) / c.step(np.sqrt(variance), no_root=variance))
    tail = c.area_below(z)
    c.decide("decision", c.answer("p", tail, two_tails=2 * min(tail, 1 - tail), other_tail=1 - tail))
    star = c.either(c.z_star(0.95), one_sided_critical=c.z_star(0.9))
    variance = c.either(sample, null_rate_in_interval=null) / g.n
    c.interval("ci", phat, star * c.step(np.sqrt(variance), no_root=variance))
    size = c.either(sample, guessed_half=0.25) * (star / g.goal) ** 2
    c.answer("needed", np.ceil(size), rounded_down=np.floor(size))
