"""A part's key: its exact answer, and what is accepted."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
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

    @cached_property
    def width(self) -> float:
        return float(self.high - self.low)

    def negated(self) -> Range:
        return Range(-self.high, -self.low, -self.most, -self.least)

    def overlaps(self, other: Range) -> bool:
        return self.low <= other.high and other.low <= self.high

    def joined(self, other: Range) -> Range:
        ends = min(self.low, other.low), max(self.high, other.high)
        return Range(*ends, min(self.least, other.least), max(self.most, other.most))


@dataclass(frozen=True)
class Key:
    exact: tuple[float, ...] = ()
    ranges: tuple[Range, ...] = ()
    """One for each number of the answer, however many it has, by the author's method."""
    selections: tuple[tuple[str, ...], ...] = ()
    """Each accepted answer that is made of names or words, such as the right options. The first is the key."""
    other_ranges: tuple[tuple[Range, ...], ...] = ()
    """The same as `ranges` for each other method whose result lies apart from the author's."""

    @property
    def all_ranges(self) -> tuple[tuple[Range, ...], ...]:
        return (self.ranges, *self.other_ranges)

    def accepted(self, end: int) -> list[Range]:
        """List the ranges of one number of the answer, by every method."""
        return [ranges[end] for ranges in self.all_ranges]

    def ranges_text(self) -> str:
        return "; or ".join(map(ranges_text, self.all_ranges))

    def joined(self, other: Key) -> Key:
        """Make a key that accepts all that either does. Its exact answer is this one's."""
        ranges = tuple(a.joined(b) for a, b in zip(self.ranges, other.ranges, strict=True))
        main, *others = merged([ranges, *self.other_ranges, *other.other_ranges])
        return Key(self.exact, main, tuple(dict.fromkeys((*self.selections, *other.selections))), tuple(others))


def merged(methods: Iterable[tuple[Range, ...]]) -> list[tuple[Range, ...]]:
    """Join the ranges of the methods that overlap at every end. The first stays first."""
    kept: list[tuple[Range, ...]] = []
    for ranges in methods:
        for i, earlier in enumerate(kept):
            if all(a.overlaps(b) for a, b in zip(earlier, ranges, strict=True)):
                kept[i] = tuple(a.joined(b) for a, b in zip(earlier, ranges, strict=True))
                break
        else:
            kept.append(ranges)
    return kept


def ranges_text(ranges: tuple[Range, ...]) -> str:
    return " and ".join(map(str, ranges))


def end_text(end: Decimal) -> str:
    return f"{end.normalize():{'f' if abs(end.adjusted()) < 12 or not end else 'e'}}"


def _ranges_to_json(ranges: tuple[Range, ...]) -> list[list[object]]:
    return [[str(r.low), str(r.high), r.least, r.most] for r in ranges]


def _ranges_from_json(stored: list[list[Any]]) -> tuple[Range, ...]:
    return tuple(Range(Decimal(low), Decimal(high), *core) for low, high, *core in stored)


def key_to_json(key: Key) -> dict[str, Any]:
    fields = {
        "exact": key.exact,
        "ranges": _ranges_to_json(key.ranges),
        "selections": key.selections,
        "other_ranges": [_ranges_to_json(ranges) for ranges in key.other_ranges],
    }
    return {name: value for name, value in fields.items() if value}


def key_from_json(stored: dict[str, Any]) -> Key:
    return Key(
        tuple(stored.get("exact", ())),
        _ranges_from_json(stored.get("ranges", [])),
        tuple(map(tuple, stored.get("selections", ()))),
        tuple(map(_ranges_from_json, stored.get("other_ranges", ()))),
    )
