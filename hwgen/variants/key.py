"""A part's key: its exact answer, and what is accepted."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from typing import Any


@dataclass(frozen=True)
class Range:
    low: Decimal
    high: Decimal
    least: float
    most: float
    """The ends before they were widened."""

    def __contains__(self, number: Decimal) -> bool:
        return self.low <= number <= self.high

    def __str__(self) -> str:
        return " to ".join(map(end_text, (self.low, self.high)))

    def overlaps(self, other: Range) -> bool:
        return self.low <= other.high and other.low <= self.high

    def joined(self, other: Range) -> Range:
        ends = min(self.low, other.low), max(self.high, other.high)
        return Range(*ends, min(self.least, other.least), max(self.most, other.most))


@dataclass(frozen=True)
class Key:
    exact: tuple[float, ...] = ()
    ranges: tuple[Range, ...] = ()
    """One for each number of the answer, however many it has."""
    selections: tuple[tuple[str, ...], ...] = ()
    """Each accepted answer that is made of names or words, such as the right options. The first is the key."""


def end_text(end: Decimal) -> str:
    return f"{end.normalize():{'f' if abs(end.adjusted()) < 12 or not end else 'e'}}"


def key_to_json(key: Key) -> dict[str, Any]:
    ranges = [[str(r.low), str(r.high), r.least, r.most] for r in key.ranges]
    fields = {"exact": key.exact, "ranges": ranges, "selections": key.selections}
    return {name: value for name, value in fields.items() if value}


def key_from_json(stored: dict[str, Any]) -> Key:
    ranges = tuple(Range(Decimal(low), Decimal(high), *core) for low, high, *core in stored.get("ranges", ()))
    return Key(tuple(stored.get("exact", ())), ranges, tuple(map(tuple, stored.get("selections", ()))))
