"""The mean and standard deviation of grouped data."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING

DESCRIPTIONS = {
    "not_accumulated": rf"cumulative|first class|one class|\bonly\b|alone|\badd|{MISSING}",
    "upper_limits": rf"midpoint|middle|upper|limit|\bends?\b|{INSTEAD}",
    "squares_unweighted": rf"weigh|frequenc|count|multipl|{MISSING}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    counts = np.array([g.f1, g.f2, g.f3, g.f4])
    n = counts.sum()
    share = c.either(g.f1 + g.f2, not_accumulated=g.f2) / n
    c.answer("cumulative", 100 * share, proportion_for_percent=share)
    x = np.array(c.either([4, 11, 18, 25], upper_limits=[7, 14, 21, 28]))
    mean = c.answer("average", counts @ x / n, unweighted=x.mean())
    weights = np.ones(4) if c.makes("squares_unweighted") else counts
    squares = sum(c.step(f * c.step((one - mean) ** 2)) for f, one in zip(weights, x, strict=True))
    variance = c.answer("variance", squares / (n - 1), population_sd=squares / n)
    sd = c.answer("spread", np.sqrt(variance))
    gap = c.step(g.long_loan - mean, sign=mean - g.long_loan)
    z = c.answer("z", gap / sd, variance_for_sd=gap / variance)
    c.choose("verdict", "unusual" if abs(z) > 2 else "usual")
