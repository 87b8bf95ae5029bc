"""A chi-square test of independence in a table of three rows and two columns."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import LESS_ONE, MISSING

DESCRIPTIONS = {
    "cells_less_one": rf"{LESS_ONE}|cells|rows|columns",
    "one_column_only": rf"column|cells|\bterms?|half|only|{MISSING}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    seen = np.array([[g.a1, g.a2], [g.b1, g.b2], [g.c1, g.c2]])
    rows, columns, n = seen.sum(axis=1), seen.sum(axis=0), seen.sum()
    c.answer("rate", g.a1 / rows[0], joint_for_conditional=g.a1 / n, reversed_condition=g.a1 / columns[0])
    terms = []
    for (i, j), observed in np.ndenumerate(seen):
        count = c.either(rows[i] * columns[j] / n, equal_expected=n / 6)
        expected = c.answer("expected", count) if i == j == 0 else c.step(count)
        top = c.step((observed - expected) ** 2)
        terms.append(c.step(top / expected, over_observed=top / observed))
    chi2 = c.answer("chi2", sum(terms), one_column_only=sum(terms[::2]))
    df = c.answer("df", 2, cells_less_one=5)
    alpha = g.level / 100
    critical = c.answer("critical", c.chi_square_star(c.either(alpha, two_tails=alpha / 2, other_tail=1 - alpha), df))
    c.choose("decision", "reject" if chi2 > critical else "keep")
