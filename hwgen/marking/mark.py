"""The outcome for one answer."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from hwgen.spec.prose.text import Text
from hwgen.variants.key import Range

Verdict = Literal["blank", "unreadable", "manual", "correct", "carried", "imprecise", "wrong"]


@dataclass(frozen=True)
class Finding:
    """A verdict with its share of the points, and its reasons."""

    verdict: Verdict
    share: Decimal = Decimal(0)
    says: tuple[Text, ...] = ()
    mistakes: tuple[str, ...] = ()
    """Short names, by which the report counts them."""
    followed: tuple[Range, ...] = ()
    """The range that the student's own earlier answers lead to, where they have any."""
    rule: str = ""
    """Which marking rule gave the verdict, in a sentence for the student."""
    outright: Decimal | None = None
    """Where some of the share is for a carried or an imprecise number, what is left without that."""

    @property
    def rests_on_own_work(self) -> bool:
        """Whether some of its credit is for method, which needs evidence of the student's own work."""
        return self.outright is not None or self.verdict in ("carried", "imprecise")


@dataclass(frozen=True)
class Mark:
    label: str
    typed: str
    read_as: str
    numbers: tuple[Decimal, ...]
    finding: Finding
    points: Decimal
    out_of: Decimal


def points_text(points: Decimal) -> str:
    return f"{points.normalize():f}"
