"""Changing a part's working, and finding quickly what the changed working comes to."""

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
from hwgen.variants.reworking import Reworking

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


def reworking_of(problem: Problem, part: Part, swaps: Swaps) -> Reworking:
    """Rework a part by hand: what is printed, and the answers to earlier parts, stay as the student holds them."""
    return Reworking(problem, part, swaps, {step.name for step in computed_steps(problem, part.name)})
