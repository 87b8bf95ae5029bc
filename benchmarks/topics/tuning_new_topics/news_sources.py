"""A chi-square test of independence, with the expected counts in a table of boxes."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import LESS_ONE
from ..software import chi_square_above

DESCRIPTIONS = {
    "column_split_evenly": r"equal|even|half|row total|average",
    "row_split_evenly": r"equal|even|third|column total|average",
    "df_from_cells": rf"{LESS_ONE}|\bcells|rows|columns",
}
PHRASES = {
    "o11": r"Younger #",
    "o12": r"Younger \d+ #",
    "o13": r"Younger \d+ \d+ #",
    "o21": r"Older #",
    "o22": r"Older \d+ #",
    "o23": r"Older \d+ \d+ #",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    counts = np.array([[g.o11, g.o12, g.o13], [g.o21, g.o22, g.o23]])
    terms = []
    for (i, j), observed in np.ndenumerate(counts):
        row, column = counts[i].sum(), counts[:, j].sum()
        expected = c.answer(
            f"e{i + 1}{j + 1}", row * column / counts.sum(), column_split_evenly=column / 2, row_split_evenly=row / 3
        )
        gap = c.step(observed - expected)
        terms.append(c.step(gap**2 / expected, over_observed=gap**2 / observed, not_squared=abs(gap) / expected))
    chi2 = c.answer("chi2", sum(terms))
    df = c.answer("df", 2, df_from_cells=5, wrong_df=6)
    tail = chi_square_above(chi2, df)
    c.decide("decision", c.answer("p", tail, other_tail=1 - tail, two_tails=2 * tail))
