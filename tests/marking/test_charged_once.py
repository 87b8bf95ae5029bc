"""One mistake costs points once, by whatever way it reaches the later parts."""

import numpy as np
import pytest
from scipy import stats

from hwgen.marking.rules import Rule
from tests.marking.problems import COUNTS, LINE_FROM_DATA, ONE_MEAN
from tests.marking.sheets import marks, verdicts, view_of

CARS = """
    title: T
    values:
      age: integer(1, 12, size=15)
      miles: round(normal(10 * age, 18), 1)
      price: round(normal(35 - 0.8 * age - 0.04 * miles, 2), 2)
      model: fit("price ~ age + miles", frame(age=age, miles=miles, price=price))
    files: {cars.csv: 'frame(age=age, miles=miles, price=price)'}
    parts:
      b: {ask: Q, answer: 'coef(model)["age"]', decimals: 4}
      s: {ask: Q, answer: sigma(model), decimals: 4}
      explained: {ask: Q, answer: r_squared(model), decimals: 4}
      price_at: {ask: Q, answer: 'predict(model, age=5, miles=70)', decimals: 3}
"""


@pytest.mark.parametrize(
    ("problem", "typed", "expected"),
    [
        # The standard error is 4.2 / 14 in both the statistic and the margin.
        (ONE_MEAN, ["8.667", "<0.001", "A", "0.648"], "wrong carried correct carried"),
        # z in place of t, for the p-value and again for the margin.
        (ONE_MEAN, ["2.316", "0.0206", "A", "2.200"], "correct wrong correct carried"),
        (ONE_MEAN, ["2.316", "0.0375", "A", "2.200"], "correct correct correct wrong"),
        # Two different mistakes: one tail of the p-value, and z for t.
        (ONE_MEAN, ["2.316", "0.0188", "A", "2.200"], "correct wrong correct wrong"),
        # x on y is -1.375 + 1.0625 y, with s = sqrt(3.875 / 3) and a standard error of s / sqrt(32).
        (
            LINE_FROM_DATA,
            ["1.0625", "-1.375", "6.806", "1.1365", "0.423 to 1.702"],
            "wrong carried carried carried carried",
        ),
        # A typed slope stands in for the model's: the intercept is 6 - 0.7312 * 5.
        (
            LINE_FROM_DATA,
            ["0.7312", "2.344", "7.974", "1.0165", "0.220 to 1.243"],
            "wrong carried carried correct carried",
        ),
        # With the intercept not answered, the prediction may use the software's or the student's.
        (LINE_FROM_DATA, ["0.7312", "", "7.380", "1.0165"], "wrong blank carried correct"),
        (LINE_FROM_DATA, ["0.7312", "", "7.974", "1.0165"], "wrong blank carried correct"),
        (LINE_FROM_DATA, ["0.7312", "", "7.677", "1.0165"], "wrong blank wrong correct"),
        # So does a typed sigma: 0.85 ± 3.182446 * 1.3210 / sqrt(40).
        (LINE_FROM_DATA, ["0.8500", "", "", "1.3210", "0.185 to 1.515"], "correct blank blank wrong carried"),
        # An answer that is one entry of a later sum.
        (COUNTS, ["2.871", "4.204"], "wrong carried"),
        # Each term divided by the observed count.
        (COUNTS, ["2.036", "3.526"], "wrong carried"),
    ],
)
def test_later_parts_are_carried(problem, typed, expected):
    assert verdicts(problem, *typed) == expected


def test_a_repeat_names_the_first_place_and_no_new_mistake():
    _, first, _, again = marks(ONE_MEAN, "2.316", "0.0206", "A", "2.200")
    assert (first.mistakes, again.mistakes, again.rule) == (("z for t",), (), Rule.CHARGED_ONCE)
    assert "same mistake as in 1b" in again.message


def test_a_predictor_left_out_is_named_once():
    view = view_of(CARS)
    values = view.paper.items["1a"].variant.values
    fit = stats.linregress(values["age"], values["price"])
    s = np.sqrt(((values["price"] - fit.intercept - fit.slope * values["age"]) ** 2).sum() / 13)
    found = marks(view, *(f"{x:.4f}" for x in (fit.slope, s, fit.rvalue**2, fit.intercept + 5 * fit.slope)))
    assert [mark.verdict for mark in found] == ["wrong", "carried", "carried", "carried"]
    assert found[0].mistakes == ("predictor left out",)
    assert "miles" in found[0].message


def test_a_miscopied_number_is_inferred_and_shown():
    # With s = 4.7: t = 2.06985, p = 0.0589, and the margin is 2.71370.
    found = marks(ONE_MEAN, "2.070", "0.0589", "B", "2.714", "49.89 to 55.31")
    assert [mark.verdict for mark in found] == ["wrong", "carried", "carried", "carried", "carried"]
    assert "both fit the number 4.7, but your problem has 4.2" in found[3].message
    assert found[3].rule == Rule.INFERRED


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        # Any standard error that gives the typed t also gives the margin: 2.160369 * 2.6 / 1.777.
        (["1.777", "", "", "3.161", "49.44 to 55.76"], "wrong blank blank carried carried"),
        (["1.777", "", "", "3.200", "49.40 to 55.80"], "wrong blank blank wrong carried"),
        # An inference alone shows no work of the student's own.
        (["1.777", "", "", "3.161"], "wrong blank blank wrong"),
        # Nothing is inferred from an absurd answer.
        (["0.0002", "", "", "28084.8", "-28032.20 to 28137.40"], "wrong blank blank wrong carried"),
    ],
)
def test_what_an_answer_implies(typed, expected):
    assert verdicts(ONE_MEAN, *typed) == expected


CONDITIONS = """
    title: T
    values:
      a: round(uniform(0.2, 0.6), 3)
      late_a: round(uniform(0.1, 0.3), 3)
      late_b: round(uniform(0.02, 0.08), 3)
    original: {a: 0.412, late_a: 0.237, late_b: 0.053}
    text: '{{ a }} {{ late_a }} {{ late_b }}'
    parts:
      joint: {ask: Q, answer: a * late_a, decimals: 4}
      late: {ask: Q, answer: joint + (1 - a) * late_b, decimals: 4}
      given_late: {ask: Q, answer: joint / late, decimals: 4}
      given_on_time: {ask: Q, answer: (1 - a) * (1 - late_b) / (1 - late), decimals: 4}
"""
MEAN_SQUARES = """
    title: T
    values:
      n: integer(6, 14)
      ssb: round(uniform(9, 40), 2)
      s1: round(uniform(1, 3), 2)
      s2: round(uniform(1, 3), 2)
    original: {n: 9, ssb: 21.37, s1: 1.73, s2: 2.41}
    text: '{{ n }} {{ ssb }} {{ s1 }} {{ s2 }}'
    parts:
      mse: {ask: Q, answer: (s1^2 + 2 * s2^2) / 3, decimals: 3}
      f: {ask: Q, answer: ssb / 2 / mse, decimals: 4}
      p: {kind: p-value, ask: Q, answer: 'f_p_value(f, 2, 3 * n - 3)', decimals: 4}
"""


@pytest.mark.parametrize(
    ("problem", "typed", "name"),
    [
        # 0.412 * 0.237 = 0.0976, and 0.588 * 0.947 = 0.5568.
        (CONDITIONS, ["0.0976", "0.1288", "0.0976", "0.5568"], "condition left out"),
        (CONDITIONS, ["0.0976", "0.1288", "0.2370", "0.9470"], "condition reversed"),
        # The sum of squares within is 24 * 4.8697 = 116.873, and 21.37 / 116.873 = 0.1828.
        (MEAN_SQUARES, ["116.873", "0.1828"], "sum for mean square"),
        # With 3 and 26 degrees of freedom, F is 21.37 / 3 / 4.870.
        (MEAN_SQUARES, ["4.870", "1.4627", f"{stats.f.sf(1.4627, 3, 26):.4f}"], "wrong divisor"),
    ],
)
def test_a_misunderstanding_that_shows_in_two_different_formulas_is_charged_once(problem, typed, name):
    *_, first, again = marks(problem, *typed)
    assert (first.verdict, first.mistakes, again.verdict) == ("wrong", (name,), "carried")


def test_reading_the_intercepts_row_is_named():
    view = view_of(LINE_FROM_DATA)
    intercept = view.parts["1b"].item.key.exact[0]
    assert marks(view, f"{intercept:.4f}")[0].mistakes == ("wrong row",)
