"""A chi-square goodness-of-fit test against stated percentages, by its p-value."""

from types import SimpleNamespace

from ..calculator import Calculator
from ..software import chi_square_above

DESCRIPTIONS = {
    "percents_as_expected": r"percent|expected|count|sample size|total|\b100\b",
    "decision_reversed": r"reject|smaller|less than|below|greater|larger|above|compar|conclu",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    n = g.o1 + g.o2 + g.o3 + g.o4

    def expected(percent: float) -> float:
        return c.either(n * percent / 100, equal_expected=n / 4, percents_as_expected=percent)

    def contribution(observed: float, count: float) -> float:
        gap = c.step(observed - count)
        return c.either(gap**2 / count, over_observed=gap**2 / observed, not_squared=abs(gap) / count)

    fiction = c.answer("e_fiction", expected(g.fiction))
    media = c.answer("e_media", expected(g.media))
    term = c.answer("term", contribution(g.o4, media))
    others = [(g.o1, fiction), (g.o2, c.step(expected(g.nonfiction))), (g.o3, c.step(expected(g.children)))]
    statistic = c.answer("statistic", term + sum(c.step(contribution(*cell)) for cell in others))
    tail = chi_square_above(statistic, c.either(3, wrong_df=4))
    p = c.answer("p", tail, other_tail=1 - tail)
    c.choose("decision", "reject" if c.either(p < g.alpha, decision_reversed=p > g.alpha) else "keep")
