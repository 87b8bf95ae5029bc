"""The guards on credit for a carried error, so that an extreme first answer spares nobody the work."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal

from hwgen.errors import HwgenError
from hwgen.expressions.compiler import compile_node
from hwgen.expressions.syntax import Node
from hwgen.marking.working import Route
from hwgen.spec.problem import Part
from hwgen.variants.mistakes import computed_steps
from hwgen.variants.paper import Item
from hwgen.variants.ranges import ends_of

_FAR = 1e3
_ABSURD = 1e6


def earns_carry(item: Item, end: int, x: Decimal, route: Route) -> bool:
    """Without these guards, a slope of 1e-12 would turn every later part into copying out a given number."""
    carried, value = route.key.ranges[end], float(x)
    if carried.high - carried.low > max(abs(x), abs(Decimal(item.key.exact[end]))):
        return False
    if any(_idle(item, end, value, route)):
        return False
    half = half_unit(item.part, value) * (1 + 1e-6)
    return all(abs(value - trivial) > half for trivial in (1.0, *_inputs(item, route))) and not _is_nought(item, x, end)


def far_out(item: Item, typed: tuple[Decimal, ...]) -> tuple[bool, bool]:
    """Whether an answer that no known mistake explains is wild, and whether it is slight.

    A real slip can be out by a factor of thousands, but it then has as many digits as any other result.
    """
    size, right = float(max(map(abs, typed))), max(map(abs, item.key.exact))
    if item.part.is_probability or item.part.is_whole or not right:
        return False, False
    bare = all(len(x.normalize().as_tuple().digits) <= 2 for x in typed)
    limit = _FAR if bare else _ABSURD
    return not right / limit < size < right * limit, len(typed) == 1 and size < right / _FAR


def _idle(item: Item, end: int, x: float, route: Route) -> Iterator[str]:
    """The labels of earlier answers that spare the student the work: wild ones, and those that might as well be 0."""
    part = item.part
    for name, own in route.used.items():
        if own.wild:
            yield own.label
        elif own.slight:
            try:
                without = route.fair.changed(own={name: [0.0]}).nominal(part.name)
                ends = ends_of(part, item.variant.problem.steps[part.name], without)
            except HwgenError:
                continue
            if abs(x - ends[end]) <= 2 * half_unit(part, x):
                yield own.label


def idle_sources(item: Item, typed: tuple[Decimal, ...], routes: Sequence[Route]) -> list[str]:
    """The earlier answers on whose account this one, though it follows, is not carried."""
    followed = (r for r in routes if all(x in accepted for x, accepted in zip(typed, r.key.ranges, strict=True)))
    return sorted(label for route in followed for label in _idle(item, 0, float(typed[0]), route))


def _is_nought(item: Item, x: Decimal, end: int) -> bool:
    if item.part.is_probability:
        return x == 0
    return abs(float(x)) <= half_unit(item.part, item.key.exact[end]) * (1e-3 if item.part.precision.digits else 1)


def _lookups(node: Node) -> Iterator[Node]:
    """The names in an expression, each with the indexing that picks a number out of it."""
    if node.op == "name" or (node.op == "index" and all(n.op != "call" or n.calls("coef") for n in node.walk())):
        yield node
    else:
        for arg in node.args:
            yield from _lookups(arg)


def _inputs(item: Item, route: Route) -> Iterator[float]:
    """The numbers that the student had at hand for this part, and their negatives."""
    steps = computed_steps(item.variant.problem, item.part.name)
    worked = {step.name for step in steps}
    for lookup in (found for step in steps for found in _lookups(step.expression.node)):
        names = {node.value for node in lookup.walk() if node.op == "name"}
        if names & worked:
            continue
        try:
            value = compile_node(lookup)({name: route.fair.candidates(name)[0] for name in names})
        except HwgenError:
            continue
        if type(value) is float:
            yield from (value, -value)


def half_unit(part: Part, x: float) -> float:
    return 0.0 if part.is_whole else 0.5 * 10.0 ** -max(-300, min(part.precision.places(x), 300))
