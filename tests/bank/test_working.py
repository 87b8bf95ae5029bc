"""Every problem of the bank has independent working, and the comparison with it notices what is wrong."""

from importlib import import_module
from pathlib import Path

import pytest

from hwgen.resources import BANK
from tests.bank.working import compare
from tests.support import write

EVERY_KIND = """
title: A square
values:
  secret: uniform(2, 9)
  side: {is: secret + 10, decimals: 2}
text: A square has sides of {{ side }} cm.
parts:
  area: {ask: Find its area., answer: side^2, decimals: 1}
  ends: {kind: interval, ask: Add and subtract 1., center: side, margin: 1, decimals: 1}
  size: {kind: choice, ask: 'Which?', options: {large: {text: Large, when: area > 100}, small: Small}}
  facts: {kind: select-all, ask: 'Which?', options: {flat: {text: Flat, when: true}, round: Round}}
  shape: {kind: word, ask: Name it., accept: [square, a square]}
  counts:
    kind: table
    ask: Count.
    table: "| Corners |\\n|---|\\n| [corners] |"
    boxes: {corners: {kind: integer, answer: 4}}
  pairs: {kind: match, ask: Match., options: {cm: cm, cm2: cm²}, rows: {length: {text: A side, answer: cm}}}
  why: {kind: text, ask: 'Why?', rubric: Any reason.}
"""


def square(given):
    numbers = {"area": given.side**2, "ends": (given.side - 1, given.side + 1), "corners": 4}
    return numbers | {"size": "large", "facts": {"flat": True, "round": False}, "shape": "a square", "length": "cm"}


@pytest.fixture
def path(tmp_path):
    return write(tmp_path / "square.yaml", EVERY_KIND)


def test_right_working_passes(path):
    compare(path, square)


@pytest.mark.parametrize(
    ("part", "answer"),
    [
        ("area", 1),
        ("ends", (0, 1)),
        ("size", "small"),
        ("facts", ["flat", "round"]),
        ("shape", "circle"),
        ("corners", 5),
        ("length", "cm2"),
    ],
)
def test_a_wrong_or_missing_answer_fails(path, part, answer):
    with pytest.raises(AssertionError, match=f"{part}: the working gives"):
        compare(path, lambda given: square(given) | {part: answer})
    with pytest.raises(AssertionError, match=f"missing .*{part}"):
        compare(path, lambda given: {name: found for name, found in square(given).items() if name != part})


@pytest.mark.parametrize("name", ["secret", "area"])
def test_working_cannot_use_what_the_student_does_not_have(path, name):
    with pytest.raises(AttributeError, match="is not given"):
        compare(path, lambda given: getattr(given, name))


def test_every_problem_has_working():
    tests = Path(__file__).parents[1]
    files = (tests / "bank").rglob("test_*.py")
    modules = [import_module(".".join(file.relative_to(tests.parent).with_suffix("").parts)) for file in files]
    found = (test for module in modules for name, test in vars(module).items() if name.startswith("test_"))
    worked = {test.worked_problem for test in found if hasattr(test, "worked_problem")}
    assert sorted({path.stem for path in BANK.glob("*.yaml")} - worked) == []
