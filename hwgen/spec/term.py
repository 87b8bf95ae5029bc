"""The fields of course.yaml that span the term: extra time, and how the sets add up."""

import re
from datetime import timedelta
from decimal import Decimal
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer, WithJsonSchema

from hwgen.spec.fields import Fields

_UNITS = {
    timedelta(weeks=1): ("w", "wk", "week"),
    timedelta(days=1): ("d", "day"),
    timedelta(hours=1): ("h", "hr", "hour"),
    timedelta(minutes=1): ("m", "min", "minute"),
}
_AMOUNT = re.compile(r"(\d{1,6}(?:[.,]\d{1,2})?) ?([a-z]+?)s?(?![a-z]),? ?(?:and )?")
_LONGEST = timedelta(days=366)
"""No term is longer, so more than this is a slip."""


def _duration(given: Any) -> timedelta:
    """Read a length of time such as "2 days", "48h" or "1 day 12 hours"."""
    if isinstance(given, timedelta):
        return given
    text = " ".join(str(given).lower().split()).removeprefix("+")
    lengths = {name: length for length, names in _UNITS.items() for name in names}
    amounts = _AMOUNT.findall(text)
    if not amounts or _AMOUNT.sub("", text) or any(unit not in lengths for _, unit in amounts):
        raise ValueError("write a number and its unit, as 2 days or 48 hours")
    total = sum((float(number.replace(",", ".")) * lengths[unit] for number, unit in amounts), timedelta())
    if total > _LONGEST:
        raise ValueError("give no more than a year")
    return total


Duration = Annotated[
    timedelta,
    BeforeValidator(_duration),
    PlainSerializer(lambda length: f"{length / timedelta(minutes=1):.2f} minutes", when_used="json"),
    WithJsonSchema({"type": "string"}),
]
Weight = Annotated[Decimal, Field(ge=0, le=1_000_000, decimal_places=6), WithJsonSchema({"type": "number"})]


class GradebookRules(Fields):
    drop_lowest: int = Field(default=0, ge=0, le=1000, description="How many of each student's sets are left out.")
    weights: dict[str, Weight] = Field(
        default={}, description="A set's weight, by its name; by default 1. With 0 it is shown but not counted."
    )
