"""Changing a part's working, and finding quickly what the changed working comes to."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from hwgen.errors import HwgenError
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Value
from hwgen.spec.problem import Part, Problem, Step
from hwgen.variants.fair_values import FairValues
from hwgen.variants.methods import steps_behind
from hwgen.variants.mistakes import computed_steps
from hwgen.variants.ranges import ends_of

Swaps = dict[str, Step]
"""Steps that take the place of the problem's own, by name."""


def with_formula(step: Step, formula: Node) -> Step:
    return replace(step, expression=step.expression.with_node(formula), also=())


def substituted(problem: Problem, changes: Mapping[Node, Node], steps: Iterable[Step] | None = None) -> Swaps:
    """Make these changes wherever they apply: in the given steps, or in all that a student has to compute."""
    brought_in = {node.value for new in changes.values() for node in new.walk() if node.op == "name"}
    # A step can't be made to use something that rests on it.
    needed = brought_in.union(*(problem.ancestors.get(name, ()) for name in brought_in))
    swaps = {}
    for step in problem.steps.values() if steps is None else steps:
        if not (step.given or step.shown or step.name in needed):
            formula = step.expression.node.rewrite(changes.get)
            if formula != step.expression.node:
                swaps[step.name] = with_formula(step, formula)
    return swaps


def values_held(fair: FairValues, part: Part) -> dict[str, Value]:
    """Give the one value of each step that a student on this route holds when they come to the part."""
    held = dict(fair.values)
    if fair.own or fair.swaps:
        for name in (part.name, *(name for mistake in part.mistakes for name in mistake.answer.names)):
            for step in steps_behind(fair.problem, name):
                with suppress(HwgenError):  # A mistake may still lead somewhere.
                    held[step.name] = fair.nominal(step.name)
        held |= {name: candidates[0] for name, candidates in fair.own.items()}
    return held


class Reworking:
    """The lines of a part's working that have to be done again once some steps are swapped."""

    def __init__(self, problem: Problem, part: Part, swaps: Swaps) -> None:
        self.part, self.lines = part, list[Step]()
        computed, moved = {step.name for step in computed_steps(problem, part.name)}, set(swaps)
        for step in steps_behind(problem, part.name):
            if step.name in computed and (step.name in moved or not moved.isdisjoint(step.expression.names)):
                moved.add(step.name)
                self.lines.append(swaps.get(step.name, step))

    def ends(self, held: Mapping[str, Value]) -> tuple[float, ...] | None:
        """Work the lines from the values held. Gives None if they lead nowhere, or never reach the part.

        This runs hundreds of times for one answer, so the caller runs them all `strictly` at once.
        """
        if not self.lines:
            return None
        values = dict(held)
        try:
            for step in self.lines:
                values[step.name] = step.expression.run(values)
            ends = ends_of(self.part, self.lines[-1], values[self.part.name])
        except HwgenError, ArithmeticError, ValueError, TypeError, IndexError:
            return None
        return ends if math.isfinite(ends[0]) else None
