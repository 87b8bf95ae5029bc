"""The kinds of part: the fields that each takes, and the shape of its key."""

from dataclasses import dataclass
from typing import Literal

from hwgen.expressions.precision import FOUR_FIGURES, Precision
from hwgen.reading.answer import Form as Kind

Shape = Literal["numbers", "options", "prose"]


@dataclass(frozen=True)
class PartKind:
    name: Kind
    shape: Shape
    fields: tuple[str, ...]
    """Beside ask, points and solution."""
    hint: str
    """What the handout says about the form of the answer; {precision} is filled in."""
    ends: int = 0
    """How many numbers the answer has."""
    precision: Precision = FOUR_FIGURES
    exact: bool = False
    """Whether nothing but the rounded key is accepted."""
    bounded: bool = False
    """Whether it is a probability that may be tiny: 0 is then no suspicious answer, and "<0.001" is a fair one."""
    single: bool = False


_NUMBER = ("answer", "digits", "decimals", "unit", "also", "tolerance", "mistakes")
_OPTIONS = ("options", "shuffle")

KINDS: dict[str, PartKind] = {
    kind.name: kind
    for kind in (
        PartKind("number", "numbers", _NUMBER, "{precision}", ends=1),
        PartKind(
            "integer",
            "numbers",
            ("answer", "unit", "also", "mistakes"),
            "a whole number",
            ends=1,
            precision=Precision(decimals=0),
            exact=True,
        ),
        PartKind("p-value", "numbers", _NUMBER, "{precision}, or <0.001 if it is smaller", ends=1, bounded=True),
        PartKind("interval", "numbers", (*_NUMBER, "center", "margin"), "low to high, {precision}", ends=2),
        PartKind("choice", "options", _OPTIONS, "one letter", single=True),
        PartKind("select-all", "options", _OPTIONS, "every letter that applies, or “none”"),
        PartKind("text", "prose", ("rubric",), "in your own words"),
    )
}
