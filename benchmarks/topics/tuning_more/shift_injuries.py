"""A chi-square test of independence."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..descriptions import MISSING
from ..software import chi_square_above

DESCRIPTIONS = {"one_cell": rf"\bcells?\b|\bsum\b|\badd|terms?\b|{MISSING}"}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    observed = [g.a, g.b, g.c, g.d]
    n = sum(observed)
    products = [row * column / n for row in (g.a + g.b, g.c + g.d) for column in (g.a + g.c, g.b + g.d)]
    first, *others = c.either(products, equal_expected=[n / 4] * 4)
    expected = [c.answer("cell", first), *map(c.step, others)]
    terms = [
        c.step((o - e) ** 2 / e, over_observed=(o - e) ** 2 / o, not_squared=abs(o - e) / e)
        for o, e in zip(observed, expected, strict=True)
    ]
    statistic = c.answer("statistic", sum(terms), one_cell=terms[0])
    tail = chi_square_above(statistic, c.either(1, wrong_df=3))
    c.decide("decision", c.answer("p", tail, other_tail=1 - tail))
    c.answer("phi", np.sqrt(statistic / n), no_root=statistic / n)
