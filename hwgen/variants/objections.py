"""Reasons to draw again although every requirement holds: the numbers would make marking unfair or blind."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from hwgen.spec.problem import Part
from hwgen.variants.key import Key
from hwgen.variants.slips import Slip, near, slips_of
from hwgen.variants.spread import Spread


@dataclass(frozen=True)
class Objection:
    part: Part
    kind: Literal["forms disagree", "zero accepted", "mistake accepted"]
    name: str = ""
    """Of the mistake. Twins of one name, such as each wrong number of degrees of freedom, are one objection."""
    slip: Slip | None = field(default=None, compare=False)

    @property
    def by_twin(self) -> bool:
        return self.slip is not None and not self.slip.authored


def objections_to(spread: Spread, keys: dict[str, Key], waived: Collection[Objection] = ()) -> Iterator[Objection]:
    for name, part in spread.problem.parts.items():
        key = keys[name]
        found = []
        if len(key.selections) > 1:
            found.append(Objection(part, "forms disagree"))
        if not part.kind.bounded and any(Decimal(0) in accepted for accepted in key.ranges):
            found.append(Objection(part, "zero accepted"))
        yield from (objection for objection in found if objection not in waived)
        for slip in slips_of(spread.problem, part):
            objection = Objection(part, "mistake accepted", slip.name, slip)
            if objection not in waived and _passes_for_right(slip, part, spread, key):
                yield objection


def _passes_for_right(slip: Slip, part: Part, spread: Spread, key: Key) -> bool:
    if part.kind.bounded and key.exact[0] < 0.001:
        return False  # Any tiny p-value is "<0.001"; to draw again would only rule out strong effects.
    if part.kind.exact and not slip.authored:
        return False  # A count or a row number often survives a slip; to draw again would favour some scenarios.
    ends = slip.ends(part, spread)
    if ends is None or not near(ends, key, key.exact):
        return False
    wrong = slip.key(part, spread)
    if wrong is None:
        return False
    # A mistake may leave one end of an interval right, as long as the other end gives it away.
    moved = [abs(a - b) > 1e-9 * abs(b) for a, b in zip(ends, key.exact, strict=True)]
    pairs = zip(wrong.ranges, key.ranges, moved, strict=True)
    return any(a.overlaps(b) for a, b, differs in pairs if differs) if any(moved) else slip.authored
