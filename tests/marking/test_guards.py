"""An answer that follows from an earlier one, but takes no work, is not carried."""

import pytest

from hwgen.marking.rules import Rule
from tests.marking.sheets import marks, verdicts

# The slope is 0.812195, and the intercept 20.3 - 15.2 * slope = 7.954634.
LINE = """
    title: T
    values: {sx: 4.1, sy: 3.33, xbar: 15.2, ybar: 20.3, at: 18.4}
    text: '{{ sx }} {{ sy }} {{ xbar }} {{ ybar }} {{ at }}'
    parts:
      slope: {ask: Q, answer: sy / sx, decimals: 4}
      intercept: {ask: Q, answer: ybar - slope * xbar, decimals: 2}
      prediction: {ask: Q, answer: intercept + slope * at, decimals: 2}
      spread: {ask: Q, answer: sx + sy, decimals: 2}
"""
AREAS = """
    title: T
    values: {upper: 0.6123, lower: 0.4371}
    text: '{{ upper }} {{ lower }}'
    parts:
      below: {ask: Q, answer: lower, decimals: 4}
      between: {ask: Q, answer: upper - below, decimals: 4}
      shifted: {ask: Q, answer: between * 7 - 1, decimals: 3}
"""


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        # The line y = x turns the prediction into copying.
        (["1", "0", "18.40", "7.43"], "wrong wrong wrong correct"),
        # Nor is 0 carried from a slope of the wrong size, although -0.98 + 0.0534 * 18.4 comes to it.
        (["0.0534", "-0.98", "0.00", "7.43"], "wrong wrong wrong correct"),
        # A believable slope that happens to give the mean of x as the intercept, or 0.
        (["0.3355", "15.20", "", "7.43"], "wrong carried blank correct"),
        (["1.3355", "0.00", "", "7.43"], "wrong carried blank correct"),
        # A slope so small that the intercept is just the mean of y.
        (["0.0001234", "20.30", "", "7.43"], "wrong wrong blank correct"),
    ],
)
def test_an_answer_that_equals_an_input(typed, expected):
    assert verdicts(LINE, *typed) == expected


def test_the_student_is_told_which_answer_is_too_far_out():
    denied = marks(LINE, "5000", "-75979.70", "", "7.43")[1]
    assert (denied.verdict, denied.rule) == ("wrong", Rule.NOT_CARRIED)
    assert "answer to 1a is too far out" in denied.message


def test_a_difference_that_cannot_be_negative_may_be_turned_round():
    assert verdicts(AREAS, "0.7234", "0.1111") == "wrong carried"
    assert verdicts(AREAS, "0.7234", "-0.1111") == "wrong carried"
    assert verdicts(AREAS, "0.4371", "-0.1752") == "correct wrong"
    assert verdicts(LINE, "1.5123", "2.69", "", "7.43") == "wrong wrong blank correct"
