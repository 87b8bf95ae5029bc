"""The mean and standard deviation of a frequency table, and a z-score."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING, SQUARE

DESCRIPTIONS = {
    "frequencies_ignored": rf"weigh|frequenc|counts?\b|how (many|often)|plain|simple (mean|average)|{MISSING}",
    "deviations_not_squared": rf"{SQUARE}|absolute",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    sizes, tally = np.arange(1, 6), np.array([g.f1, g.f2, g.f3, g.f4, g.f5])
    share = c.step(c.either(tally[2:].sum(), boundary=tally[3:].sum()) / tally.sum())
    c.answer("share", 100 * share, proportion_for_percent=share)
    weights = c.either(tally, frequencies_ignored=np.ones(5))
    n = weights.sum()
    average = c.answer("average", weights @ sizes / n)
    power = c.either(2, deviations_not_squared=1)
    total = c.step(sum(c.step(f * abs(x - average) ** power) for x, f in zip(sizes, weights, strict=True)))
    variance = c.answer("variance", total / (n - 1), population_sd=total / n)
    spread = c.answer("spread", np.sqrt(variance))
    gap = c.step(g.large - average, sign=average - g.large)
    z = c.answer("z", gap / spread, variance_for_sd=gap / variance)
    c.choose("verdict", "unusual" if abs(z) > 2 else "usual")
