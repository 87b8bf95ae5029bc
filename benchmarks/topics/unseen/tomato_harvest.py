"""The center and spread of raw data, with a coefficient of variation and a z-score."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    x = g.pounds
    n = len(x)
    xbar = c.answer("xbar", x.sum() / n)
    c.answer("middle", np.median(x), unsorted=(x[(n - 1) // 2] + x[n // 2]) / 2)
    squares = c.step(np.sum((x - xbar) ** 2))
    variance = c.step(squares / (n - 1), population_sd=squares / n)
    s = c.answer("s", np.sqrt(variance), no_root=variance)
    first, third = c.quartiles(x)
    c.answer("spread", third - first, range_for_iqr=np.ptp(x))
    c.answer("cv", 100 * s / xbar, upside_down=100 * xbar / s, proportion_for_percent=s / xbar)
    z = c.answer("z", (x.max() - xbar) / s, sign=(xbar - x.max()) / s)
    c.choose("unusual", "exceptional" if z > 2.5 else "ordinary")
