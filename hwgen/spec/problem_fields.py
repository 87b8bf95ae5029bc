"""The types of field that values and every kind of part share."""

from decimal import Decimal
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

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


class Alternatives(Fields):
    also: Formulas = Field(
        default=[], description="Other fair ways to get it. Each is accepted, but not what lies between."
    )


class Rounded(Alternatives):
    digits: int | None = Field(default=None, ge=1, le=14, description="Significant figures.")
    decimals: int | None = Field(default=None, ge=-9, le=14, description="Decimal places; -3 is the nearest thousand.")


class ValueFields(Rounded):
    formula: Formula = Field(alias="is", description="The expression. A value with no other field is just this.")

    short = "is"
