"""Credit for method needs evidence that the student used their own numbers."""

import subprocess
import sys

import pytest

from hwgen.marking.rules import Rule
from hwgen.variants.draw import pilot_values
from tests.marking.problems import ONE_MEAN
from tests.marking.sheets import marks, verdicts
from tests.support import problem_of

LABEL = """
    title: T
    values: {x: 'round(normal(338, 1.5, size=8), 1)'}
    original: {x: [336.1, 338.2, 337.9, 335.7, 339.4, 337.0, 338.3, 336.9]}
    text: The label says 340. {{ x }}
    parts:
      average: {ask: Q, answer: mean(x), decimals: 3}
"""


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (["9", "<0.001", "A"], "wrong wrong correct"),
        # A classmate's sheet, for t = 1.5 on the same degrees of freedom.
        (["1.500", "0.1575", "B", "3.100", "50.10 to 56.30"], "wrong wrong wrong wrong wrong"),
        # The same answers with one of the student's own.
        (["1.500", "0.1575", "B", "2.425"], "wrong carried carried correct"),
        # The interval uses this student's mean.
        (["1.500", "0.1575", "B", "3.100", "49.50 to 55.70"], "wrong carried carried wrong carried"),
        # So does a named mistake: the standard deviation in place of the standard error.
        (["0.619", "0.5466", "B"], "wrong carried carried"),
        (["5.100", "<0.001", "A", "2.425"], "wrong carried correct correct"),
        (["1e9", "<0.001", "A", "2.425"], "wrong wrong correct correct"),
    ],
)
def test_evidence(typed, expected):
    assert verdicts(ONE_MEAN, *typed) == expected


def test_the_student_is_told_why():
    denied = marks(ONE_MEAN, "9", "<0.001")[1]
    assert (denied.points, denied.rule, denied.mistakes) == (0, Rule.NO_OWN_WORK, ())
    assert "not the answer for your numbers" in denied.message


@pytest.mark.parametrize(("typed", "expected"), [("340", "wrong"), ("337.44", "imprecise"), ("337.438", "correct")])
def test_a_number_copied_from_the_page_is_not_a_rounded_answer(typed, expected):
    assert verdicts(LABEL, typed) == expected


def test_it_is_not_one_where_everybody_has_the_same_numbers_either():
    fixed = "title: T\ntext: The label says 340.\nparts:\n  a: {ask: Q, answer: 337.438, decimals: 3}"
    assert (verdicts(fixed, "340"), verdicts(fixed, "337")) == ("wrong", "imprecise")


def test_the_pilots_are_the_same_in_another_process():
    code = (
        "from tests.marking.test_own_work import *;"
        "print([pilot['xbar'] for pilot in pilot_values(problem_of(ONE_MEAN))])"
    )
    there = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    here = [pilot["xbar"] for pilot in pilot_values(problem_of(ONE_MEAN))]
    assert there.strip() == str(here)
    assert len(set(here)) > 10


def test_one_carried_end_of_an_interval_needs_evidence_too():
    problem = LABEL + "      around: {ask: Q, kind: interval, center: average, margin: 2.5, decimals: 3}\n"
    assert marks(problem, "331.234", "328.734 to 339.111")[1].points == 0
    assert marks(problem, "337.438", "334.938 to 345.111")[1].points == 0.5
