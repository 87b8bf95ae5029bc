"""Marking a number, a p-value or an interval, one end at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import product

import numpy as np

from hwgen.errors import HwgenError
from hwgen.grading.diagnosis import diagnose
from hwgen.grading.mark import Finding, Verdict
from hwgen.grading.working import Own, Route, Working, follows_from
from hwgen.graph.compiler import compile_node
from hwgen.graph.precision import FOUR_FIGURES
from hwgen.graph.rounding import rounded
from hwgen.graph.syntax import Node
from hwgen.graph.values import Value
from hwgen.reading.answer import Answer, Bound, Interval, Number
from hwgen.spec.policy import Credit
from hwgen.spec.problem import Part
from hwgen.spec.text import Text
from hwgen.variants.key import Range, ends_of
from hwgen.variants.paper import Item, Paper
from hwgen.variants.slips import computed_steps

_WORST_FIRST: tuple[Verdict, ...] = ("wrong", "imprecise", "carried", "correct")
_FAR = 1e3
_ABSURD = 1e6


def numbers_in(answer: Answer) -> tuple[Decimal, ...]:
    if isinstance(answer, Interval):
        return answer.low, answer.high
    return (answer.value,) if isinstance(answer, Number) else ()


def mark_numbers(item: Item, answer: Answer, working: Working, paper: Paper, credit: Credit) -> Finding:
    if isinstance(answer, Bound):
        return _mark_bound(item, answer.below, working, credit)
    part, typed = item.part, numbers_in(answer)
    inside = all(_accepts(part, accepted, x) for x, accepted in zip(typed, item.key.ranges, strict=True))
    routes = [] if inside else working.routes(part)
    ends = [_mark_end(item, i, x, routes) for i, x in enumerate(typed)]
    verdicts = [verdict for verdict, _ in ends]
    verdict = min(verdicts, key=_WORST_FIRST.index)
    shares = [getattr(credit, each) for each in verdicts]
    says: list[Text] = []
    mistakes: tuple[str, ...] = ()
    if faulty := next((route.faulty for _, route in ends if route and route.faulty), ()):
        says.append(Text(follows_from(faulty)) if verdict == "carried" else Text())
    if verdict == "imprecise":
        says.append(Text(f"The value is right, but it has too few digits: give {_asked(part)}."))
        mistakes = ("too few digits",)
    if verdict == "wrong":
        slips = diagnose(item, typed, working, paper)
        says, mistakes = [slip.say for slip in slips], tuple(slip.name for slip in slips)
        if len(slips) > 1:
            says.insert(0, Text("More than one mistake leads to this answer."))
        earned = max((slip.credit for slip in slips if slip.credit is not None), default=credit.wrong)
        shares = [earned if each == "wrong" else share for each, share in zip(verdicts, shares, strict=True)]
        if len(set(verdicts)) > 1:
            says.append(Text(f"Only the {'lower' if verdicts[0] == 'wrong' else 'upper'} end is wrong."))
        if not slips and (idle := _idle_sources(item, typed, routes)):
            says.append(Text(f"Your answer to {idle[0]} is too far out for working from it to earn credit."))
    wild, slight = _far_out(item, typed) if verdict == "wrong" and not mistakes else (False, False)
    working.answers[part.name] = Own(item.label, _stands_for(item, typed, inside), verdict == "correct", wild, slight)
    followed = next((route for _, route in ends if route), max(routes, key=lambda r: len(r.faulty), default=None))
    share = sum(shares, Decimal(0)) / len(shares)
    return Finding(verdict, share, tuple(filter(None, says)), mistakes, followed.key.ranges if followed else ())


def _asked(part: Part) -> str:
    return ("it to the " if part.precision.words.startswith("nearest") else "") + part.precision.words


def _accepts(part: Part, accepted: Range, x: Decimal) -> bool:
    return x in accepted and not (part.kind.exact and x != x.to_integral_value())


def _mark_end(item: Item, end: int, x: Decimal, routes: Sequence[Route]) -> tuple[Verdict, Route | None]:
    part, accepted = item.part, item.key.ranges[end]
    if _accepts(part, accepted, x):
        return "correct", None
    for route in routes:
        if _accepts(part, route.key.ranges[end], x) and (not route.faulty or _earns_carry(item, end, x, route)):
            return "carried" if route.faulty else "correct", route
    if _rounds_from(part, x, accepted):
        return "imprecise", None
    for route in routes:
        if _rounds_from(part, x, route.key.ranges[end]) and (not route.faulty or _earns_carry(item, end, x, route)):
            return "imprecise", route
    return "wrong", None


def _earns_carry(item: Item, end: int, x: Decimal, route: Route) -> bool:
    """Without these guards, a slope of 1e-12 would turn every later part into copying out a given number."""
    carried, value = route.key.ranges[end], float(x)
    if carried.high - carried.low > max(abs(x), abs(Decimal(item.key.exact[end]))):
        return False
    if any(_idle(item, end, value, route)):
        return False
    half = _half_unit(item.part, value) * (1 + 1e-6)
    return all(abs(value - trivial) > half for trivial in (1.0, *_inputs(item, route))) and not _is_nought(item, x, end)


def _far_out(item: Item, typed: tuple[Decimal, ...]) -> tuple[bool, bool]:
    """Whether an answer that no known mistake explains is wild, and whether it is slight.

    A real slip can be out by a factor of thousands, but it then has as many digits as any other result.
    """
    size, right = float(max(map(abs, typed))), max(map(abs, item.key.exact))
    if item.part.kind.bounded or item.part.kind.exact or not right:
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
                without = route.spread.changed(own={name: [0.0]}).nominal(part.name)
                ends = ends_of(part, item.variant.problem.steps[part.name], without)
            except HwgenError:
                continue
            if abs(x - ends[end]) <= 2 * _half_unit(part, x):
                yield own.label


def _idle_sources(item: Item, typed: tuple[Decimal, ...], routes: Sequence[Route]) -> list[str]:
    """The earlier answers on whose account this one, though it follows, is not carried."""
    followed = (r for r in routes if all(x in accepted for x, accepted in zip(typed, r.key.ranges, strict=True)))
    return sorted(label for route in followed for label in _idle(item, 0, float(typed[0]), route))


def _is_nought(item: Item, x: Decimal, end: int) -> bool:
    if item.part.kind.bounded:
        return x == 0
    return abs(float(x)) <= _half_unit(item.part, item.key.exact[end]) * (1e-3 if item.part.precision.digits else 1)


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
            value = compile_node(lookup)({name: route.spread.candidates(name)[0] for name in names})
        except HwgenError:
            continue
        if type(value) is float:
            yield from (value, -value)


def _half_unit(part: Part, x: float) -> float:
    return 0.0 if part.kind.exact else 0.5 * 10.0 ** -max(-300, min(part.precision.places(x), 300))


def _rounds_from(part: Part, x: Decimal, accepted: Range) -> bool:
    """Whether `x` is a right value rounded to fewer digits than asked, two significant or more."""
    _, digits, exponent = x.as_tuple()
    if part.kind.exact or not x or not isinstance(exponent, int):
        return False
    # The zeros that end a whole number may be digits or padding.
    padding = len(digits) - len(x.normalize().as_tuple().digits) if exponent >= 0 else 0
    for dropped in range(min(padding, len(digits) - 2) + 1):
        half = 0.5 * 10.0 ** min(exponent + dropped, 300) * (1 + 1e-9)
        coarser = -(exponent + dropped) < part.precision.places(accepted.least)
        if coarser and accepted.least - half <= float(x) <= accepted.most + half:
            return True
    return False


def _stands_for(item: Item, typed: tuple[Decimal, ...], inside: bool) -> list[Value]:
    """The answer, and half an asked unit either side. A right one may go on with more digits, or four figures."""
    ends = []
    for x, accepted in zip(map(float, typed), item.key.ranges, strict=True):
        half = _half_unit(item.part, x)
        reach = (x - half, x + half, *((accepted.least, accepted.most) if inside else ()))
        held = [x, min(reach), max(reach)]
        if inside and not item.part.kind.exact:
            held += [rounded(value, FOUR_FIGURES) for value in (accepted.least, x, accepted.most)]
        ends.append(list(dict.fromkeys(held)))
    return list(ends[0]) if len(ends) == 1 else [np.array(pair) for pair in product(*ends)]


def _mark_bound(item: Item, below: Decimal, working: Working, credit: Credit) -> Finding:
    name, bound = item.part.name, float(below)
    if item.key.ranges[0].least < bound:
        working.answers[name] = Own(item.label, item.variant.spread.outcomes(name), correct=True)
        return Finding("correct", credit.correct)
    routes = [route for route in working.routes(item.part) if route.key.ranges[0].least < bound]
    # A bound is as easy to type as 0, so it is carried only where the working behind it could be honest.
    route = next((route for route in routes if route.key.exact[0] > 1e-100), None)
    working.answers[name] = Own(item.label, [bound / 2], correct=bool(route and not route.faulty))
    if route is None:
        return Finding("wrong", credit.wrong, (Text("The p-value is not that small."),))
    if not route.faulty:
        return Finding("correct", credit.correct)
    return Finding("carried", credit.carried, (Text(follows_from(route.faulty)),), followed=route.key.ranges)
