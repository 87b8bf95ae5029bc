"""Naming the mistake behind a wrong answer."""

from __future__ import annotations

import math
from collections.abc import Iterator
from decimal import Decimal

from hwgen.marking.working import Working
from hwgen.spec.text import Text
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key, Range
from hwgen.variants.mistakes import KnownMistake, known_mistakes, near
from hwgen.variants.paper import Item, Paper

_MOST_POWER = 6


def _within(typed: tuple[Decimal, ...], ranges: tuple[Range, ...]) -> bool:
    return len(typed) == len(ranges) and all(x in accepted for x, accepted in zip(typed, ranges, strict=True))


def diagnose(item: Item, typed: tuple[Decimal, ...], working: Working, paper: Paper) -> list[KnownMistake]:
    """The surest mistakes that lead to `typed`: from the student's own earlier answers, or else from the right ones."""
    workings = [working.spread_with_all()] if working.answers else []
    if not all(own.correct for own in working.answers.values()) or not workings:
        workings.append(item.variant.fair)
    found = next((matches for fair in workings if (matches := _matches(item, typed, fair))), [])
    authored = [ends for mistake, ends in found if mistake.authored]
    # A twin that lands exactly where an author's mistake does is that mistake, in duller words.
    found = [(s, ends) for s, ends in found if s.authored or not any(_same(ends, other) for other in authored)]
    chosen = [mistake for mistake, _ in found if not mistake.loose] or [mistake for mistake, _ in found]
    chosen = chosen or list(_general(item, typed, paper))[:1]
    return list({mistake.say.markdown + str(mistake.authored and mistake.name): mistake for mistake in chosen}.values())


def _same(ends: tuple[float, ...], others: tuple[float, ...]) -> bool:
    return all(math.isclose(a, b, rel_tol=1e-9) for a, b in zip(ends, others, strict=True))


def _matches(item: Item, typed: tuple[Decimal, ...], fair: FairValues) -> list[tuple[KnownMistake, tuple[float, ...]]]:
    matches, targets = [], tuple(map(float, typed))
    for mistake in known_mistakes(item.variant.problem, item.part):
        ends = mistake.ends(item.part, fair)
        if ends and near(ends, item.key, targets):
            key = mistake.key(item.part, fair)
            if key and _within(typed, key.ranges) and _telling(key, item.key):
                matches.append((mistake, ends))
    return matches


def _telling(wrong: Key, right: Key) -> bool:
    """A range wider than the numbers in it would match anything."""
    sizes = (max(abs(a), abs(b)) for a, b in zip(wrong.exact, right.exact, strict=True))
    return all(r.most - r.least <= size for r, size in zip(wrong.ranges, sizes, strict=True))


def _general(item: Item, typed: tuple[Decimal, ...], paper: Paper) -> Iterator[KnownMistake]:
    """Slips that can befall any number."""
    ranges = item.key.ranges
    if not any(typed):
        return
    if _within(tuple(sorted(-x for x in typed)), ranges):
        yield KnownMistake("sign", Text("The size is right, but the sign is wrong."), {})
    for power in (sign * size for size in range(1, _MOST_POWER + 1) for sign in (1, -1)):
        if _within(tuple(x.scaleb(-power) for x in typed), ranges):
            size = f"{10 ** abs(power):,} times too {'large' if power > 0 else 'small'}"
            check = "the decimal point, the units, and percent against proportion"
            yield KnownMistake("power of ten", Text(f"Your answer is {size}, a power of ten: check {check}."), {})
    for label, other in paper.items.items():
        if other is not item and _within(typed, other.key.ranges):
            yield KnownMistake("wrong line", Text(f"This is the answer to {label}. Is it on the wrong line?"), {})
