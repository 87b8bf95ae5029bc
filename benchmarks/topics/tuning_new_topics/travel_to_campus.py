"""A chi-square test of independence, by its critical value."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING

DESCRIPTIONS = {"one_row": rf"\brow\b|cells|{MISSING}"}
PHRASES = {
    "walk1": "Freshmen #",
    "bus1": r"Freshmen \d+ #",
    "car1": r"Freshmen \d+ \d+ #",
    "walk2": "Seniors #",
    "bus2": r"Seniors \d+ #",
    "car2": r"Seniors \d+ \d+ #",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def contribution(observed: float, expected: float) -> float:
        gap = observed - expected
        return c.step(gap**2 / expected, over_observed=gap**2 / observed, not_squared=abs(gap) / expected)

    counts = np.array([[g.walk1, g.bus1, g.car1], [g.walk2, g.bus2, g.car2]])
    rows, columns = counts.sum(axis=1), counts.sum(axis=0)
    expected = c.either(np.outer(rows, columns) / counts.sum(), equal_expected=np.outer(rows, [1 / 3] * 3))
    first = [c.answer(name, count) for name, count in zip(["walk", "bus", "car"], expected[0], strict=True)]
    top = sum(map(contribution, counts[0], first, strict=False))
    bottom = sum(map(contribution, counts[1], map(c.step, expected[1]), strict=False))
    statistic = c.answer("statistic", top + bottom, one_row=top)
    df = c.answer("df", 2, wrong_df=5)
    area = c.either(g.alpha, other_tail=1 - g.alpha, two_tails=g.alpha / 2)
    critical = c.answer("critical", c.chi_square_star(area, df))
    c.choose("decision", "reject" if statistic > critical else "keep")
