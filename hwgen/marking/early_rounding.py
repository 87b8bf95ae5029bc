"""Replaying a part's working with rounding along the way, to see whether it gives the very digits that were typed.

A bound on the effect of rounding would take in every mistake that lies near the key. A replay gives a few numbers.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import product

import numpy as np

from hwgen.errors import HwgenError
from hwgen.expressions.compiler import Run, compile_node
from hwgen.expressions.expression import Expression, strictly
from hwgen.expressions.function import FUNCTIONS
from hwgen.expressions.models.model import Model
from hwgen.expressions.precision import Precision, round_to
from hwgen.expressions.rounding import rounded
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Frame, Named, Value, bare
from hwgen.marking.digits import A_HAIR_MORE, LEAST_FIGURES, Typed, figures_in, half_typed_unit, half_unit
from hwgen.marking.working import Working
from hwgen.spec.problem import Part
from hwgen.variants.ranges import ends_of

_MOST_RESULTS = 12
"""Of one operation. Rounding makes most results coincide, so only a long sum has more."""
_MOST_MIXES = 96
"""Of the inputs of one operation. It bounds the time."""
_LARGEST_BY_HAND = 100
"""Nobody rounds the entries of a longer column one by one."""
_TELLING_FIGURES = 3
"""An answer with fewer figures than asked is compared at its own last digit only if it has this many."""


@dataclass(frozen=True)
class Habit:
    """How a student rounds each line of working: to significant figures, or to decimal places."""

    digits: int
    counts_decimals: bool = False
    least_for_decimals: float = 0.0
    """Below this, decimals would leave next to nothing, and the student keeps as many figures instead."""

    @cached_property
    def _figures(self) -> Precision:
        return Precision(digits=self.digits)

    def round(self, value: Value) -> Value:
        if type(value) is float:
            if self.counts_decimals and abs(value) >= self.least_for_decimals:
                return round_to(value, self.digits)
            return self._figures.round(value)
        array = bare(value)
        if not isinstance(array, np.ndarray) or array.dtype.kind != "f" or array.size > _LARGEST_BY_HAND:
            return value
        array = np.reshape([self.round(x) for x in array.ravel().tolist()], array.shape)
        return replace(value, array=array) if isinstance(value, Named) else array


CAREFUL = (Habit(4), Habit(4, counts_decimals=True, least_for_decimals=0.001))
HASTY = (Habit(3), Habit(2, counts_decimals=True, least_for_decimals=0.01))


def replayed(part: Part, typed: Typed, working: Working, habits: Sequence[Habit]) -> bool:
    """Say whether one of these habits, used on any of the lines of working, leads to the answer."""
    if not part.is_whole and min(map(figures_in, typed)) < LEAST_FIGURES and all(abs(x) >= 1 for x in typed):
        return False
    step = working.fair.problem.steps[part.name]
    # A student who keeps three figures is likely to hand in three.
    is_short = habits is HASTY and not part.is_whole and min(map(figures_in, typed)) >= _TELLING_FIGURES

    def is_typed_as(x: Decimal, end: float) -> bool:
        half = max(half_unit(part, end), half_typed_unit(x) if is_short else 0.0)
        return abs(float(x) - end) <= half * A_HAIR_MORE

    for habit in habits:
        if habit not in working.replays:
            working.replays[habit] = Replay(working, habit)
        for result in strictly(working.replays[habit].results, part.name):
            with suppress(HwgenError):
                if all(map(is_typed_as, typed, ends_of(part, step, result), strict=False)):
                    return True
    return False


@dataclass(frozen=True, eq=False)
class _Line:
    """One operation of a formula, on the results of the lines before it."""

    node: Node
    runs: tuple[Run, ...] = ()
    """The operation itself, and as it is read from a printed table."""
    args: tuple[_Line, ...] = ()
    regrouped: _Line | None = None
    """The same with the division done first, as `a * (b / c)` for `a * b / c`."""

    @cached_property
    def slots(self) -> list[str]:
        """The names by which `runs` know their arguments."""
        return [str(position) for position in range(len(self.args))]


def _line(node: Node) -> _Line:
    if node.op in ("name", "const") or node.calls("csv"):
        return _Line(node)
    shell = replace(node, args=tuple(Node("name", str(i)) for i in range(len(node.args))))
    forms = FUNCTIONS[node.value].forms[:1] if node.op == "call" else ()
    runs = tuple(compile_node(each) for each in (shell, *(replace(shell, value=form) for form in forms)))
    regrouped = None
    if node.op == "/" and node.args[0].op == "*":
        (a, b), c = node.args[0].args, node.args[1]
        regrouped = _line(Node("*", args=(a, Node("/", args=(b, c))))) if b.op != "*" else None
    return _Line(node, runs, tuple(map(_line, node.args)), regrouped)


@lru_cache(maxsize=4096)
def _lines_of(formula: Expression) -> _Line:
    return _line(formula.node)


class Replay:
    """One student's working of a problem with one habit."""

    def __init__(self, working: Working, habit: Habit) -> None:
        self.working, self.habit = working, habit
        self.problem, self.values = working.fair.problem, working.fair.values
        self._held: dict[str, list[Value]] = {}

    def results(self, name: str) -> list[Value]:
        """List what a step may come to, before it is itself rounded."""
        step = self.problem.steps[name]
        return [result for way in (step.expression, *step.also) for result in self._results(_lines_of(way))]

    def _results(self, line: _Line) -> list[Value]:
        if line.node.op == "const":
            return [line.node.value]
        if line.node.op == "name":
            return self._holdings(line.node.value)
        if not line.runs:
            return [self.problem.data[line.node.args[0].value]]
        if line.node.op == "if":
            condition = self._results(line.args[0])
            return self._results(line.args[1 if condition[0] else 2]) if condition else []
        inputs = [self._kept(arg) for arg in line.args]
        while math.prod(map(len, inputs)) > _MOST_MIXES:
            longest = max(range(len(inputs)), key=lambda i: len(inputs[i]))
            inputs[longest] = _thinned(inputs[longest], len(inputs[longest]) * 3 // 4)
        results = []
        for mix, run in product(product(*inputs), line.runs):
            try:
                results.append(run(dict(zip(line.slots, mix, strict=True))))
            except HwgenError, ArithmeticError, ValueError, TypeError:
                continue  # Rounding made this mix impossible, so no student hands it in.
        if line.regrouped:
            results[1:1] = self._results(line.regrouped)
        return results

    def _kept(self, line: _Line) -> list[Value]:
        """List what the student may go on with after a line: its result, rounded or not."""
        results = self._results(line)
        return results if line.node.op in ("name", "const") else self._with_rounded(results)

    def _with_rounded(self, results: list[Value]) -> list[Value]:
        shortened = [self.habit.round(result) for result in results]
        exact = _distinct([*results[:1], *shortened[:1]])
        return _distinct([*exact, *_thinned(_distinct([*results, *shortened]), _MOST_RESULTS)])

    def _holdings(self, name: str) -> list[Value]:
        """List what the student may hold for a named step."""
        if name not in self._held:
            step, value = self.problem.steps[name], self.values[name]
            if own := self.working.answers.get(name):
                self._held[name] = self._with_rounded([*self._behind(name, own.candidates[0]), own.candidates[0]])
            elif step.given or isinstance(value, Frame) or name in self.values.get("@fixed", ()):
                self._held[name] = [value]
            elif step.shown or isinstance(value, Model):
                # Thinning keeps the first and the last mix: figures cut short and then exact working, and figures as
                # printed and then rounding at every line.
                printed = rounded(value, step.roundings[0]) if step.roundings else value
                self._held[name] = _distinct([self.habit.round(printed), value, printed])
            else:
                self._held[name] = self._with_rounded(self.results(name))
        return self._held[name]

    def _behind(self, name: str, typed: Value) -> list[Value]:
        """List the longer values that the student may have rounded to get an answer of theirs."""
        if type(typed) is not float:
            return []
        unit = 2 * half_unit(self.problem.parts[name], typed)
        return [x for x in (self.values[name], *self.results(name)) if type(x) is float and abs(x - typed) <= unit]


def _distinct(values: list[Value]) -> list[Value]:
    """Drop repeats. The first value, which is exact, and the last, rounded at every line, keep their places."""

    def identity(value: Value) -> object:
        if type(value) is float:
            return value
        return bare(value).tobytes() if isinstance(bare(value), np.ndarray) else id(value)

    distinct = {identity(value): value for value in values}
    if values and identity(values[-1]) != identity(values[0]):
        distinct[identity(values[-1])] = distinct.pop(identity(values[-1]))
    return list(distinct.values())


def _thinned(values: list[Value], most: int) -> list[Value]:
    """Keep evenly spaced values, the first and the last among them."""
    if len(values) <= most:
        return values
    return [values[-1 - round(i * (len(values) - 1) / max(most - 1, 1))] for i in reversed(range(most))]
