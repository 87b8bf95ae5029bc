from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwgen.marking.copying import Response, copy_flags
from hwgen.marking.sheet import mark_sheet
from hwgen.reading.sheet import Sheet
from hwgen.render.view import Heading, PaperView, Reader
from hwgen.spec.policy import Credit
from hwgen.variants.paper import draw_paper
from tests.support import homework_of

# By hand: slope 0.9 * 3.7 / 4.1 = 0.812195, intercept 20 - 12.18293 = 7.81707, prediction at 18 = 22.43659.
LINE = """
    title: T
    values: {r: 0.9, sx: 4.1, sy: 3.7, xbar: 15, ybar: 20, se: 0.25}
    text: '{{ r }} {{ sx }} {{ sy }} {{ xbar }} {{ ybar }} {{ se }}'
    parts:
      slope:
        ask: Q
        answer: r * sy / sx
        digits: 4
        mistakes:
          - {answer: r * sx / sy, say: Upside down., credit: 0.25}
          - {answer: r * sy, say: No sx.}
          - {answer: 3.33, say: A tie.}
      intercept: {ask: Q, answer: ybar - slope * xbar, decimals: 3}
      prediction: {ask: Q, answer: intercept + slope * 18, decimals: 2, points: 2}
      interval: {ask: Q, kind: interval, center: slope, margin: 't_critical(0.95, 8) * se', decimals: 3}
      trend:
        ask: Q
        kind: choice
        shuffle: false
        options: {up: {text: Up, when: slope > 0}, down: {text: Down, when: slope < 0, say: Not down.}}
      p: {ask: Q, kind: p-value, answer: 't_p_value(slope / 0.1, 8)', digits: 2}
      count: {ask: Q, kind: integer, answer: 78}
      which:
        {ask: Q, kind: select-all, shuffle: false, options: {a: {text: X, when: 1}, b: Y, c: {text: Z, when: true}}}
      why: {ask: Q, kind: text, rubric: Anything}
"""

# x has mean 5 and sd 3.16228; by hand, y on x has slope 0.85 and intercept 1.75, and x on y has slope 1.
SAMPLE = """
    title: T
    values:
      x: [1, 3, 5, 7, 9]
      y: [3, 3, 7, 8, 9]
      model: fit("y ~ x", frame(x=x, y=y))
      shown: sd(y)
    text: '{{ shown }}'
    parts:
      spread: {ask: Q, answer: sd(x)}
      ratio: {ask: Q, answer: shown * 10}
      slope: {ask: Q, answer: 'coef(model)["x"]'}
      residual: {ask: Q, answer: 'residuals(model)[1]'}
      new: {ask: Q, kind: interval, answer: 'prediction_interval(model, x=5)', decimals: 2}
"""


def marked(problem, answers, credit=None):
    view = PaperView(draw_paper(homework_of(problem), ("s",)), Heading("hw", "HW"), Reader("1", "A"))
    sheet = Sheet(answers={f"1{letter}": typed for letter, typed in answers.items()})
    marks = mark_sheet(view.paper, view.boxes, sheet, credit or Credit())
    last = f"1{list(answers)[-1]}"
    return (
        marks[last].finding.verdict,
        float(marks[last].points),
        " ".join(map(view.parts[last].writer.plain, marks[last].finding.says)),
    )


@pytest.mark.parametrize(
    ("answers", "verdict", "points", "says"),
    [
        ({"a": ""}, "blank", 0, ""),
        ({"a": "0"}, "wrong", 0, ""),
        ({"a": "0.8 or 0.9"}, "unreadable", 0, ""),
        ({"i": "Because."}, "manual", 0, ""),
        ({"a": "0.8122"}, "correct", 1, ""),
        ({"a": "0.8121"}, "correct", 1, ""),
        ({"a": "0.81219512195"}, "correct", 1, ""),
        ({"a": "0.8123"}, "wrong", 0, ""),
        ({"a": "0.812"}, "imprecise", 0.5, "4 significant figures"),
        ({"a": "0.81"}, "imprecise", 0.5, "too few digits"),
        ({"a": "0.8"}, "wrong", 0, ""),
        ({"a": "0.8100"}, "imprecise", 0.5, "rounded too early"),
        ({"a": "0.8200"}, "wrong", 0, "close"),
        ({"a": "0.9973"}, "wrong", 0.25, "Upside down."),
        ({"a": "3.330"}, "wrong", 0, "this one: No sx. Or this one: A tie."),
        ({"a": "-0.8122"}, "wrong", 0, "sign"),
        ({"a": "81.22"}, "wrong", 0, "100 times too large"),
        ({"a": "7.817"}, "wrong", 0, "the answer to 1b"),
        ({"a": "0.8121", "b": "7.8185"}, "correct", 1, ""),
        ({"b": "7.8185"}, "wrong", 0, ""),
        ({"a": "0.81", "b": "7.850"}, "carried", 1, "your answer to 1a"),
        ({"a": "0.9973", "b": "5.041"}, "carried", 1, "1a"),
        ({"a": "0.9973", "b": "7.817"}, "correct", 1, ""),
        ({"a": "0.9973", "b": "5.041", "c": "22.99"}, "carried", 2, "1a and 1b"),
        ({"a": "0.9973", "c": "22.99"}, "carried", 2, "1a"),
        ({"a": "0.9973", "b": "34.960"}, "wrong", 0, "added"),
        ({"a": "1e-12", "b": "20"}, "wrong", 0, ""),
        ({"a": "1e-12", "b": "7", "c": "7"}, "wrong", 0, ""),
        ({"a": "1e12", "b": "-1.8e13", "c": "5"}, "wrong", 0, ""),
        ({"a": "0", "b": "0", "c": "0"}, "wrong", 0, ""),
        ({"d": "(0.236, 1.389)"}, "correct", 1, ""),
        ({"d": "(0.236, 1.5)"}, "wrong", 0.5, "upper end"),
        ({"d": "(0.322, 1.302)"}, "wrong", 0, "normal (z)"),
        ({"d": "(0.347, 1.277)"}, "wrong", 0, "one-tail"),
        ({"d": "(0.247, 1.378)"}, "wrong", 0, "degrees of freedom"),
        ({"a": "2.5", "d": "1.923 to 3.077"}, "carried", 1, "1a"),
        ({"e": "A"}, "correct", 1, ""),
        ({"e": "B"}, "wrong", 0, "Not down."),
        ({"a": "-0.8122", "e": "B"}, "carried", 1, "1a"),
        ({"a": "0", "e": "B"}, "wrong", 0, "Not down."),
        ({"a": "-1e12", "e": "B"}, "wrong", 0, "too far out"),
        ({"f": "<0.001"}, "correct", 1, ""),
        ({"f": "0.01 < p < 0.02"}, "wrong", 0, "not in that range"),
        ({"f": "3.9e-5"}, "correct", 1, ""),
        ({"f": "<2e-16"}, "wrong", 0, "not that small"),
        ({"f": "0"}, "wrong", 0, ""),
        ({"g": "78.0"}, "correct", 1, ""),
        ({"g": "78.2"}, "wrong", 0, ""),
        ({"h": "C, A"}, "correct", 1, ""),
        ({"h": "A"}, "wrong", 0, ""),
    ],
)
def test_verdict(answers, verdict, points, says):
    found = marked(LINE, answers)
    assert found[:2] == (verdict, points)
    assert says in found[2]


@pytest.mark.parametrize(
    ("answers", "says"),
    [
        ({"a": "2.828"}, "divided by n"),
        ({"a": "10.00"}, "variance"),
        ({"c": "1.0625"}, "swapped x and y"),
        ({"d": "1.300"}, "observed minus predicted"),
        ({"e": "(4.55, 7.45)"}, "mean response"),
    ],
)
def test_mistake_rules_need_no_authoring(answers, says):
    verdict, _, message = marked(SAMPLE, answers)
    assert verdict == "wrong"
    assert says in message


def test_no_mistake_rule_is_blamed_for_a_printed_value():
    assert marked(SAMPLE, {"b": "25.30"}) == ("wrong", 0, "")


def test_credit_is_the_courses_to_set():
    assert marked(LINE, {"a": "0.9973", "b": "5.041"}, Credit(carried=Decimal("0.7")))[:2] == ("carried", 0.7)


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False).map(repr), min_size=4, max_size=4))
def test_no_number_breaks_the_marker_or_earns_too_much(typed):
    answers = {"a": typed[0], "b": typed[1], "c": typed[2], "d": f"({typed[2]}, {typed[3]})", "e": "B", "f": typed[3]}
    assert 0 <= marked(LINE, answers)[1] <= 1


def responses(copied, parts=6):
    """Student i's range is i ± 0.1; student 0 types student 7's numbers on the first parts."""
    return [
        Response(str(i), part, f"1{'abcdef'[part]}", ((i - 0.1, i + 0.1),), (7.0,) * (i == 0 and part < copied), "7")
        for i in range(100)
        for part in range(parts)
    ]


def test_four_of_a_classmates_answers_are_a_flag_and_three_are_not():
    (flag,) = copy_flags(responses(4))
    assert (flag.student_id, flag.other_id) == ("0", "7")
    assert "1d: 7" in flag.reason
    assert copy_flags(responses(3)) == []


def test_a_range_that_many_share_is_no_evidence():
    shared = [Response(f"twin {i}", part, "1a", ((6.9, 7.1),)) for i in range(2) for part in range(6)]
    assert copy_flags(responses(6) + shared) == []


def test_among_many_wrong_answers_it_takes_five():
    noise = [Response("0", f"other {i}", "2a", ((0, 1),), (50.0,)) for i in range(9)]
    assert (len(copy_flags(responses(4) + noise)), len(copy_flags(responses(5) + noise))) == (0, 1)
