"""Rival definitions and `also` are separate accepted values."""

from dataclasses import replace
from decimal import Decimal

import pytest

from hwgen.marking.rules import Rule
from hwgen.marking.sheet import mark_problem, mark_sheet
from hwgen.reading.sheet import Sheet
from hwgen.spec.policy import Credit
from hwgen.variants.key import Key, Range, key_from_json, key_to_json
from tests.marking.problems import ONE_MEAN, QUARTILES
from tests.marking.sheets import marks, verdicts, view_of

ALSO = (
    "title: T\nparts:\n  a: {ask: Q, answer: 2.5, also: [3.5], decimals: 1}\n  b: {ask: Q, answer: a * 7, decimals: 1}"
)


@pytest.mark.parametrize(
    ("problem", "typed", "expected"),
    [
        (QUARTILES, ["18.25", "29.00"], "correct correct"),
        (QUARTILES, ["16.00", "33.00"], "correct correct"),
        (QUARTILES, ["15.75", "34.00"], "correct correct"),
        (QUARTILES, ["17.00", "31.50"], "wrong wrong"),
        (QUARTILES, ["", "33.00"], "blank correct"),
        (QUARTILES, ["", "31.50"], "blank wrong"),
        (QUARTILES, ["13.37", "35.63", "16.919"], "wrong carried correct"),
        (QUARTILES, ["13.37", "34.60", "16.919"], "wrong wrong correct"),
        (ALSO, ["3.5", "24.5"], "correct correct"),
        (ALSO, ["3.0"], "wrong"),
        (ALSO, ["", "21.0"], "blank wrong"),
        (
            "title: T\nparts:\n  a: {ask: Q, answer: 500 + 100 * normal_quantile(0.9), decimals: 1}",
            ["628.0"],
            "correct",
        ),
    ],
)
def test_each_method_is_accepted_and_nothing_between(problem, typed, expected):
    assert verdicts(problem, *typed) == expected


def test_the_rule_says_that_another_method_was_used():
    assert [marks(QUARTILES, typed)[0].rule for typed in ("18.25", "16.00")] == [Rule.IN_RANGE, Rule.OTHER_METHOD]


def test_the_methods_are_stored_joined_and_put_in_a_quiz():
    item = view_of(ALSO).paper.items["1a"]
    assert key_to_json(key_from_json(key_to_json(item.key))) == key_to_json(item.key)
    assert item.part.kind.solved(item.key)[1] == "exact 2.5; accepts 2.401 to 2.599; or 3.401 to 3.599"
    assert [tuple(map(float, span)) for span in item.part.kind.quiz_boxes(item)[0].accepted] == [
        (2.401, 2.599),
        (3.401, 3.599),
    ]
    earlier = Key((2.5,), (Range(Decimal("2.3"), Decimal("2.5"), 2.4, 2.4),))
    assert earlier.joined(item.key).ranges_text() == "2.3 to 2.599; or 3.401 to 3.599"


@pytest.mark.parametrize(
    ("problem", "stored", "typed"),
    [
        (ALSO, {"exact": [2.5], "ranges": [["2.401", "3.599", 2.5, 3.5]]}, "3.0"),
        (QUARTILES, {"exact": [18.25], "ranges": [["18.2401", "18.2599", 18.25, 18.25]]}, "16.00"),
    ],
)
def test_an_issued_key_keeps_what_it_accepted_and_gains_the_new_methods(problem, stored, typed):
    view = view_of(problem)
    ((entry, variant),) = view.paper.problems
    keys = variant.keys | {entry.parts[0]: key_from_json(stored)}
    paper = replace(view.paper, problems=((entry, replace(variant, keys=keys)),))
    assert mark_sheet(paper, view.boxes, Sheet(answers={"1a": typed}), Credit())["1a"].finding.verdict == "correct"


def test_one_problem_is_marked_as_in_the_whole_sheet():
    view, sheet = view_of(ONE_MEAN), Sheet(answers={"1a": "1.500", "1b": "0.1575", "1d": "2.425"})
    found = mark_problem(view.paper, view.paper.sections[0], view.boxes, sheet, Credit())
    assert [mark.finding.verdict for mark in found.values()] == ["wrong", "carried", "blank", "correct", "blank"]
