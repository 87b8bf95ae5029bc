"""The guards on credit for a carried error, so that an extreme first answer spares nobody the work."""

from collections.abc import Iterator
from decimal import Decimal

from hwgen.errors import HwgenError
from hwgen.expressions.syntax import Node
from hwgen.marking.by_hand.pilots import expression_of
from hwgen.marking.digits import A_HAIR_MORE, Typed, half_unit
from hwgen.marking.working import Plausibility, Route
from hwgen.variants.mistakes import computed_steps
from hwgen.variants.paper import Item
from hwgen.variants.ranges import ends_of

# A real error can be out by a factor of thousands, but it then has as many digits as any other result. So a round
# number is absurd at the smaller of these factors, and any number at the larger.
_FAR = 1e3
_VERY_FAR = 1e6
_ROUND_NUMBER_FIGURES = 2
# Within this factor of the key, a wrong answer is too large or small to drop out of later working.
_SAME_SIZE = 10


def plausibility_of(item: Item, typed: Typed) -> Plausibility:
    """Judge a wrong answer that no mistake explains."""
    size, right = float(max(map(abs, typed))), max(map(abs, item.key.exact))
    if not (item.part.is_probability or item.part.is_whole or not right):
        is_round = all(len(x.normalize().as_tuple().digits) <= _ROUND_NUMBER_FIGURES for x in typed)
        limit = _FAR if is_round else _VERY_FAR
        if not right / limit < size < right * limit:
            return Plausibility.ABSURD
        if len(typed) == 1 and size < right / _FAR:
            return Plausibility.NEGLIGIBLE
    if size != 1 and right / _SAME_SIZE < size < right * _SAME_SIZE:
        return Plausibility.BELIEVABLE
    return Plausibility.DOUBTFUL


def is_believable(route: Route) -> bool:
    return all(own.plausibility is Plausibility.BELIEVABLE for own in route.used.values())


def absurd_sources(route: Route) -> list[str]:
    """List the labels of the earlier answers on a route that no working is likely to lie behind."""
    return sorted(own.label for own in route.used.values() if own.plausibility is Plausibility.ABSURD)


def why_not_carried(item: Item, end: int, x: Decimal, route: Route) -> str:
    """Say why a number that follows by this route earns nothing. The text is empty if it is carried.

    Without these guards, a slope of 1e-12 would turn every later part into copying out a given number.
    """
    if labels := absurd_sources(route) or list(_without_effect(item, end, float(x), route)):
        return too_far_out(labels[0])
    if route.key.ranges[end].width > max(abs(float(x)), abs(item.key.exact[end])) and not _is_tiny(item, x, route):
        return "Your earlier answers have too few digits to show whether this follows from them."
    # From believable answers it is a coincidence. From a mistake in the formula, it may be just what was left of it.
    may_be_chance = is_believable(route) and (not route.assumption or route.assumption.shows_work)
    if not may_be_chance and _needs_no_work(item, end, x, route):
        return "This is just 0, 1 or one of the numbers that you started from, so it shows no working."
    return ""


def too_far_out(label: str) -> str:
    return f"Your answer to {label} is too far out for working from it to earn credit."


def _is_tiny(item: Item, x: Decimal, route: Route) -> bool:
    """Say whether the range is wide only because believable working leads to an answer of a unit or two."""
    accepted = route.key.ranges[0]
    return is_believable(route) and accepted.most - accepted.least <= 2 * half_unit(item.part, float(x))


def _without_effect(item: Item, end: int, x: float, route: Route) -> Iterator[str]:
    """List the labels of the tiny earlier answers for which 0 would have given the same number."""
    part = item.part
    for name, own in route.used.items():
        if own.plausibility is Plausibility.NEGLIGIBLE:
            try:
                without = route.fair.changed(own={name: [0.0]}).nominal(part.name)
                ends = ends_of(part, route.fair.problem.steps[part.name], without)
            except HwgenError:
                continue
            if abs(x - ends[end]) <= 2 * half_unit(part, x):
                yield own.label


def _needs_no_work(item: Item, end: int, x: Decimal, route: Route) -> bool:
    """Say whether the number is 0, 1, or one of those that it is worked out from."""
    part, value = item.part, float(x)
    # Where figures are asked, a small number is not 0 until it is small beside the key's last digit.
    is_zero = abs(value) <= half_unit(part, item.key.exact[end]) / (_FAR if part.precision.digits else 1)
    if x == 0 or (is_zero and not part.is_probability):
        return True
    half = half_unit(part, value) * A_HAIR_MORE
    return any(abs(value - trivial) <= half for trivial in (1.0, *_inputs(item, route)))


def _lookups(node: Node) -> Iterator[Node]:
    """List the names in an expression, each with the indexing that picks a number out of it."""
    if node.op == "name" or (node.op == "index" and all(n.op != "call" or n.calls("coef") for n in node.walk())):
        yield node
    else:
        for arg in node.args:
            yield from _lookups(arg)


def _inputs(item: Item, route: Route) -> Iterator[float]:
    """List the numbers that the student had at hand for this part, and their negatives."""
    steps = computed_steps(route.fair.problem, item.part.name)
    problem, changed = route.fair.problem, route.fair.swaps.keys()
    # A figure that is read from a model is at hand, unless the student has had to get it from a model of their own.
    worked = {
        step.name
        for step in steps
        if step.name in item.variant.problem.steps or not changed.isdisjoint(problem.ancestors[step.name])
    }
    for lookup in (found for step in steps for found in _lookups(step.expression.node)):
        formula = expression_of(lookup)
        if worked.isdisjoint(formula.names):
            try:
                value = formula({name: route.fair.candidates(name)[0] for name in formula.names})
            except HwgenError:
                continue
            if type(value) is float:
                yield from (value, -value)
