"""Descriptives: quartiles, variance and a value from its z-score."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import ROOT, SQUARE

DESCRIPTIONS = {"sd_for_variance": rf"standard deviation|{SQUARE}|{ROOT}", "median_for_mean": r"median|middle"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    x, n = g.kg, len(g.kg)
    q1, q3 = c.either(c.quartiles(x), unsorted=(x[n // 4], x[-1 - n // 4]))
    q3 = c.answer("q3", q3)
    c.answer("iqr", abs(q3 - c.step(q1)), range_for_iqr=np.ptp(x))
    mean = c.answer("average", x.mean(), median_for_mean=np.median(x))
    variance = c.answer("variance", x.var(ddof=1), population_sd=x.var(), sd_for_variance=x.std(ddof=1))
    sd = c.step(np.sqrt(variance), no_root=variance)
    cv = c.answer("cv", 100 * sd / mean, upside_down=100 * mean / sd)
    c.answer("weight", mean + c.step(g.score * sd), sign=mean - g.score * sd)
    c.choose("verdict", "above" if cv > 16 else "below")
