"""A part as a quiz asks it, for the templates of both LMSs."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from markupsafe import Markup

from hwgen.kinds.interface.quiz import UNIT, OptionsBox, QuizBox, QuizForm
from hwgen.render.view import PartView


@dataclass(frozen=True)
class Choice:
    text: Markup
    right: bool
    say: Markup


@dataclass(frozen=True)
class AskedPart:
    view: PartView

    @cached_property
    def form(self) -> QuizForm:
        return self.view.item.part.kind.quiz_form(self.view.item.part)

    @property
    def instruction(self) -> str:
        return self.form.instruction.replace(UNIT, self.view.unit)

    @cached_property
    def boxes(self) -> tuple[QuizBox, ...]:
        return self.view.item.part.kind.quiz_boxes(self.view.item)

    def choices(self, box: OptionsBox) -> list[Choice]:
        html = self.view.writer.html
        return [Choice(html(o.text, inline=True), o.right, html(o.say, inline=True)) for o in box.options]

    @property
    def right_options(self) -> list[Markup]:
        """Their words, since a quiz shows no letters."""
        lists = (self.choices(box) for box in self.boxes if isinstance(box, OptionsBox))
        return [choice.text for choices in lists for choice in choices if choice.right]


def number_text(number: Decimal) -> str:
    """Write a number without an exponent, unless it would take a great many zeros."""
    number = number.normalize() if number else Decimal(0)
    return f"{number:f}" if abs(number.adjusted()) < 16 else f"{number:e}".replace("+", "")
