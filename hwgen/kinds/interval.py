"""An interval: two numbers, each of which earns half the points."""

from dataclasses import replace
from typing import Any, ClassVar

from hwgen.kinds.interface.quiz import QuizForm
from hwgen.kinds.number import Computed, NumberFields, NumberKind
from hwgen.spec.problem import Part
from hwgen.variants.paper import Item


class IntervalFields(NumberFields, Computed):
    pass


class IntervalKind(NumberKind):
    name = "interval"
    fields = IntervalFields
    form = "interval"
    input = "wide-line"
    traits: ClassVar[dict[str, Any]] = {"number_count": 2}

    def typed_key(self, item: Item, decimal_mark: str) -> str:
        low, high = (item.part.precision.text(x).replace(".", decimal_mark) for x in item.key.exact)
        return f"({low}, {high})" if decimal_mark == "." else f"({low}; {high})"

    def instruction(self, part: Part, decimal_mark: str) -> str:
        return f"low to high, {super().instruction(part, decimal_mark)}"

    def quiz_form(self, part: Part) -> QuizForm:
        return replace(
            super().quiz_form(part),
            boxes=("lower end", "upper end"),
            leads=("From ", " to "),
            limits={"canvas": "An interval is two questions, one for each end, with half the points each."},
        )
