"""A choice of one option. Select-all builds on this kind."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import ClassVar

from pydantic import Field

from hwgen.errors import UndefinedError
from hwgen.expressions.expression import Expression
from hwgen.expressions.syntax import Node
from hwgen.kinds.interface.kind import Kind
from hwgen.kinds.interface.part_source import PartSource
from hwgen.kinds.interface.quiz import OptionsBox, QuizBox, QuizForm, QuizOption
from hwgen.marking.mark import Finding
from hwgen.marking.options import as_selection, mark_options
from hwgen.marking.working import Working
from hwgen.reading.answer import Answer, Form
from hwgen.spec.fields import Fields
from hwgen.spec.policy import Credit
from hwgen.spec.problem import Option, Part, Step
from hwgen.spec.problem_fields import Formula, Words
from hwgen.spec.prose.text import Text
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key
from hwgen.variants.paper import Item, Paper


class OptionFields(Fields):
    text: Words = Field(description="What the student reads.")
    when: Formula = Field(default="false", description="When this option is right; never, if left out.")
    say: Words = Field(default="", description="What a student who gets this option wrong is told.")

    short = "text"


class ChoiceFields(Fields):
    options: dict[str, OptionFields] = Field(default={}, max_length=26, description="A choice's options, by name.")
    shuffle: bool = Field(default=True, description="Whether each student gets the options in their own order.")


class ChoiceKind(Kind):
    name = "choice"
    fields = ChoiceFields
    form: ClassVar[Form] = "choice"
    input = "options"
    pick_one: ClassVar[bool] = True

    def step(self, source: PartSource) -> Step:
        options, file, place = source.fields(ChoiceFields).options, source.problem.file, (*source.place, "options")
        if len(options) < 2:
            raise file.error(place, f"{source.owner} needs two options or more", "list them under options:")
        whens = [source.expression(("options", name, "when"), option.when) for name, option in options.items()]
        for when in whens:
            source.refuse_later_parts(when)
        args = (Node("const", tuple(options)), Node("list", args=tuple(when.node for when in whens)))
        call = Node("call", "_one_chosen" if self.pick_one else "_all_chosen", args)
        return Step(
            source.name, Expression("options", call, lambda *span: file.where(place), source.owner), is_part=True
        )

    def completed(self, part: Part, source: PartSource) -> Part:
        fields = source.fields(ChoiceFields)
        options = {
            name: Option(
                source.text(("options", name, "text"), option.text, on_handout=True),
                source.text(("options", name, "say"), option.say),
            )
            for name, option in fields.options.items()
        }
        return replace(part, options=options, shuffle=fields.shuffle, pick_one=self.pick_one)

    def key(self, part: Part, fair: FairValues) -> Key:
        usual, *others = fair.by_each_method(part.name)
        outcomes = list(usual.outcomes(part.name))
        for other in others:
            with suppress(UndefinedError):  # This method has no result for these numbers.
                outcomes += other.outcomes(part.name)
        return Key(selections=tuple(dict.fromkeys(map(as_selection, outcomes))))

    def typed_key(self, item: Item, decimal_mark: str) -> str:
        return ", ".join(item.variant.letters(item.part, item.key.selections[0])) or "none"

    def solved(self, key: Key) -> tuple[object, str]:
        return key.selections[0][0], key.selections[0][0]

    def mark(self, item: Item, answer: Answer, working: Working, paper: Paper, credit: Credit) -> Finding:
        return mark_options(item, answer, working, credit)

    def instruction(self, part: Part, decimal_mark: str) -> str:
        return "one letter"

    def quiz_form(self, part: Part) -> QuizForm:
        return QuizForm()

    def quiz_boxes(self, item: Item) -> tuple[QuizBox, ...]:
        return (OptionsBox(quiz_options(item, [name for (name,) in item.key.selections]), pick_one=True),)


def quiz_options(item: Item, right: Collection[str]) -> tuple[QuizOption, ...]:
    """List the options in this variant's order."""
    options = item.part.options
    return tuple(
        QuizOption(options[name].text, name in right, Text() if name in right else options[name].say)
        for name in item.variant.orders[item.part.name]
    )
