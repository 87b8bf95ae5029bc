"""A choice of every option that applies, marked all or nothing."""

from hwgen.kinds.choice import ChoiceKind, quiz_options
from hwgen.kinds.interface.quiz import OptionsBox, QuizBox, QuizForm, QuizOption
from hwgen.spec.problem import Part
from hwgen.spec.prose.text import Text
from hwgen.variants.key import Key
from hwgen.variants.paper import Item

_NONE = Text("None of these")
_LIMITS = {
    "moodle": "In a select-all part, a wrong tick earns nothing, but Moodle gives part marks for a missed one.",
    "canvas": "In a select-all part, Canvas gives part marks.",
}


class SelectAllKind(ChoiceKind):
    name = "select-all"
    form = "select-all"
    pick_one = False

    def solved(self, key: Key) -> tuple[object, str]:
        return list(key.selections[0]), ", ".join(key.selections[0])

    def instruction(self, part: Part, decimal_mark: str) -> str:
        return "every letter that applies, or “none”"

    def quiz_form(self, part: Part) -> QuizForm:
        return QuizForm("tick all that apply", limits=_LIMITS)

    def quiz_boxes(self, item: Item) -> tuple[QuizBox, ...]:
        # A quiz takes no tick for no answer, so "none" needs an option of its own.
        right = item.key.selections[0]
        return (OptionsBox((*quiz_options(item, right), QuizOption(_NONE, not right, Text())), pick_one=False),)
