"""Inferring what a student must have used: the one quantity that would give a wrong answer, such as a miscopied number.

Nothing comes of an inference unless a later answer confirms it.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from hwgen.errors import HwgenError
from hwgen.expressions.exhibits import Printed
from hwgen.expressions.expression import Expression
from hwgen.expressions.function import Trait, has_trait, in_group
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Value
from hwgen.marking.by_hand.pilots import expression_of
from hwgen.marking.by_hand.reworking import Swaps, reworking_of, substituted, values_held
from hwgen.marking.by_hand.worked_problem import WorkedProblem
from hwgen.marking.naming.copied_inputs import miscopied_inputs
from hwgen.marking.naming.diagnosis import Diagnosis, Errors
from hwgen.marking.naming.miscopying import check_your_copy, miscopies_near
from hwgen.marking.working import Assumption, Plausibility, Working, same_working
from hwgen.spec.problem import Part, Problem
from hwgen.variants.fair_values import FairValues
from hwgen.variants.mistakes import computed_steps
from hwgen.variants.reworking import Reworking

_UNKNOWN = "@inferred"
_STARTS = (1.0, 0.6, 1.6, -1.0)
"""The search starts from these multiples of the right value, so that it finds both roots where there is a square."""
_MOST_STEPS = 20
"""The secant method settles in well under this many, if it settles at all."""
_NUDGE = 1e-4
"""A share of a value that is small enough to measure a slope, and far above the error of floats."""
_MOST_DOUBT = 0.15
"""An answer that fixes a quantity less closely than this share of it would be confirmed by chance."""
_MOST_QUANTITIES = 24
"""Bounds the time for a very long formula."""


@dataclass(frozen=True)
class _Shared:
    """A quantity that two parts both use."""

    formula: Expression
    swaps: Swaps
    """The steps that use it, with the unknown in its place."""
    reworking: Reworking
    """Of the earlier part."""


@lru_cache(maxsize=4096)
def _shared(worked: WorkedProblem, earlier: Part, later: Part) -> tuple[_Shared, ...]:
    """List the quantities that both parts use, the simplest first."""
    problem = worked.problem
    first, second = (
        dict.fromkeys(node for step in computed_steps(problem, part.name) for node in step.expression.node.walk())
        for part in (earlier, later)
    )
    nodes = [node for node in first if node in second and node.op != "const" and worked.pilots.is_number(node)]
    nodes = [node for node in nodes if not (node.op == "name" and node.value in problem.parts)]
    nodes.sort(key=lambda node: not (node.op == "name" and problem.steps[node.value].shown))
    # A number that is misused in the arithmetic, such as a group's size, may still be right when a table is read.
    lookups = [node for node in first | second if has_trait(node, Trait.CRITICAL_VALUE)]
    found = []
    for node in nodes[:_MOST_QUANTITIES]:
        everywhere = {node: Node("name", _UNKNOWN)}
        kept = {call: call for call in lookups if node in call.walk() and node != call}
        for changes in (everywhere, everywhere | kept) if kept else (everywhere,):
            swaps = substituted(problem, changes)
            found.append(_Shared(expression_of(node), swaps, reworking_of(problem, earlier, swaps)))
    return tuple(found)


def inferred(part: Part, working: Working) -> Iterator[Assumption]:
    """List what the earlier wrong answers imply about this part's inputs, with all the copying errors first."""
    diagnoses = [
        diagnosis
        for diagnosis in working.diagnoses
        if working.answers[diagnosis.item.part.name].plausibility in (Plausibility.BELIEVABLE, Plausibility.DOUBTFUL)
    ]
    solved = [
        assumption
        for diagnosis in diagnoses
        for shared in _shared(working.worked, diagnosis.item.part, part)
        for assumption in _solutions(diagnosis, shared)
    ]
    yield from (assumption for assumption in solved if assumption.infer_again)
    yield from miscopied_inputs(diagnoses, part, working.worked)
    yield from (assumption for assumption in solved if not assumption.infer_again)


def _solutions(diagnosis: Diagnosis, shared: _Shared) -> Iterator[Assumption]:
    """List the values of a quantity that give the wrong answer, each with the doubt that its last digit leaves."""
    numbers, slack = diagnosis.numbers, diagnosis.slack
    errors = diagnosis.errors(shared.reworking, _UNKNOWN, diagnosis.held)
    roots: list[float] = []
    for start in _STARTS:
        try:
            right = shared.formula(diagnosis.held)
            root = _root(errors, start * (right or 1.0))
            if any(abs(root - other) <= _NUDGE * abs(root) for other in roots):
                continue
            roots.append(root)
            step = _NUDGE * (abs(root) or 1.0)
            doubt = slack[0] * step / abs(errors(root + step)[0])
            other_end_fits = len(numbers) == 1 or abs(errors(root)[-1]) <= 2 * sum(slack)
        except ArithmeticError, HwgenError:
            continue
        if other_end_fits and doubt <= _MOST_DOUBT * max(abs(root), abs(right)):
            yield _assumption(diagnosis, shared, root, doubt)


def _assumption(diagnosis: Diagnosis, shared: _Shared, value: float, doubt: float) -> Assumption:
    label, problem, node = diagnosis.item.label, diagnosis.own.problem, shared.formula.node
    assumption = Assumption(label, shared.swaps, {_UNKNOWN: [value, value - doubt, value + doubt]}, same_working(label))
    printed = _as_printed(node, problem, diagnosis.held)
    if not printed or not (copies := miscopies_near(printed, value, doubt + _NUDGE * abs(value))):
        return assumption

    def infer_again(values: Mapping[str, Value]) -> dict[str, list[Value]]:
        held = values_held(FairValues(problem, values, own=diagnosis.own.own), diagnosis.item.part)
        return {_UNKNOWN: [_root(diagnosis.errors(shared.reworking, _UNKNOWN, held), value)]}

    return replace(assumption, say=check_your_copy(label, printed, copies), infer_again=infer_again)


def _as_printed(node: Node, problem: Problem, held: Mapping[str, Value]) -> Printed | None:
    """Give a quantity as the handout prints it, if it does: alone, or as an entry of a table."""
    source = node
    while source.op == "index" or in_group(source, "Models") or source.op == "name":
        if source.op != "name":
            source = source.args[0]
        elif (step := problem.steps[source.value]).shown:
            return Printed(expression_of(node)(held), step.roundings[0] if step.roundings else step.style.precision)
        elif step.given or step.is_part:
            break
        else:
            source = step.expression.node
    return None


def _root(errors: Errors, start: float) -> float:
    """Find where the first error is 0, by the secant method. Raises ArithmeticError if it finds no such place."""
    a, b = start, start * (1 + _NUDGE)
    error_a, error_b = errors(a)[0], errors(b)[0]
    for _ in range(_MOST_STEPS):
        move = -error_b * (b - a) / (error_b - error_a)
        if math.isnan(move):
            break
        if abs(move) <= _NUDGE**2 * abs(b):
            return b + move
        if math.isnan(errors(b + move)[0]):  # It overshot to where the formula has no value, as below 0 under a root.
            move = -b / 2 if move * b < 0 else move / 2
        a, error_a, b, error_b = b, error_b, b + move, errors(b + move)[0]
    raise ArithmeticError
