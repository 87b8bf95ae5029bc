"""A whole number, which must be exact."""

from decimal import Decimal
from typing import Any, ClassVar

from hwgen.expressions.precision import Precision
from hwgen.kinds.interface.quiz import QuizForm, Span
from hwgen.kinds.number import NumberKind, UnroundedFields, with_unit
from hwgen.spec.problem import Part, Step
from hwgen.variants.key import Key
from hwgen.variants.paper import Item

_FLOAT_ERROR = 1e-6
"""Arithmetic that should give a whole number may miss it by this much."""
_MOST_LISTED = 20
"""A quiz lists this many accepted whole numbers one by one, so that it accepts no fraction between them."""
_INSTRUCTION = "a whole number"


class IntegerKind(NumberKind):
    name = "integer"
    fields = UnroundedFields
    form = "integer"
    usual_precision = Precision(decimals=0)
    traits: ClassVar[dict[str, Any]] = {"number_count": 1, "is_whole": True}

    def check_key(self, key: Key, step: Step) -> None:
        if abs((x := key.exact[0]) - round(x)) > _FLOAT_ERROR:
            raise step.expression.error(f"the answer, {x:g}, is not a whole number", "round it, or use kind: number")

    def solved(self, key: Key) -> tuple[object, str]:
        return round(key.exact[0]), super().solved(key)[1]

    def instruction(self, part: Part, decimal_mark: str) -> str:
        return _INSTRUCTION

    def quiz_form(self, part: Part) -> QuizForm:
        return QuizForm(with_unit(_INSTRUCTION, part))

    def _spans(self, item: Item, end: int) -> tuple[Span, ...]:
        spans = super()._spans(item, end)
        if any(high - low >= _MOST_LISTED for low, high in spans):
            return spans
        return tuple((Decimal(n), Decimal(n)) for low, high in spans for n in range(int(low), int(high) + 1))
