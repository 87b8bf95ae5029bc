"""A chi-square test of goodness of fit."""

from types import SimpleNamespace

from ..calculator import Calculator
from ..software import chi_square_above


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def contribution(observed: float, expected: float) -> float:
        gap = observed - expected
        return float(c.either(gap**2 / expected, over_observed=gap**2 / observed, not_squared=abs(gap) / expected))

    total = g.red + g.green + g.blue + g.yellow
    red, *shares = c.either([0.35, 0.25, 0.25, 0.15], equal_expected=[0.25] * 4)
    term = c.answer("term", contribution(g.red, c.answer("expected_red", red * total)))
    others = zip([g.green, g.blue, g.yellow], shares, strict=True)
    rest = sum(c.step(contribution(count, c.step(share * total))) for count, share in others)
    statistic = c.answer("statistic", term + rest)
    tail = chi_square_above(statistic, c.either(3, wrong_df=4))
    c.decide("decision", c.answer("p", tail, other_tail=1 - tail, two_tails=2 * tail))
