"""A part in the terms that every LMS's quiz has: boxes for a number or a word, lists of options, and essays."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from decimal import Decimal

from hwgen.spec.prose.text import Text

Span = tuple[Decimal, Decimal]
"""The least and the greatest number that is meant."""
UNIT = "{unit}"
"""Stands for the unit in an instruction, since that may differ from one variant to the next."""


@dataclass(frozen=True)
class QuizForm:
    """How a part is asked, in every variant."""

    instruction: str = ""
    boxes: tuple[str, ...] = ("",)
    """What each box is called, where there are several. They share the part's points equally."""
    leads: tuple[str, ...] = ("",)
    """The words before each box, where they stand in one line."""
    limits: dict[str, str] = field(default_factory=dict)
    """What an instructor should know about this kind in each LMS, by the LMS's name."""


@dataclass(frozen=True)
class QuizMistake:
    span: Span
    say: Text
    credit: Decimal


@dataclass(frozen=True)
class NumberBox:
    key: Decimal
    """Rounded as asked."""
    places: int
    """The decimal places that are asked for."""
    accepted: tuple[Span, ...]
    mistakes: Callable[[], Iterable[QuizMistake]]
    """They are costly to find, and not every quiz can use them."""
    zero_will_do: bool = False
    """Whether the answer is so small that the question lets students type 0."""


@dataclass(frozen=True)
class QuizOption:
    text: Text
    right: bool
    say: Text
    """What a student who picks it wrongly is told."""


@dataclass(frozen=True)
class OptionsBox:
    options: tuple[QuizOption, ...]
    pick_one: bool


@dataclass(frozen=True)
class WordBox:
    accepted: tuple[str, ...]
    """In any case; the first is the key."""


@dataclass(frozen=True)
class EssayBox:
    pass


QuizBox = NumberBox | OptionsBox | WordBox | EssayBox
