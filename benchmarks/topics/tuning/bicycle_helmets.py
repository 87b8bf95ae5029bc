"""One proportion: a margin of error, an interval, a two-sided test and a sample size."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    null = g.before / 100
    share = c.answer("share", g.worn / g.n)
    star = c.either(c.z_star(0.95), one_sided_critical=1.645)

    def standard_error(rate: float) -> float:
        variance = rate * (1 - rate) / g.n
        return c.step(np.sqrt(variance), no_failure_factor=np.sqrt(rate / g.n))

    se = standard_error(c.either(share, null_rate_in_interval=null))
    margin = c.answer("margin", star * se, no_critical=se)
    c.ends("ci", (share - margin, share + margin))
    z = c.answer("z", c.step(share - null) / standard_error(c.either(null, sample_rate_in_test=share)))
    tail = 1 - c.area_below(abs(z))
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail))
    product = c.step(share * (1 - share), guessed_half=0.25, no_failure_factor=share)
    size = product * c.step((star / (g.points_wanted / 100)) ** 2)
    c.answer("size", np.ceil(size), rounded_down=np.floor(size))
