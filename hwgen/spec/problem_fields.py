"""The fields of a problem file. Their descriptions feed the JSON Schema and the reference."""

from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from hwgen.reading.answer import Form as Kind
from hwgen.spec.fields import Fields


def _formula(given: Any) -> Any:
    if isinstance(given, dict):
        raise ValueError('expected an expression; if it holds ": ", put it in single quotes')
    return given


Formula = Annotated[Any, BeforeValidator(_formula), WithJsonSchema({"type": ["string", "number", "boolean", "array"]})]
"""An expression, or a YAML list of them."""
Words = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]
OneOrMore = BeforeValidator(lambda given: given if isinstance(given, list) else [given])
Formulas = Annotated[list[Formula], OneOrMore, WithJsonSchema({"type": ["array", "string", "number"]})]
Share = Annotated[Decimal, Field(ge=0, le=1, decimal_places=6), WithJsonSchema({"type": "number"})]


class Rounded(Fields):
    digits: int | None = Field(default=None, ge=1, le=14, description="Significant figures.")
    decimals: int | None = Field(default=None, ge=-9, le=14, description="Decimal places; -3 is the nearest thousand.")
    also: Formulas = Field(default=[], description="Other fair ways to get it. The accepted range spans them all.")


class ValueFields(Rounded):
    formula: Formula = Field(alias="is", description="The expression. A value with no other field is just this.")

    short = "is"


class ToleranceFields(Fields):
    abs: float = Field(default=0, ge=0, lt=1e100, description="Accept this far either side of the exact answer.")
    rel: float = Field(default=0, ge=0, le=1, description="Accept this share of the exact answer either side.")


class Computed(Fields):
    answer: Formula = Field(default=None, description="The expression; for an interval, a pair.")
    center: Formula = Field(default=None, description="An interval's middle.")
    margin: Formula = Field(default=None, description="Half an interval's width.")


class MistakeFields(Computed):
    say: Words = Field(description="What the student is told.")
    credit: Share | None = Field(default=None, description="The share of the points that this mistake still earns.")


class OptionFields(Fields):
    text: Words = Field(description="What the student reads.")
    when: Formula = Field(default="false", description="When this option is right; never, if left out.")
    say: Words = Field(default="", description="What a student who gets this option wrong is told.")

    short = "text"


class PartFields(Rounded, Computed):
    kind: Kind = Field(default="number", description="What the student types.")
    ask: Words = Field(description="The question. hwgen adds the precision and unit.")
    unit: Words = Field(default="", description='Printed beside the box. With "percent" or "%", 87% is read as 87.')
    points: Annotated[Decimal, WithJsonSchema({"type": "number"})] = Field(
        default=Decimal(1), ge=0, le=10_000, decimal_places=4, description="Its worth."
    )
    tolerance: ToleranceFields | None = Field(default=None, description="Replaces the derived range; seldom needed.")
    mistakes: list[MistakeFields] = Field(default=[], max_length=50, description="Wrong workings to recognise.")
    options: dict[str, OptionFields] = Field(default={}, max_length=26, description="A choice's options, by name.")
    shuffle: bool = Field(default=True, description="Whether each student gets the options in their own order.")
    rubric: Words = Field(default="", description="How a person should mark a text part.")
    solution: Words = Field(default="", description="The worked solution.")


class ProblemFields(Fields):
    format: Annotated[Literal["1"], WithJsonSchema({"const": 1})] = Field(
        default="1", description="The format's version."
    )
    title: Words = Field(description="The heading.")
    topics: Annotated[list[str], OneOrMore] = Field(default=[], description="For `hwgen list`.")
    values: dict[str, ValueFields] = Field(
        default={}, max_length=200, description="Drawn and computed values, by name."
    )
    require: Formulas = Field(default=[], description="Conditions; a student's numbers are drawn again until all hold.")
    original: dict[str, Formula] = Field(default={}, description="Values that replace the draws under `--original`.")
    files: dict[str, Formula] = Field(default={}, max_length=20, description="Tables handed out as CSV, by file name.")
    text: Words = Field(default="", description="The story: Markdown with maths and `{{ }}`.")
    parts: dict[str, PartFields] = Field(min_length=1, max_length=52, description="The questions, by name.")
    solution: Words = Field(default="", description="Opens the worked solution; a lab's R and Python go here.")
