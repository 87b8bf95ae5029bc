"""A chi-square test of goodness of fit to census percentages, by the p-value."""

from types import SimpleNamespace

from ..calculator import Calculator
from ..descriptions import INSTEAD
from ..software import chi_square_above

DESCRIPTIONS = {
    "percents_for_counts": rf"percent|proportion|counts|sample size|{INSTEAD}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def term(observed: float, expected: float) -> float:
        gap = c.step(observed - expected)
        top = c.step(gap**2, not_squared=abs(gap))
        right = top / expected
        return c.either(right, over_observed=top / observed, percents_for_counts=right * 100 / g.n)

    shares = c.either([g.s1, g.s2, g.s3, g.s4], equal_expected=[25] * 4)
    expected = c.answer("expected", g.n * shares[0] / 100)
    first = c.answer("term", term(g.o1, expected))
    rest = [
        c.step(term(seen, c.step(g.n * share / 100)))
        for seen, share in zip([g.o2, g.o3, g.o4], shares[1:], strict=True)
    ]
    chi2 = c.answer("chi2", first + sum(rest))
    above = chi_square_above(chi2, c.either(3, wrong_df=4))
    c.decide("decision", c.answer("p", above, other_tail=1 - above, two_tails=min(1, 2 * above)))
