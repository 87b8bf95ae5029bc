"""Which earlier answers may be carried, when they lie far from the key or are shortened on the way."""

import pytest

from hwgen.marking.sheet import mark_sheet
from hwgen.reading.sheet import Sheet
from hwgen.render.view import Heading, PaperView, Reader
from hwgen.spec.policy import Credit
from hwgen.variants.paper import draw_paper
from tests.support import homework_of

# By hand: the rate is 1.23457, and the total is 12.5 + 49.3828 = 61.883.
PROBLEM = """
    title: T
    values: {a: 123.457, b: 100, base: 50, k: 40}
    text: '{{ a }} {{ b }} {{ base }} {{ k }}'
    parts:
      rate:
        ask: Q
        answer: a / b
        decimals: 5
        mistakes: [{answer: 20000, say: A known slip.}]
      total: {ask: Q, answer: base / 4 + rate * k, decimals: 3}
"""


@pytest.mark.parametrize(
    ("rate", "total", "verdict"),
    [
        ("2", "92.5", "carried"),
        ("1e12", "40000000000012.5", "wrong"),
        ("30000", "1200012.5", "wrong"),
        ("20000", "800012.5", "carried"),
        ("31415.9", "1256648.5", "carried"),
        ("0", "12.5", "wrong"),
        ("0.000005678", "12.500", "wrong"),
        ("0.0005678", "12.523", "carried"),
        ("1.23457", "61.900", "correct"),
    ],
)
def test_working_from_an_earlier_answer(rate, total, verdict):
    view = PaperView(draw_paper(homework_of(PROBLEM), ("s",)), Heading("hw", "HW"), Reader("1", "A"))
    marks = mark_sheet(view.paper, view.boxes, Sheet(answers={"1a": rate, "1b": total}), Credit())
    assert marks["1b"].finding.verdict == verdict
