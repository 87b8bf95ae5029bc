"""A p-value given as a bound, or as lying between two columns of a t table."""

import pytest

from tests.marking.problems import ONE_MEAN
from tests.marking.sheets import marks, verdicts


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (["2.316", "0.02 < p < 0.05", "A"], "correct correct correct"),
        (["2.316", "0.01 < p < 0.02", "A"], "correct wrong correct"),
        (["2.316", "0.05 < p < 0.10", "B"], "correct wrong carried"),
        (["2.316", "0.02 < p < 0.05", "B"], "correct correct wrong"),
        (["2.316", "<0.001"], "correct wrong"),
        # On 13 degrees of freedom, 1.771 and 2.160 head the columns for 0.10 and 0.05.
        (["1.911", "0.05 < p < 0.10", "B", "2.425"], "wrong carried carried correct"),
        (["1.911", "0.10 < p < 0.20", "B", "2.425"], "wrong wrong carried correct"),
        (["1.911", "0.05 < p < 0.10", "B"], "wrong wrong wrong"),
    ],
)
def test_a_range_must_hold_the_key_or_the_students_own_p_value(typed, expected):
    assert verdicts(ONE_MEAN, *typed) == expected


def test_a_carried_bound_earns_its_points():
    bound = marks(ONE_MEAN, "5.137", "<0.001", "A", "2.425")[1]
    assert (bound.verdict, bound.points) == ("carried", 1)
    assert "your answer to 1a" in bound.message


def test_a_bound_from_an_absurd_statistic_is_told_why_it_earns_nothing():
    assert "answer to 1a is too far out" in marks(ONE_MEAN, "1e9", "<0.001", "A", "2.425")[1].message
