"""Descriptives: mean, standard deviation, a z-score and quartiles."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    x, n = g.minutes, len(g.minutes)
    mean = c.answer("average", x.sum() / n, wrong_count=x.sum() / (n - 1))
    squares = c.step(sum(c.step((one - mean) ** 2) for one in x))
    variance = c.step(squares / (n - 1), population_sd=squares / n)
    sd = c.answer("spread", np.sqrt(variance), no_root=variance)
    gap = c.step(g.late - mean, sign=mean - g.late)
    z = c.answer("z", gap / sd, variance_for_sd=gap / sd**2, no_brackets=g.late - mean / sd)
    q1, q3 = c.either(c.quartiles(x), unsorted=(x[n // 4], x[-1 - n // 4]))
    q1, q3 = c.answer("q1", q1), c.step(q3)
    iqr = c.answer("iqr", abs(q3 - q1), range_for_iqr=np.ptp(x))
    c.answer("fence", q3 + c.step(1.5 * iqr), wrong_start=np.median(x) + 1.5 * iqr, no_multiplier=q3 + iqr)
    c.choose("verdict", "above" if z > 2.5 else "below")
