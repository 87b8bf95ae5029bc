"""A part as the student sees it, and an answer to it."""

from dataclasses import dataclass
from math import isfinite

from .rounding import places_for, to_places, written

SMALLEST_P = 0.001


@dataclass(frozen=True)
class Part:
    kind: str
    decimals: int | None
    digits: int  # applies where there are no decimals
    points: float
    options: dict[str, str]  # name to text

    def places(self, value: float) -> int:
        """Count the decimal places asked for, for a value of this size."""
        return places_for(value, self.digits) if self.decimals is None else self.decimals

    def rounded(self, value: float) -> float:
        """Round a value as asked."""
        return to_places(value, self.places(value))


@dataclass(frozen=True)
class Answer:
    part: Part
    values: tuple[float, ...] = ()  # unrounded: one number, or an interval's two ends
    option: str = ""

    @property
    def typed(self) -> str:
        """What goes in the box."""
        if self.option:
            return self.part.options[self.option]
        if self.part.kind == "p-value" and self.values[0] < SMALLEST_P:
            return f"<{SMALLEST_P}"
        return " to ".join(written(value, self.part.places(value)) for value in self.values)

    @property
    def finite(self) -> bool:
        """Whether a calculator would have shown a number."""
        return all(isfinite(value) for value in self.values)

    def differs(self, other: Answer) -> bool:
        """Say whether two answers really differ: for rounded numbers, by more than one in the last place asked."""
        if self.typed == other.typed:
            return False
        if self.part.kind in ("choice", "integer"):
            return True
        return any(
            abs(self.part.rounded(mine) - self.part.rounded(theirs)) > 1.5 * 10.0 ** -self.part.places(theirs)
            for mine, theirs in zip(self.values, other.values, strict=True)
        )
