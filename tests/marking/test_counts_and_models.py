"""Carried errors in problems about counts, where no answer can be solved for its input, and in model choice."""

import math

import pytest
from scipy import stats

from tests.marking.sheets import marks, verdicts, view_of

BINOMIAL = """
    title: T
    values: {n: 'integer(10, 40)', p: 'round(uniform(0.2, 0.4), 2)', k: 'integer(3, 8)'}
    original: {n: 17, p: 0.31, k: 5}
    text: '{{ n }} {{ p }} {{ k }}'
    parts:
      exactly: {ask: Q, answer: 'binomial_pmf(k, n, p)', decimals: 4}
      at_most: {ask: Q, answer: 'binomial_cdf(k, n, p)', decimals: 4}
"""
TWO_WAY = """
    title: T
    values:
      observed: '[[integer(35, 70), integer(25, 55)], [integer(25, 55), integer(25, 55)]]'
      expected: expected_counts(observed)
    original: {observed: [[53, 28], [31, 47]]}
    text: '{{ two_way_table(observed, ["A", "B"], ["C", "D"]) }}'
    parts:
      first: {ask: Q, answer: 'expected[0, 0]', decimals: 2}
      second: {ask: Q, answer: 'expected[0, 1]', decimals: 2}
      statistic: {ask: Q, answer: chisq_statistic(observed), decimals: 3}
"""
CRITERIA = """
    title: T
    values:
      n: integer(20, 40)
      x: round(uniform(0, 9, size=n), 1)
      y: round(normal(2 * x, uniform(2, 9)), 1)
      model: fit("y ~ x", frame(x=x, y=y))
    files: {d.csv: 'frame(x=x, y=y)'}
    text: '{{ n }}'
    parts:
      log_l: {ask: Q, answer: log_likelihood(model), decimals: 2}
      akaike: {ask: Q, answer: aic(model), decimals: 2}
      bayes: {ask: Q, answer: bic(model), decimals: 2}
      spread: {ask: Q, answer: sigma(model), decimals: 3}
"""


def test_a_miscopied_number_of_trials_is_found_and_charged_once():
    first, second = marks(BINOMIAL, f"{stats.binom.pmf(5, 19, 0.31):.4f}", f"{stats.binom.cdf(5, 19, 0.31):.4f}")
    assert (first.verdict, second.verdict) == ("wrong", "carried")
    assert "the number 19, but your problem has 17" in second.message


def test_answers_that_fit_two_different_miscopies_earn_nothing():
    typed = f"{stats.binom.pmf(5, 19, 0.31):.4f}", f"{stats.binom.cdf(5, 14, 0.31):.4f}"
    assert verdicts(BINOMIAL, *typed) == "wrong wrong"


def pearson(observed, expected):
    return f"{sum((o - e) ** 2 / e for o, e in zip(observed, expected, strict=True)):.3f}"


def test_a_miscopied_cell_is_charged_once():
    test = stats.chi2_contingency([[53, 28], [37, 47]], correction=False)
    typed = [*(f"{count:.2f}" for count in test.expected_freq[0]), f"{test.statistic:.3f}"]
    assert verdicts(TWO_WAY, *typed) == "wrong carried carried"


def test_a_miscalculated_expected_count_is_carried_into_the_statistic():
    # The expected counts are 81 * 84 / 159 = 42.79, 38.21, 41.208 and 36.792.
    statistic = pearson([53, 28, 31, 47], [48.13, 38.21, 41.208, 36.792])
    assert verdicts(TWO_WAY, "48.13", "38.21", statistic) == "wrong correct carried"


def test_sharing_each_row_equally_is_charged_once():
    statistic = pearson([53, 28, 31, 47], [40.5, 40.5, 39, 39])
    assert verdicts(TWO_WAY, "40.50", "40.50", statistic) == "wrong carried carried"


@pytest.mark.parametrize(
    ("slip", "penalty", "expected"), [(7.31, 1, "wrong carried carried"), (0, 0, "correct wrong carried")]
)
def test_a_mistake_is_carried_into_both_criteria(slip, penalty, expected):
    view = view_of(CRITERIA)
    item = view.parts["1a"].item
    log_l, n = round(item.key.exact[0] - slip, 2), item.variant.values["n"]
    typed = [f"{x:.2f}" for x in (log_l, -2 * log_l + penalty * 6, -2 * log_l + penalty * 3 * math.log(n))]
    assert verdicts(view, *typed, view.parts["1d"].key) == f"{expected} correct"
