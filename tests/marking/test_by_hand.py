"""Earlier answers are found inside later formulas, however the author wrote those."""

import pytest

from hwgen.marking.rules import Rule
from tests.marking.problems import COUNTS, LINE_FROM_DATA
from tests.marking.sheets import marks, verdicts

# r^2 = 0.3844, and t = 0.62 * sqrt(21) / sqrt(0.6156) = 3.62120.
CORRELATION = """
    title: T
    values: {r: 'round(uniform(0.2, 0.8), 2)', n: 'integer(10, 60)'}
    original: {r: 0.62, n: 23}
    text: '{{ r }} {{ n }}'
    parts:
      percent: {ask: Q, answer: 100 * r^2, decimals: 2}
      df: {ask: Q, kind: integer, answer: n - 2}
      t: {ask: Q, answer: r * sqrt(n - 2) / sqrt(1 - r^2), decimals: 4}
"""
SUMS = """
    title: T
    values: {u: 'round(uniform(5, 50), 1)', v: 'round(uniform(5, 50), 1)', w: 'round(uniform(5, 50), 1)', k: 123.456}
    original: {u: 12.7, v: 31.9, w: 8.3}
    text: '{{ u }} {{ v }} {{ w }} {{ k }}'
    parts:
      first: {ask: Q, answer: v / u + w, decimals: 3}
      second: {ask: Q, answer: u / v + w, decimals: 3}
      third: {ask: Q, answer: w / u + v, decimals: 3}
      fourth: {ask: Q, answer: k * u, decimals: 3}
"""


@pytest.mark.parametrize(
    ("problem", "typed", "sources"),
    [
        (LINE_FROM_DATA, ["0.7312", "2.344"], "your answer to 1a"),
        (LINE_FROM_DATA, ["0.8500", "1.750", "8.295", "1.3210", "0.185 to 1.515"], "your answer to 1d"),
        (COUNTS, ["2.871", "4.204"], "your answer to 1a"),
        # 0.62 * sqrt(21) / sqrt(1 - 0.4517), and 0.62 * sqrt(17) / sqrt(0.6156).
        (CORRELATION, ["45.17", "21", "3.8370"], "your answer to 1a"),
        (CORRELATION, ["38.44", "17", "3.2581"], "your answer to 1b"),
    ],
)
def test_a_later_formula_uses_the_typed_answer(problem, typed, sources):
    mark = marks(problem, *typed)[-1]
    assert (mark.verdict, mark.rule) == ("carried", Rule.CARRIED)
    assert mark.message == f"This follows correctly from {sources}."


def test_a_term_left_out_is_a_repeat_only_if_it_is_the_same_term():
    assert verdicts(SUMS, "2.512", "0.398", "0.654") == "wrong carried wrong"


def test_to_round_a_given_number_is_not_fair_working():
    # 123.456 * 12.7 = 1567.891, and 123.5 * 12.7 = 1568.450.
    assert verdicts(SUMS, "10.812", "", "", "1568.450") == "correct blank blank wrong"
