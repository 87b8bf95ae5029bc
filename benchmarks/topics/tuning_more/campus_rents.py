"""Descriptives from raw data: the median, quartiles and fences, then two ratios with hidden steps."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    n = len(g.rent)
    listed = c.either(np.sort(g.rent), unsorted=g.rent)
    median = c.answer("middle", (listed[(n - 1) // 2] + listed[n // 2]) / 2, midrange=(g.rent.min() + g.rent.max()) / 2)
    q1, q3 = c.either(c.quartiles(g.rent), unsorted=(listed[n // 4], listed[-1 - n // 4]))
    q1, q3 = c.step(q1), c.answer("third", q3)
    iqr = c.step(abs(q3 - q1), range_for_iqr=np.ptp(g.rent))
    reach = c.step(1.5 * iqr, no_multiplier=iqr)
    _, high = c.ends("limits", (q1 - reach, q3 + reach), wrong_start=(median - reach, median + reach))
    c.answer("outliers", np.sum(g.rent > high))
    mean = c.step(g.rent.sum() / n)
    squares = c.step(sum(c.step((one - mean) ** 2) for one in g.rent))
    sd = c.step(np.sqrt(c.step(squares / (n - 1), population_sd=squares / n)))
    c.answer("variation", 100 * c.step(sd / mean, upside_down=mean / sd), proportion_for_percent=sd / mean)
    c.answer("skew", 3 * c.step(mean - median, sign=median - mean) / sd)
