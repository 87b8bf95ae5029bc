"""An answer box, and the things that its text can be read as."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

Form = Literal["number", "integer", "p-value", "interval", "choice", "select-all", "word", "text"]
"""The ways in which an answer can be typed. Each kind of part uses one, and answers.txt names it."""
DecimalMark = Literal[".", ","]


@dataclass(frozen=True)
class Box:
    """All that a student is told about one answer box. Every text is plain, on one line."""

    label: str
    form: Form = "number"
    ask: str = ""
    precision: str = ""
    """As the handout words it: "4 significant figures", "2 decimal places"."""
    unit: str = ""
    options: tuple[str, ...] = ()
    """In the student's order: A, B, C."""
    decimal_mark: DecimalMark = "."


@dataclass(frozen=True)
class Blank:
    pass


@dataclass(frozen=True)
class Unreadable:
    cause: str


@dataclass(frozen=True)
class Number:
    value: Decimal
    """Keeps the digits as typed: 0.80 has two, 12.5k three. A fraction has 15 or more."""


@dataclass(frozen=True)
class Bound:
    """A p-value given as "less than `below`", which is 0.001 or less."""

    below: Decimal


@dataclass(frozen=True)
class Bracket:
    """A p-value between neighbouring columns of a printed table. Past the table's end, `low` is 0 or `high` 1."""

    low: Decimal
    high: Decimal


@dataclass(frozen=True)
class Interval:
    low: Decimal
    high: Decimal


@dataclass(frozen=True)
class Selection:
    letters: tuple[str, ...]
    """Capitals, sorted; exactly one for a choice, and empty for "none"."""


@dataclass(frozen=True)
class Word:
    """A word or a short phrase, in the case in which it was typed, without quotation marks or a full stop."""

    text: str


@dataclass(frozen=True)
class Prose:
    text: str


Answer = Blank | Unreadable | Number | Bound | Bracket | Interval | Selection | Word | Prose
