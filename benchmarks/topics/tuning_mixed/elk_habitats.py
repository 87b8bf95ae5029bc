"""A goodness-of-fit test with unequal shares, and one Pearson residual."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import INSTEAD, LESS_ONE, ROOT, SIZE
from ..software import chi_square_above

DESCRIPTIONS = {
    "residual_over_expected": rf"{ROOT}|denominator|divi[ds]",
    "percentages_for_counts": rf"percent|proportion|share|counts|{INSTEAD}",
    "df_from_sample_size": rf"{LESS_ONE}|{SIZE}|categor",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    seen = np.array([g.o1, g.o2, g.o3, g.o4])
    percents = np.array([g.forest, g.meadow, g.burn, 100 - g.forest - g.meadow - g.burn])
    percents, n = c.either(percents, equal_expected=np.full(4, 25)), seen.sum()
    expected = [c.step(n * percent / 100) for percent in percents]
    meadow = expected[1] = c.answer("expected", n * percents[1] / 100)
    base = c.either(meadow, over_observed=g.o2)
    gap = c.step(g.o2 - meadow, sign=meadow - g.o2)
    c.answer("residual", gap / c.step(np.sqrt(base)), residual_over_expected=gap / base)
    pairs = c.either(
        zip(seen, expected, strict=True), percentages_for_counts=zip(100 * seen / n, percents, strict=True)
    )
    chi2 = c.answer("chi2", sum(c.step((o - e) ** 2 / e, over_observed=(o - e) ** 2 / o) for o, e in pairs))
    df = c.answer("df", 3, wrong_df=4, df_from_sample_size=n - 1)
    tail = chi_square_above(chi2, df)
    c.decide("decision", c.answer("p", tail, other_tail=1 - tail))
