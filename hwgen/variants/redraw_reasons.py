"""Reasons to draw again although every requirement holds: the numbers would make marking unfair or blind."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from hwgen.spec.problem import Part
from hwgen.stats.p_values import SMALL_P
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key
from hwgen.variants.mistakes import KnownMistake, known_mistakes, near


@dataclass(frozen=True)
class RedrawReason:
    part: Part
    kind: Literal["forms disagree", "zero accepted", "mistake accepted"]
    name: str = ""
    """Of the mistake. Rules of one name, such as each wrong number of degrees of freedom, are one reason."""
    mistake: KnownMistake | None = field(default=None, compare=False)

    @property
    def by_rule(self) -> bool:
        return self.mistake is not None and not self.mistake.authored


def reasons_to_redraw(
    fair: FairValues, keys: dict[str, Key], waived: Collection[RedrawReason] = ()
) -> Iterator[RedrawReason]:
    for name, part in fair.problem.parts.items():
        key = keys[name]
        found = []
        if part.options and len(key.selections) > 1:
            found.append(RedrawReason(part, "forms disagree"))
        if not part.is_probability and _zero_passes(key):
            found.append(RedrawReason(part, "zero accepted"))
        yield from (reason for reason in found if reason not in waived)
        for mistake in known_mistakes(fair.problem, part):
            reason = RedrawReason(part, "mistake accepted", mistake.name, mistake)
            if mistake.must_show and reason not in waived and _passes_for_right(mistake, part, fair, key):
                yield reason


def _zero_passes(key: Key) -> bool:
    """Say whether 0 is accepted although it is not the answer. Where it is, the author may well have meant it."""
    return any(Decimal(0) in accepted and exact != 0 for exact, accepted in zip(key.exact, key.ranges, strict=True))


def _passes_for_right(mistake: KnownMistake, part: Part, fair: FairValues, key: Key) -> bool:
    if part.is_probability and key.exact[0] < SMALL_P:
        return False  # Every tiny p-value has the same bound; to draw again would only rule out strong effects.
    if part.is_whole and not mistake.authored:
        return False  # A count or a row number often survives a mistake; to draw again would favour some scenarios.
    ends = mistake.ends(part, fair)
    if ends is None or not near(ends, key, key.exact):
        return False
    wrong = mistake.key(part, fair)
    if wrong is None:
        return False
    # A mistake may leave one end of an interval right, as long as the other end gives it away.
    moved = [abs(a - b) > 1e-9 * abs(b) for a, b in zip(ends, key.exact, strict=True)]
    pairs = zip(wrong.ranges, key.ranges, moved, strict=True)
    return any(a.overlaps(b) for a, b, differs in pairs if differs) if any(moved) else mistake.authored
