"""Whether work was late, and what that costs."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from decimal import Decimal

from hwgen.intake.matching.counting import HandIn
from hwgen.spec.policy import Late


@dataclass(frozen=True)
class Lateness:
    days: int = 0
    """A part of a day counts as one."""
    penalty: Decimal = Decimal(0)
    is_unknown: bool = False
    """Whether nothing shows when the work came, so that it is taken to be on time."""


def lateness(hand_in: HandIn | None, due: datetime | None, rule: Late, *, extended: bool) -> Lateness:
    """Judge work by its time if it has one. Canvas's bare late mark counts as a day, except against an extension."""
    if hand_in is None:
        return Lateness()
    if hand_in.time and due:
        return lateness_at(datetime.fromisoformat(hand_in.time), due, rule)
    if hand_in.late and not extended:
        return _costing(1, rule)
    is_marked_on_time = not hand_in.late and all(sent.system == "canvas" for sent in hand_in.submissions)
    return Lateness(is_unknown=not hand_in.time and not is_marked_on_time)


def lateness_at(moment: datetime, due: datetime | None, rule: Late) -> Lateness:
    return _costing(_days_late(moment, due, rule) if due else 0, rule)


def _costing(days: int, rule: Late) -> Lateness:
    return Lateness(days, min(Decimal(1), rule.penalty + days * rule.per_day)) if days else Lateness()


def last_moment(due: datetime, rule: Late) -> datetime:
    """Give the end of the time in which work is still on time."""
    return due.astimezone(UTC) + timedelta(minutes=rule.grace_minutes)


def _days_late(sent: datetime, due: datetime, rule: Late) -> int:
    """Count days on the course's clock, on which the day of a clock change is still one day."""
    if sent <= last_moment(due, rule):
        return 0
    over = sent.astimezone(due.tzinfo).replace(tzinfo=None) - due.replace(tzinfo=None)
    return max(1, math.ceil(over / timedelta(days=1)))
