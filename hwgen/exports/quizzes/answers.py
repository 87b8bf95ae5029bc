"""A part's key as a quiz can hold it: spans of numbers, and options that are right or wrong."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal

from markupsafe import Markup

from hwgen.render.view import PartView
from hwgen.variants.paper import Item

Span = tuple[Decimal, Decimal]

TINY = 0.001
"""A box takes no "<0.001", so a p-value below this is typed as 0."""
_MOST_INTEGERS = 20


@dataclass(frozen=True)
class Choice:
    text: Markup
    right: bool
    say: Markup
    """For a student who picks it wrongly."""


def accepted_spans(item: Item, end: int) -> list[Span]:
    accepted, kind = item.key.ranges[end], item.part.kind
    if kind.exact and accepted.high - accepted.low < _MOST_INTEGERS:
        return [(Decimal(n), Decimal(n)) for n in range(int(accepted.low), int(accepted.high) + 1)]
    return [(accepted.low, accepted.high)] + [(Decimal(0), Decimal(0))] * (kind.bounded and accepted.least < TINY)


def number_text(number: Decimal) -> str:
    """Without an exponent, unless it would take a great many zeros."""
    number = number.normalize() if number else Decimal(0)
    return f"{number:f}" if abs(number.adjusted()) < 16 else f"{number:e}".replace("+", "")


def choices(view: PartView) -> list[Choice]:
    """In the variant's order. Ticking nothing counts as no answer, so a select-all part ends in "None of these"."""
    part, selections = view.item.part, view.item.key.selections
    right = {name for selection in selections[: None if part.kind.single else 1] for name in selection}
    listed = [
        Choice(
            text, name in right, Markup() if name in right else view.writer.html(part.options[name].say, inline=True)
        )
        for name, (_, text) in zip(view.item.variant.orders[part.name], view.options, strict=True)
    ]
    return listed if part.kind.single else [*listed, Choice(Markup("None of these"), not right, Markup())]
