"""Inferring what a student must have used: the one quantity that would give a wrong answer, such as a miscopied number.

Nothing comes of an inference unless a later answer confirms it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from hwgen.errors import HwgenError
from hwgen.expressions.exhibits import Printed
from hwgen.expressions.precision import round_to
from hwgen.expressions.syntax import Node
from hwgen.marking.by_hand.pilots import expression_of
from hwgen.marking.by_hand.reworking import Reworking, Swaps, substituted
from hwgen.marking.by_hand.worked_problem import WorkedProblem
from hwgen.marking.digits import half_unit
from hwgen.marking.naming.diagnosis import Diagnosis
from hwgen.marking.naming.words import sentence
from hwgen.marking.working import Assumption, Plausibility, Working
from hwgen.spec.problem import Part
from hwgen.spec.text import Text
from hwgen.variants.mistakes import computed_steps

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

    node: Node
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
    swaps = [substituted(problem, {node: Node("name", _UNKNOWN)}) for node in nodes[:_MOST_QUANTITIES]]
    return tuple(
        _Shared(node, each, Reworking(problem, earlier, each)) for node, each in zip(nodes, swaps, strict=False)
    )


def inferred(part: Part, working: Working) -> list[Assumption]:
    """List what the earlier wrong answers imply about this part's inputs, a likely copying error first."""
    found = [
        assumption
        for diagnosis in working.diagnoses
        if working.answers[diagnosis.item.part.name].plausibility in (Plausibility.BELIEVABLE, Plausibility.DOUBTFUL)
        for shared in _shared(working.worked, diagnosis.item.part, part)
        for assumption in _solutions(diagnosis, shared)
    ]
    return sorted(found, key=lambda assumption: not assumption.say.has_values)


def _solutions(diagnosis: Diagnosis, shared: _Shared) -> Iterator[Assumption]:
    part, numbers, held = diagnosis.item.part, diagnosis.numbers, dict(diagnosis.held)
    try:
        right = expression_of(shared.node)(held)
    except HwgenError:
        return
    # The answer is known only to its last digit, and to the fair rounding of the other inputs.
    fair = (diagnosis.own_key or diagnosis.item.key).ranges
    slack = [half_unit(part, x) + r.most - r.least for x, r in zip(numbers, fair, strict=True)]

    def errors(value: float) -> list[float]:
        held[_UNKNOWN] = value
        if (ends := shared.reworking.ends(held)) is None:
            raise ArithmeticError
        return [end - x for end, x in zip(ends, numbers, strict=True)]

    roots: list[float] = []
    for start in _STARTS:
        try:
            root = _root(lambda value: errors(value)[0], start * (right or 1.0))
            if any(abs(root - other) <= _NUDGE * abs(root) for other in roots):
                continue
            roots.append(root)
            step = _NUDGE * (abs(root) or 1.0)
            doubt = slack[0] * step / abs(errors(root + step)[0])
            other_end_fits = abs(errors(root)[-1]) <= 2 * sum(slack) or len(numbers) == 1
        except ArithmeticError:
            continue
        if other_end_fits and doubt <= _MOST_DOUBT * max(abs(root), abs(right)):
            own = {_UNKNOWN: [root, root - doubt, root + doubt]}
            yield Assumption(diagnosis.item.label, shared.swaps, own, _remark(diagnosis, shared.node, root, doubt))


def _root(error: Callable[[float], float], start: float) -> float:
    """Find where the error is 0, by the secant method. Raises ArithmeticError if it finds no such place."""
    a, b = start, start * (1 + _NUDGE)
    error_a, error_b = error(a), error(b)
    for _ in range(_MOST_STEPS):
        move = -error_b * (b - a) / (error_b - error_a)
        if abs(move) <= _NUDGE**2 * abs(b):
            return b + move
        try:
            error_next = error(b + move)
        except ArithmeticError:  # It overshot to where the formula has no value, such as below 0 under a root.
            move = -b / 2 if move * b < 0 else move / 2
            error_next = error(b + move)
        a, error_a, b, error_b = b, error_b, b + move, error_next
    raise ArithmeticError


def _remark(diagnosis: Diagnosis, node: Node, value: float, doubt: float) -> Text:
    """Tell the student what their answers fit, with the number if it looks like a miscopy of a printed one."""
    label, steps = diagnosis.item.label, diagnosis.own.problem.steps
    if node.op == "name" and steps[node.value].shown:
        precision, right = steps[node.value].style.precision, diagnosis.own.values[node.value]
        copy = round_to(value, precision.places(right))
        if abs(copy - value) <= doubt + _NUDGE * abs(value) and _looks_like(
            precision.text(copy), precision.text(right)
        ):
            say = f"This and your answer to {label} both fit the number {{}}, but your problem has {{}}."
            return sentence(
                f"{say} Check that you copied it correctly.", [Printed(copy, precision)], [Printed(right, precision)]
            )
    return Text(f"This follows correctly from the working that gave your answer to {label}.")


def _looks_like(copy: str, printed: str) -> bool:
    """Say whether one digit is misread, or two have changed places."""
    if len(copy) != len(printed):
        return False
    differences = sum(a != b for a, b in zip(copy, printed, strict=True))
    return differences == 1 or (differences == 2 and sorted(copy) == sorted(printed))
