from fractions import Fraction
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from hwgen.runs.term.totals import Score, term_total
from hwgen.spec.term import GradebookRules


def graded(**percents):
    return {name: Score("graded", Fraction(percent, 100)) for name, percent in percents.items()}


def test_with_weights_the_set_to_drop_is_not_always_the_lowest():
    # Without b, (100 + 40) / 2 = 70. Without c, the lowest, (100 + 5 * 50) / 6 is only 58.33.
    total = term_total(graded(a=100, b=50, c=40), GradebookRules(drop_lowest=1, weights={"b": 5}))
    assert (total.text, total.left_out) == ("70", ("b",))


def test_sets_that_do_not_count_use_up_no_drop_and_one_set_always_stays():
    others = {state: Score(state) for state in ("excused", "not due", "not graded", "no paper")}
    rules = GradebookRules(drop_lowest=1, weights={"extra": 0})
    assert term_total(graded(a=80, b=20, extra=0) | others, rules).text == "80"
    assert term_total(graded(a=35) | others, rules).text == "35"
    assert term_total(others, rules).text == ""


def test_waiting_work_is_neither_zero_nor_dropped():
    scores = graded(a=80, b=60) | {"c": Score("waiting", Fraction(0), Fraction(1))}
    total = term_total(scores, GradebookRules(drop_lowest=1))
    assert (total.text, total.left_out) == ("70 to 90 (waiting)", ())


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 100), st.integers(1, 30)), min_size=1, max_size=7), st.integers(0, 7))
def test_no_other_choice_of_sets_is_better(sets, drops):
    choices = combinations(sets, max(1, len(sets) - drops))
    best = max(Fraction(sum(p * w for p, w in kept), 100 * sum(w for _, w in kept)) for kept in choices)
    rules = GradebookRules(drop_lowest=drops, weights={f"s{i}": w for i, (_, w) in enumerate(sets)})
    assert term_total(graded(**{f"s{i}": p for i, (p, _) in enumerate(sets)}), rules).share == best
