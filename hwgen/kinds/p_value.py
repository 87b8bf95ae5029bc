"""A p-value, which may be given as a bound where it is tiny, or as lying between two columns of a table."""

from dataclasses import replace
from decimal import Decimal
from typing import Any, ClassVar

from hwgen.kinds.interface.quiz import QuizBox, QuizForm, Span
from hwgen.kinds.number import NumberKind
from hwgen.marking.mark import Finding
from hwgen.marking.p_value_ranges import mark_p_value_range
from hwgen.marking.working import Working
from hwgen.reading.answer import Answer, Bound, Bracket
from hwgen.spec.policy import Credit
from hwgen.spec.problem import Part, Step
from hwgen.stats.p_values import SMALL_P
from hwgen.variants.key import Key
from hwgen.variants.paper import Item, Paper

_NO_BOUND = f'A box takes no "<{SMALL_P}"; the question says to type 0 instead.'


class PValueKind(NumberKind):
    name = "p-value"
    form = "p-value"
    traits: ClassVar[dict[str, Any]] = {"number_count": 1, "is_probability": True}

    def check_key(self, key: Key, step: Step) -> None:
        if not 0 <= (x := key.exact[0]) <= 1:
            raise step.expression.error(f"the answer, {x:g}, is not a probability", "mend it, or use kind: number")

    def mark(self, item: Item, answer: Answer, working: Working, paper: Paper, credit: Credit) -> Finding:
        if isinstance(answer, Bound):
            return mark_p_value_range(item, 0.0, float(answer.below), working, credit)
        if isinstance(answer, Bracket):
            return mark_p_value_range(item, float(answer.low), float(answer.high), working, credit)
        return super().mark(item, answer, working, paper, credit)

    def typed_key(self, item: Item, decimal_mark: str) -> str:
        p = item.key.exact[0]
        if p < SMALL_P and item.part.precision.round(p) == 0:
            return _bound(decimal_mark)
        return super().typed_key(item, decimal_mark)

    def instruction(self, part: Part, decimal_mark: str) -> str:
        return f"{super().instruction(part, decimal_mark)}, or {_bound(decimal_mark)} if it is smaller"

    def quiz_form(self, part: Part) -> QuizForm:
        instruction = f"{super().quiz_form(part).instruction}; if it is below {SMALL_P}, type 0"
        return QuizForm(instruction, limits={"moodle": _NO_BOUND, "canvas": _NO_BOUND})

    def quiz_boxes(self, item: Item) -> tuple[QuizBox, ...]:
        (box,) = self._number_boxes(item)
        return (replace(box, zero_will_do=item.key.exact[0] < SMALL_P),)

    def _spans(self, item: Item, end: int) -> tuple[Span, ...]:
        spans = super()._spans(item, end)
        is_small = any(accepted.least < SMALL_P for accepted in item.key.accepted(end))
        return (*spans, (Decimal(0), Decimal(0))) if is_small else spans


def _bound(decimal_mark: str) -> str:
    return f"<{SMALL_P}".replace(".", decimal_mark)
