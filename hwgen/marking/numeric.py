"""Marking a number, a p-value or an interval, one end at a time."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from itertools import product

import numpy as np

from hwgen.expressions.precision import FOUR_FIGURES
from hwgen.expressions.rounding import rounded
from hwgen.expressions.values import Value
from hwgen.marking.carrying import earns_carry, far_out, half_unit, idle_sources
from hwgen.marking.diagnosis import diagnose
from hwgen.marking.mark import Finding, Verdict
from hwgen.marking.working import Own, Route, Working, follows_from
from hwgen.reading.answer import Answer, Bound, Bracket, Interval, Number
from hwgen.spec.policy import Credit
from hwgen.spec.problem import Part
from hwgen.spec.text import Text
from hwgen.variants.key import Range
from hwgen.variants.paper import Item, Paper

_WORST_FIRST: tuple[Verdict, ...] = ("wrong", "imprecise", "carried", "correct")


def numbers_in(answer: Answer) -> tuple[Decimal, ...]:
    if isinstance(answer, Interval):
        return answer.low, answer.high
    return (answer.value,) if isinstance(answer, Number) else ()


def mark_numbers(item: Item, answer: Answer, working: Working, paper: Paper, credit: Credit) -> Finding:
    if isinstance(answer, Bound):
        return _mark_bound(item, answer.below, working, credit)
    if isinstance(answer, Bracket):
        # No rule marks a bracket, so a person does.
        return Finding("unreadable")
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
        known = diagnose(item, typed, working, paper)
        says, mistakes = [mistake.say for mistake in known], tuple(mistake.name for mistake in known)
        if len(known) > 1:
            says.insert(0, Text("More than one mistake leads to this answer."))
        earned = max((mistake.credit for mistake in known if mistake.credit is not None), default=credit.wrong)
        shares = [earned if each == "wrong" else share for each, share in zip(verdicts, shares, strict=True)]
        if len(set(verdicts)) > 1:
            says.append(Text(f"Only the {'lower' if verdicts[0] == 'wrong' else 'upper'} end is wrong."))
        if not known and (idle := idle_sources(item, typed, routes)):
            says.append(Text(f"Your answer to {idle[0]} is too far out for working from it to earn credit."))
    wild, slight = far_out(item, typed) if verdict == "wrong" and not mistakes else (False, False)
    working.answers[part.name] = Own(item.label, _stands_for(item, typed, inside), verdict == "correct", wild, slight)
    followed = next((route for _, route in ends if route), max(routes, key=lambda r: len(r.faulty), default=None))
    share = sum(shares, Decimal(0)) / len(shares)
    return Finding(verdict, share, tuple(filter(None, says)), mistakes, followed.key.ranges if followed else ())


def _asked(part: Part) -> str:
    return ("it to the " if part.precision.words.startswith("nearest") else "") + part.precision.words


def _accepts(part: Part, accepted: Range, x: Decimal) -> bool:
    return x in accepted and not (part.is_whole and x != x.to_integral_value())


def _mark_end(item: Item, end: int, x: Decimal, routes: Sequence[Route]) -> tuple[Verdict, Route | None]:
    part, accepted = item.part, item.key.ranges[end]
    if _accepts(part, accepted, x):
        return "correct", None
    for route in routes:
        if _accepts(part, route.key.ranges[end], x) and (not route.faulty or earns_carry(item, end, x, route)):
            return "carried" if route.faulty else "correct", route
    if _rounds_from(part, x, accepted):
        return "imprecise", None
    for route in routes:
        if _rounds_from(part, x, route.key.ranges[end]) and (not route.faulty or earns_carry(item, end, x, route)):
            return "imprecise", route
    return "wrong", None


def _rounds_from(part: Part, x: Decimal, accepted: Range) -> bool:
    """Whether `x` is a right value rounded to fewer digits than asked, two significant or more."""
    _, digits, exponent = x.as_tuple()
    if part.is_whole or not x or not isinstance(exponent, int):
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
        half = half_unit(item.part, x)
        reach = (x - half, x + half, *((accepted.least, accepted.most) if inside else ()))
        held = [x, min(reach), max(reach)]
        if inside and not item.part.is_whole:
            held += [rounded(value, FOUR_FIGURES) for value in (accepted.least, x, accepted.most)]
        ends.append(list(dict.fromkeys(held)))
    return list(ends[0]) if len(ends) == 1 else [np.array(pair) for pair in product(*ends)]


def _mark_bound(item: Item, below: Decimal, working: Working, credit: Credit) -> Finding:
    name, bound = item.part.name, float(below)
    if item.key.ranges[0].least < bound:
        working.answers[name] = Own(item.label, item.variant.fair.outcomes(name), correct=True)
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
