"""Finding the mistakes that lead to one wrong answer, and judging whether any is sure enough to name."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property
from itertools import islice

from hwgen.errors import HwgenError
from hwgen.expressions.expression import strictly
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Value
from hwgen.marking.by_hand.reworking import Swaps, values_held, with_formula
from hwgen.marking.digits import Typed, half_unit, within
from hwgen.marking.naming.changes import Likelihood
from hwgen.marking.naming.general import wrong_scales
from hwgen.marking.naming.possible_mistakes import PossibleMistake, mutations, well_known
from hwgen.marking.naming.words import Describer, sentence
from hwgen.marking.working import Assumption, Working
from hwgen.spec.prose.text import Text
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key
from hwgen.variants.mistakes import computed_steps, near
from hwgen.variants.paper import Item
from hwgen.variants.ranges import numeric_key
from hwgen.variants.reworking import Reworking

_MOST_CHANCE = 0.15
"""A mutation is named only if a stray answer would meet one of its kind less often than this."""
_MOST_ASSUMED = 2
"""Of the mistakes that are known to reach this part, so many are each tried with a further one. It bounds the time."""
_MOST_NAMED = 2
"""A longer list of alternatives helps nobody."""

Ends = tuple[float, ...]
Errors = Callable[[float], list[float]]
"""For a value of an unknown, how far each number of the result lies from the typed one; NaN if there is no result."""


@dataclass(frozen=True, eq=False)
class Match:
    """A mistake that leads to the typed answer."""

    mistake: PossibleMistake
    fair: FairValues
    """The working with the mistake in it."""
    key: Key
    chance: float
    """How often a stray answer, as far out as this one, would meet some mistake that is at least as likely."""
    own_chance: float
    """How often it would meet this one."""


class Diagnosis:
    """What is known of one answer that is not right. Each dear search waits until something asks for it."""

    def __init__(self, item: Item, typed: Typed, working: Working) -> None:
        self.item, self.typed, self.working = item, typed, working
        self.numbers = tuple(map(float, typed))
        self.own = working.with_answers(working.answers)
        """The working from all the student's earlier answers."""
        all_correct = all(own.correct for own in working.answers_used(item.part.name, working.answers).values())
        assumed = filter(None, (working.assuming(item.part, each) for each in working.assumptions if not each.own))
        self._starts = [self.own, *islice(assumed, _MOST_ASSUMED), *([] if all_correct else [working.fair])]
        self.miscopies: dict[str, list[Assumption]] = {}
        """For each printed input that has been tried so far, the miscopies of it that give this answer."""

    @cached_property
    def held(self) -> dict[str, Value]:
        return values_held(self.own, self.item.part)

    @cached_property
    def own_key(self) -> Key | None:
        """What is accepted if the student's earlier answers are taken as they stand."""
        return self._key(self.own)

    @cached_property
    def slack(self) -> list[float]:
        """How far rounding may have moved each number of the answer from the exact result of its working."""
        fair = (self.own_key or self.item.key).ranges
        return [half_unit(self.item.part, x) + r.most - r.least for x, r in zip(self.numbers, fair, strict=True)]

    @cached_property
    def known(self) -> list[Match]:
        return self._matches(well_known(self.working.worked, self.item.part))

    @cached_property
    def general(self) -> list[Match]:
        problem, part = self.own.problem, self.item.part
        step, matches = problem.steps[part.name], list[Match]()
        for start, key in ((self.working.fair, self.item.key), (self.own, self.own_key)):
            for name, say, factor in wrong_scales(self.typed, key) if key and not matches else ():
                swaps = {part.name: with_formula(step, Node("*", args=(step.expression.node, Node("const", factor))))}
                mistake, fair = (
                    PossibleMistake(problem, part, name, Likelihood.GENERAL, swaps, say),
                    start.changed(swaps=swaps),
                )
                if scaled := self._key(fair):
                    chance = self._chance(scaled, [], self.item.key.exact)
                    matches.append(Match(mistake, fair, scaled, chance, chance))
        return matches

    @cached_property
    def mutated(self) -> list[Match]:
        return self._matches(mutations(self.working.worked, self.item.part))

    @property
    def matches(self) -> list[Match]:
        """All that fit, however likely they are to fit by chance."""
        return [*self.known, *self.general, *self.mutated]

    @cached_property
    def named(self) -> list[Match]:
        """The likeliest mistakes that fit, one for each different result."""
        found = _nameable(self.known) or self.general or _nameable(self.mutated, _MOST_CHANCE)
        best = min((match.mistake.likelihood for match in found), default=None)
        named: list[Match] = []
        for match in found:
            # A rule that lands exactly where an earlier one does is the same mistake, in duller words.
            repeats = any(
                match.mistake.name == other.mistake.name or _same(match.key.exact, other.key.exact) for other in named
            )
            if match.mistake.likelihood == best and (match.mistake.authored or not repeats):
                named.append(match)
        return named[: max(_MOST_NAMED, sum(match.mistake.authored for match in named))]

    def errors(self, reworking: Reworking, unknown: str, held: Mapping[str, Value]) -> Errors:
        """Make the function that shows how near the working comes to this answer with each value of an unknown."""

        @cache
        def errors(value: float) -> list[float]:
            ends = strictly(reworking.ends, {**held, unknown: value}) or [math.nan] * len(self.numbers)
            return [end - x for end, x in zip(ends, self.numbers, strict=True)]

        return errors

    def is_given_by(self, swaps: Swaps) -> bool:
        """Say whether the working, with these steps in the place of the right ones, gives this answer."""
        part = self.item.part
        if not any(step.name in swaps for step in computed_steps(self.own.problem, part.name)):
            return False
        key = self._key(self.own.changed(swaps=swaps))
        return key is not None and within(self.typed, key)

    def sentence_for(self, mistake: PossibleMistake) -> Text:
        if isinstance(mistake.say, Text):
            return mistake.say
        describer = Describer(self.own.problem, self.own.values, self.working.labels)
        return sentence(mistake.say.say, *map(describer.words, mistake.say.about))

    def _matches(self, mistakes: Sequence[PossibleMistake]) -> list[Match]:
        """Try the mistakes from the student's earlier answers, then on top of their mistakes, and then from the key."""
        for start in self._starts:
            held = self.held if start is self.own else values_held(start, self.item.part)
            if found := self._matches_from(start, held, mistakes):
                return found
        return []

    def _matches_from(
        self, start: FairValues, held: Mapping[str, Value], mistakes: Sequence[PossibleMistake]
    ) -> list[Match]:
        landed = strictly(lambda: [(mistake, ends) for mistake in mistakes if (ends := mistake.reworking.ends(held))])
        if self.numbers[0] > 0 and self.working.worked.is_distance(self.item.part):
            landed = [(m.without_sign, (-ends[0],)) if ends[0] < 0 else (m, ends) for m, ends in landed]
        right = self.own_key if start is self.own and self.own_key else self.item.key
        keys: dict[Ends, Key | None] = {}
        matches = []
        for mistake, ends in landed:
            is_known = mistake.likelihood < Likelihood.GENERAL
            if not near(ends, right, self.numbers, new_tables=is_known) or _same(ends, right.exact):
                continue
            fair = start.changed(swaps=mistake.swaps)
            key = keys.get(ends) or keys.setdefault(ends, self._key(fair))
            if key and within(self.typed, key) and _is_telling(key, self.item.key) and self._may_be_zero(mistake, key):
                rivals = [other for each, other in landed if each.likelihood <= mistake.likelihood]
                chances = (self._chance(key, landings, right.exact) for landings in (rivals, []))
                matches.append(Match(mistake, fair, key, *chances))
        return matches

    def _may_be_zero(self, mistake: PossibleMistake, key: Key) -> bool:
        """Say whether the mistake gives something other than 0, or has reason to give 0, which takes no work."""
        return mistake.authored or self.item.part.is_probability or not _holds_zero(key)

    def _key(self, fair: FairValues) -> Key | None:
        try:
            return numeric_key(self.item.part, fair)
        except HwgenError:
            return None

    def _chance(self, key: Key, landings: list[Ends], right: Ends) -> float:
        """Estimate the share of the stretch around the right answer, out to twice the error, that mistakes cover."""
        error = max(abs(x - e) for x, e in zip(self.numbers, right, strict=True))
        if not error:
            return 1.0
        inside = {
            tuple(f"{x:.9g}" for x in ends)
            for ends in landings
            if all(abs(x - e) <= 2 * error for x, e in zip(ends, right, strict=True))
        }
        # A whole number's range has no width, but stands for a stretch of 1.
        return max(len(inside), 1) * math.prod(min(1.0, (r.width or 1.0) / (4 * error)) for r in key.ranges)


def _nameable(matches: list[Match], most_chance: float = math.inf) -> list[Match]:
    """Leave out the mistakes that fit too easily. A probability of 0 has too many causes to name any but a sure one."""
    return [
        match
        for match in matches
        if match.chance <= most_chance and (match.mistake.likelihood is Likelihood.KNOWN or not _holds_zero(match.key))
    ]


def _holds_zero(key: Key) -> bool:
    return all(Decimal(0) in accepted for accepted in key.ranges)


def _same(ends: Ends, others: Ends) -> bool:
    return all(math.isclose(a, b, rel_tol=1e-9) for a, b in zip(ends, others, strict=True))


def _is_telling(wrong: Key, right: Key) -> bool:
    """Say whether a mistake's range is narrow enough to mean anything: one wider than its numbers fits any answer."""
    sizes = (max(abs(a), abs(b)) for a, b in zip(wrong.exact, right.exact, strict=True))
    return all(r.most - r.least <= size for r, size in zip(wrong.ranges, sizes, strict=True))
