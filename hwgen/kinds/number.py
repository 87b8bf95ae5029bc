"""A number, rounded as asked. Whole numbers, p-values and intervals build on this kind."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cache, partial
from typing import Any, ClassVar

from pydantic import Field

from hwgen.expressions.exhibits import Printed
from hwgen.expressions.expression import Expression
from hwgen.expressions.precision import FOUR_FIGURES, Precision
from hwgen.expressions.syntax import Node
from hwgen.kinds.interface.kind import Kind
from hwgen.kinds.interface.part_source import PartSource
from hwgen.kinds.interface.quiz import UNIT, NumberBox, QuizBox, QuizForm, QuizMistake, Span
from hwgen.marking.mark import Finding
from hwgen.marking.numeric import mark_numbers, numbers_in
from hwgen.marking.working import Working
from hwgen.reading.answer import Answer, Form
from hwgen.spec.fields import Fields
from hwgen.spec.policy import Credit
from hwgen.spec.problem import Mistake, Part, Step, Tolerance
from hwgen.spec.problem_fields import Alternatives, Formula, Rounded, Share, Words
from hwgen.spec.source import Place
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key
from hwgen.variants.mistakes import known_mistakes
from hwgen.variants.paper import Item, Paper
from hwgen.variants.ranges import numeric_key


class AnswerField(Fields):
    answer: Formula = Field(default=None, description="The expression; for an interval, a pair.")


class Computed(AnswerField):
    center: Formula = Field(default=None, description="An interval's middle.")
    margin: Formula = Field(default=None, description="Half an interval's width.")


class MistakeFields(Computed):
    say: Words = Field(description="What the student is told.")
    credit: Share | None = Field(default=None, description="The share of the points that this mistake still earns.")


class ToleranceFields(Fields):
    abs: float = Field(default=0, ge=0, lt=1e100, description="Accept this far either side of the exact answer.")
    rel: float = Field(default=0, ge=0, le=1, description="Accept this share of the exact answer either side.")


class UnroundedFields(Alternatives, AnswerField):
    unit: Words = Field(default="", description='Printed beside the box. With "percent" or "%", 87% is read as 87.')
    mistakes: list[MistakeFields] = Field(default=[], max_length=50, description="Wrong workings to recognise.")


class NumberFields(Rounded, UnroundedFields):
    tolerance: ToleranceFields | None = Field(default=None, description="Replaces the derived range; seldom needed.")


class NumberKind(Kind):
    name = "number"
    fields: ClassVar[type[Fields]] = NumberFields
    form: ClassVar[Form] = "number"
    usual_precision: ClassVar[Precision] = FOUR_FIGURES
    traits: ClassVar[dict[str, Any]] = {"number_count": 1}
    """The fields of `Part` that tell the marking what sort of number is asked for."""

    def step(self, source: PartSource) -> Step:
        expression = _formula(source, source.place, source.fields(Computed), source.owner)
        source.refuse_later_parts(expression)
        precision = self._precision(source)
        also = tuple(source.expression(("also", i), way) for i, way in enumerate(source.fields(Alternatives).also))
        style = Printed(None, precision, self.traits.get("is_probability", False))
        return Step(source.name, expression, also, style, (precision,), is_part=True)

    def _precision(self, source: PartSource) -> Precision:
        return source.problem.precision(source.place, source.fields(Rounded)) or self.usual_precision

    def completed(self, part: Part, source: PartSource) -> Part:
        fields = source.fields(NumberFields)
        mistakes = tuple(
            Mistake(
                _formula(source, (*source.place, "mistakes", i), mistake, f"{source.owner}, mistake {i + 1}"),
                source.text(("mistakes", i, "say"), mistake.say),
                mistake.credit,
            )
            for i, mistake in enumerate(fields.mistakes)
        )
        return replace(
            part,
            precision=self._precision(source),
            unit=source.phrase(("unit",), fields.unit),
            tolerance=Tolerance(fields.tolerance.abs, fields.tolerance.rel) if fields.tolerance else None,
            mistakes=mistakes,
            **self.traits,
        )

    def key(self, part: Part, fair: FairValues) -> Key:
        return numeric_key(part, fair)

    def typed_key(self, item: Item, decimal_mark: str) -> str:
        return item.part.precision.text(item.key.exact[0]).replace(".", decimal_mark)

    def solved(self, key: Key) -> tuple[object, str]:
        exact, accepted = ", ".join(f"{x:.10g}" for x in key.exact), key.ranges_text()
        return key.exact[0] if len(key.exact) == 1 else list(key.exact), f"exact {exact}; accepts {accepted}"

    def mark(self, item: Item, answer: Answer, working: Working, paper: Paper, credit: Credit) -> Finding:
        return mark_numbers(item, numbers_in(answer), working, paper, credit)

    def instruction(self, part: Part, decimal_mark: str) -> str:
        return re.sub(r"(?<=\d) ", "\xa0", part.precision.words)

    def quiz_form(self, part: Part) -> QuizForm:
        return QuizForm(with_unit(part.precision.words, part))

    def quiz_boxes(self, item: Item) -> tuple[QuizBox, ...]:
        return self._number_boxes(item)

    def _number_boxes(self, item: Item) -> tuple[NumberBox, ...]:
        precision, mistakes = item.part.precision, cache(lambda: list(_quiz_mistakes(item)))

        def mistakes_at(end: int) -> list[QuizMistake]:
            return [mistake for at, mistake in mistakes() if at == end]

        return tuple(
            NumberBox(
                Decimal(precision.text(x)), precision.places(x), self._spans(item, end), partial(mistakes_at, end)
            )
            for end, x in enumerate(item.key.exact)
        )

    def _spans(self, item: Item, end: int) -> tuple[Span, ...]:
        return tuple((accepted.low, accepted.high) for accepted in item.key.accepted(end))


def with_unit(words: str, part: Part) -> str:
    return f"{words}, in {UNIT}" if part.unit else words


def _formula(source: PartSource, place: Place, fields: Computed, owner: str) -> Expression:
    """Load an answer that is given whole, or as a center and a margin."""
    problem = source.problem
    given = (fields.answer is not None, fields.center is not None, fields.margin is not None)
    if given == (True, False, False):
        return problem.expression((*place, "answer"), fields.answer, owner)
    if given != (False, True, True):
        raise problem.file.error(place, f"{owner} needs one answer", "give answer, or an interval's center and margin")
    center = problem.expression((*place, "center"), fields.center, owner)
    margin = problem.expression((*place, "margin"), fields.margin, owner)
    return center.with_node(Node("call", "_around", (center.node, margin.node)))


def _quiz_mistakes(item: Item) -> Iterator[tuple[int, QuizMistake]]:
    """Give each known mistake, the surest first, for each end that it makes wrong in a way of its own."""
    part, fair, seen = item.part, item.variant.fair, set[tuple[int, Decimal]]()
    accepted = [item.key.accepted(end) for end in range(part.number_count)]
    spreads = [Decimal(f"{(each.most - each.least) / 2:.1e}") for each in item.key.ranges]
    for mistake in sorted(known_mistakes(item.variant.problem, part), key=lambda mistake: mistake.loose):
        # Marks need the exact range. A remark does not, and that range costs many times as much to find.
        key = mistake.key(part, fair) if mistake.credit else None
        for end, x in enumerate(mistake.ends(part, fair) or ()):
            typed = Decimal(part.precision.text(x))
            if (end, typed) in seen or any(typed in fair_range for fair_range in accepted[end]):
                continue
            seen.add((end, typed))
            last_digit = Decimal(0) if part.is_whole else Decimal(1).scaleb(-part.precision.places(x))
            reach = last_digit + spreads[end]
            span = (key.ranges[end].low, key.ranges[end].high) if key else (typed - reach, typed + reach)
            yield end, QuizMistake(span, mistake.say, mistake.credit or Decimal(0))
