"""A chi-square test of independence, with a Pearson residual and Cramér's V."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, LESS_ONE, MISSING
from ..software import chi_square_above

DESCRIPTIONS = {
    "one_column": rf"column|cells|\bterms|half|{MISSING}",
    "larger_dimension": rf"smaller|larger|\bmin|\brows\b|columns|\b(2|two)\b|{LESS_ONE}|{INSTEAD}",
}
PHRASES = {
    "pet1": "Detached #",
    "none1": r"Detached \d+ #",
    "pet2": "Townhouse #",
    "none2": r"Townhouse \d+ #",
    "pet3": "Apartment #",
    "none3": r"Apartment \d+ #",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def contribution(observed: float, expected: float) -> float:
        square = (observed - expected) ** 2
        return c.step(square / expected, over_observed=square / observed)

    counts = np.array([[g.pet1, g.none1], [g.pet2, g.none2], [g.pet3, g.none3]])
    n = counts.sum()
    exact = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / n
    expected = np.array([[c.step(count) for count in row] for row in exact])
    cell = expected[2, 0] = c.answer("expected", exact[2, 0])
    gap = c.step(g.pet3 - cell, sign=cell - g.pet3)
    c.answer("residual", gap / c.step(np.sqrt(cell), no_root=cell, over_observed=np.sqrt(g.pet3)))
    pets, others = (sum(map(contribution, counts[:, j], expected[:, j], strict=True)) for j in range(2))
    statistic = c.answer("statistic", pets + others, one_column=pets)
    tail = chi_square_above(statistic, c.either(2, wrong_df=5))
    c.decide("decision", c.answer("p", tail, two_tails=2 * min(tail, 1 - tail)))
    ratio = c.step(statistic / n, larger_dimension=statistic / (2 * n))
    c.answer("strength", np.sqrt(ratio), no_root=ratio)
