"""Early rounding is replayed, and answers with too few digits are told apart from wrong ones."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwgen.marking.rules import Rule
from hwgen.render.view import Heading, PaperView, Reader
from hwgen.variants.paper import draw_paper
from tests.marking.sheets import marks, verdicts
from tests.support import homework_of

# Exactly, 47.3 / (18.7 / sqrt(23)) = 12.130633. The root is 4.796 or 4.80, and the quotient 3.899 or 3.90.
RATIO = """
    title: T
    values: {gap: 'round(uniform(20, 60), 1)', s: 'round(uniform(10, 30), 1)', n: 'integer(10, 40)'}
    original: {gap: 47.3, s: 18.7, n: 23}
    text: '{{ gap }} {{ s }} {{ n }}'
    parts:
      t: {ask: Q, answer: gap / (s / sqrt(n)), decimals: 4}
      scaled: {ask: Q, answer: t * 1000 / s, decimals: 2}
"""


@pytest.mark.parametrize(
    ("typed", "verdict", "rule"),
    [
        ("12.1306", "correct", Rule.IN_RANGE),
        ("12.1313", "correct", Rule.FOUR_FIGURES),  # 47.3 / 3.899
        ("12.1311", "correct", Rule.FOUR_FIGURES),  # 47.3 / (18.7 / 4.796)
        ("12.1282", "imprecise", Rule.ROUNDED_EARLY),  # 47.3 / 3.90
        ("12.1412", "imprecise", Rule.ROUNDED_EARLY),  # 47.3 / (18.7 / 4.80)
        ("12.1350", "wrong", Rule.OUTSIDE),  # between those, where no rounding leads
        ("12.13", "imprecise", Rule.TOO_FEW_DIGITS),
    ],
)
def test_only_the_digits_that_rounding_gives_earn_credit(typed, verdict, rule):
    (mark,) = marks(RATIO, typed)
    assert (mark.verdict, mark.rule) == (verdict, rule)


def test_a_known_mistake_wins_over_hasty_rounding():
    with_mistake = RATIO.replace("decimals: 4}", "decimals: 4, mistakes: [{answer: gap / 3.9, say: Known.}]}")
    (mark,) = marks(with_mistake, "12.1282")
    assert (mark.verdict, mark.message) == ("wrong", "Known.")


def test_a_short_answer_that_follows_from_a_wrong_one_is_imprecise_and_says_so():
    # 15.2345 * 1000 / 18.7 = 814.679
    short = marks(RATIO, "15.2345", "814.7")[1]
    assert (short.verdict, short.points) == ("imprecise", 0.5)
    assert "follows from your answer to 1a" in short.message
    assert "is right" not in short.message


def test_careful_rounding_from_a_wrong_answer_is_carried():
    # 15.2345 * round(1000 / 18.7, 2) = 814.741
    carried = marks(RATIO, "15.2345", "814.74")[1]
    assert (carried.verdict, carried.rule) == ("carried", Rule.CARRIED)
    assert "your answer to 1a" in carried.message


@pytest.mark.parametrize(("answer", "typed"), [("0.5", "0.5"), ("4.125e23", "4.125e+23"), ("1200", "1.2e3")])
def test_an_exact_value_needs_no_trailing_zeros(answer, typed):
    assert verdicts(f"title: T\nparts:\n  a: {{ask: Q, answer: {answer}, decimals: 3}}", typed) == "correct"


@given(st.integers(0, 10**6))
def test_four_figures_at_every_step_are_correct_on_any_paper(seed):
    view = PaperView(draw_paper(homework_of(RATIO), (str(seed),)), Heading("hw", "HW"), Reader("1", "A"))
    values = view.paper.items["1a"].variant.values

    def short(x):
        return float(f"{x * (1 + 1e-12):.4g}")

    t = values["gap"] / short(values["s"] / short(math.sqrt(values["n"])))
    assert verdicts(view, f"{t:.4f}", f"{short(short(t) * 1000) / values['s']:.2f}") == "correct correct"
