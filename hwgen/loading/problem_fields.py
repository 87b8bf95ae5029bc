"""The fields of a problem file. Their descriptions feed the JSON Schema and the reference."""

from decimal import Decimal
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, WithJsonSchema, create_model

from hwgen.kinds.all_kinds import KINDS
from hwgen.spec.fields import Fields
from hwgen.spec.problem_fields import Formula, Formulas, OneOrMore, ValueFields, Words
from hwgen.spec.waivers import Concern, Reason

MOST_PARTS = 52
"""Their labels run from a to z, and then from aa to az."""

if TYPE_CHECKING:
    KindName = str
else:
    KindName = Literal[tuple(KINDS)]


class CommonFields(Fields):
    """Those that a part of any kind may have."""

    kind: KindName = Field(default="number", description="What the student types.")
    ask: Words = Field(description="The question. hwgen adds the precision and unit.")
    points: Annotated[Decimal, WithJsonSchema({"type": "number"})] = Field(
        default=Decimal(1),
        ge=0,
        le=10_000,
        decimal_places=4,
        description="Its worth; in a table or match, that of all the boxes.",
    )
    hint: Words = Field(default="", description="Help that comes with the question.")
    solution: Words = Field(default="", description="The worked solution.")
    waive: dict[Concern, Reason] = Field(default={}, description="What `check` should let pass here, with the reason.")


if TYPE_CHECKING:
    PartFields = CommonFields
else:
    # One model with the fields of every kind lets an error say which kind a misplaced field belongs to.
    PartFields = create_model(
        "PartFields",
        __base__=CommonFields,
        **{name: (f.annotation, f) for kind in KINDS.values() for name, f in kind.fields.model_fields.items()},
    )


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
    parts: dict[str, PartFields] = Field(min_length=1, max_length=MOST_PARTS, description="The questions, by name.")
    solution: Words = Field(default="", description="Opens the worked solution; a lab's R and Python go here.")
    waive: dict[Concern, Reason] = Field(default={}, description="What `check` should let pass, with the reason.")
