"""One proportion, where the sample proportion is a hidden step: a test, an interval and a sample size."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    p0 = g.promised / 100
    c.answer("expected", g.n * (1 - p0), no_complement=g.n * p0)
    rate = c.step((g.n - g.failed) / g.n, counted_failures=g.failed / g.n)

    def standard_error(p: float) -> float:
        variance = c.step(p * (1 - p) / g.n, no_failure_factor=p / g.n)
        return c.step(np.sqrt(variance), no_root=variance, n_for_root_n=np.sqrt(p * (1 - p)) / g.n)

    z = c.answer("z", c.step(rate - p0, sign=p0 - rate) / standard_error(c.either(p0, sample_rate_in_test=rate)))
    below = c.either(c.area_below(z), sign=c.area_below(-z))
    c.decide("decision", c.answer("p", below, other_tail=1 - below, two_tails=2 * c.area_below(-abs(z))))

    def star(level: float) -> float:
        return np.float64(c.either(c.z_star(level), one_sided_critical=c.z_with_area(level)))

    se = standard_error(c.either(rate, null_rate_in_interval=p0))
    c.interval("ci", rate, star(0.9) * se, wrong_level=1.96 * se, no_critical=se)
    ratio = c.step(star(0.95) / (g.points_wanted / 100))
    size = c.step(rate * (1 - rate), guessed_half=0.25) * c.step(ratio**2, not_squared=ratio)
    c.answer("needed", np.ceil(size), rounded_down=np.floor(size))
