"""Whether work was late, and what that costs."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from decimal import Decimal

from hwgen.intake.sources.submission import HandIn
from hwgen.spec.policy import Late


@dataclass(frozen=True)
class Lateness:
    days: int = 0
    """A part of a day counts as one."""
    penalty: Decimal = Decimal(0)


def lateness(hand_in: HandIn | None, due: datetime | None, rule: Late, *, extended: bool) -> Lateness:
    """By the LMS's time if there is one. Its bare late mark counts as a day, except against an extension."""
    if hand_in is None:
        return Lateness()
    if hand_in.time and due:
        over = datetime.fromisoformat(hand_in.time) - due.astimezone(timezone.utc)
        days = math.ceil(over / timedelta(days=1)) if over > timedelta(minutes=rule.grace_minutes) else 0
    else:
        days = int(hand_in.late and not extended)
    return Lateness(days, min(Decimal(1), rule.penalty + days * rule.per_day)) if days else Lateness()
