"""An answer in the student's own words, which a person marks."""

from dataclasses import replace

from pydantic import Field

from hwgen.kinds.interface.kind import Kind
from hwgen.kinds.interface.part_source import PartSource
from hwgen.kinds.interface.quiz import EssayBox, QuizBox, QuizForm
from hwgen.marking.mark import Finding
from hwgen.marking.working import Working
from hwgen.reading.answer import Answer
from hwgen.spec.fields import Fields
from hwgen.spec.policy import Credit
from hwgen.spec.problem import Part
from hwgen.spec.problem_fields import Words
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key
from hwgen.variants.paper import Item, Paper

_LIMITS = {
    "moodle": "A cloze question can't hold an essay, so each text part is a question of its own, with other numbers.",
    "canvas": "A text part is an essay, to be marked in SpeedGrader; its rubric is in the question's comments.",
}


class TextFields(Fields):
    rubric: Words = Field(default="", description="How a person should mark a text part.")


class TextKind(Kind):
    name = "text"
    fields = TextFields
    form = "text"
    input = "lines"
    is_computed = False

    def completed(self, part: Part, source: PartSource) -> Part:
        return replace(part, rubric=source.text(("rubric",), source.fields(TextFields).rubric))

    def key(self, part: Part, fair: FairValues) -> Key:
        return Key()

    def typed_key(self, item: Item, decimal_mark: str) -> str:
        return ""

    def solved(self, key: Key) -> tuple[object, str]:
        return None, "marked by a person"

    def mark(self, item: Item, answer: Answer, working: Working, paper: Paper, credit: Credit) -> Finding:
        return Finding("manual")

    def instruction(self, part: Part, decimal_mark: str) -> str:
        return "in your own words"

    def quiz_form(self, part: Part) -> QuizForm:
        return QuizForm(limits=_LIMITS)

    def quiz_boxes(self, item: Item) -> tuple[QuizBox, ...]:
        return (EssayBox(),)
