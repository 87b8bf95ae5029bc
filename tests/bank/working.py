"""Checks a bank problem's keys against working that doesn't use hwgen.

Write one function for each problem, in any `test_*.py` of this folder. Work from the wording of the questions, in plain
Python, NumPy or SciPy, and return the answer of every part but the `text` ones:

    @working("a-square")
    def test_a_square(given):
        area = given.side**2
        return {"area": area, "size": "large" if area > 100 else "small"}

| Kind of part             | Its answer                                                     |
|--------------------------|----------------------------------------------------------------|
| number, integer, p-value | a number                                                       |
| interval                 | a pair                                                         |
| choice                   | the name of the right option                                   |
| select-all               | a set or list of names, or a dict of each name and True/False  |
| word                     | an accepted spelling                                           |
| table, match             | none; answer each box or row under its own name                |

The function is run twice for each seed. From exact values it must give the key itself. From the values as the handout
rounds them it must give an answer that is accepted.
"""

import csv
import io
from decimal import Decimal
from functools import cached_property

import numpy as np
import pytest

from hwgen.course.folder import Workplace
from hwgen.expressions.rounding import rounded
from hwgen.expressions.values import Factor, Frame, Named
from hwgen.resources import BANK
from hwgen.runs.preview.sample import Sample

SEEDS = ("1", "2", "3", "4", "5")


class Given:
    """What one student is handed. `given.n` is the value named n, if the handout or a file shows it.

    A whole number is an int, a vector or matrix is an array, and named numbers or a table of data are a dict.
    """

    def __init__(self, view, as_printed):
        self._view, self._as_printed = view, as_printed
        self._variant = view.paper.problems[0][1]

    def __getattr__(self, name):
        problem = self._variant.problem
        if name not in self._on_handout or problem.steps[name].is_part:
            raise AttributeError(f'"{name}" is not given; the handout has {", ".join(sorted(self._on_handout))}')
        step, value = problem.steps[name], self._variant.values[name]
        return _plain(rounded(value, step.style.precision) if self._as_printed and step.shown else value)

    def file(self, name):
        """Read a CSV file that is handed out, as a dict of columns."""
        rows = list(csv.DictReader(io.StringIO(self._view.files[name].decode("utf-8-sig"))))
        return {heading: _column([row[heading] for row in rows]) for heading in rows[0]}

    def behind(self, name):
        """Give a value that the handout shows only through another, such as the data behind a plot or R's output."""
        assert not self._variant.problem.steps[name].is_part, f'"{name}" is an answer'
        return _plain(self._variant.values[name])

    @cached_property
    def _on_handout(self):
        problem = self._variant.problem
        printed = [slot.expression for text in problem.handout_texts for slot in text.slots()]
        named = {name for expression in (*printed, *problem.files.values()) for name in expression.names}
        return named | {name for name, step in problem.steps.items() if step.shown}


def _plain(value):
    if isinstance(value, Frame):
        return {name: _plain(column) for name, column in value.columns.items()}
    if isinstance(value, Named):
        return dict(zip(value.names, value.array, strict=True))
    if isinstance(value, Factor):
        return value.array
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    if isinstance(value, float) and value.is_integer():
        return int(value)
    assert isinstance(value, float | bool | str | np.ndarray), "a model is hwgen's working; fit its data yourself"
    return value


def _column(cells):
    try:
        return np.array(cells, dtype=float)
    except ValueError:
        return np.array(cells)


def agrees(item, answer, as_printed):
    """Say whether an answer is the part's key or, if it was worked from printed numbers, is accepted."""
    key = item.key
    if key.selections:
        if isinstance(answer, dict):
            answer = [name for name, is_right in answer.items() if is_right]
        chosen = {answer} if isinstance(answer, str) else set(answer)
        accepted = key.selections if as_printed or item.part.spellings else key.selections[:1]
        return chosen in map(set, accepted)
    numbers = np.ravel(answer).astype(float).tolist()
    if as_printed and not item.part.is_whole:
        typed = [Decimal(repr(number)) for number in numbers]
        return any(all(x in ends for x, ends in zip(typed, ranges, strict=True)) for ranges in key.all_ranges)
    return numbers == pytest.approx(list(key.exact), rel=1e-6, abs=1e-10)


def compare(path, work, seeds=SEEDS):
    """Fail unless `work` answers every computed part of the problem in this file as hwgen does."""
    for seed in seeds:
        view = Sample(Workplace(path.parent), path, seed, original=False).view()
        items = {item.part.name: item for item in view.paper.items.values() if item.part.kind.is_computed}
        for as_printed in (False, True):
            answers = work(Given(view, as_printed))
            assert answers.keys() == items.keys(), f"missing or unknown parts: {sorted(answers.keys() ^ items.keys())}"
            faults = [
                f"{name}: the working gives {answers[name]}, and hwgen {item.key.selections or item.key.exact}"
                for name, item in items.items()
                if not agrees(item, answers[name], as_printed)
            ]
            assert not faults, f"seed {seed}, from {'printed' if as_printed else 'exact'} values: {'; '.join(faults)}"


def working(problem, seeds=SEEDS):
    """Make a test of a function that works the bank problem of this name."""

    def as_test(work):
        def test():
            compare(BANK / f"{problem}.yaml", work, seeds)

        test.worked_problem = problem
        return test

    return as_test
