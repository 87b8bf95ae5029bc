"""A matching exercise: several rows, each a choice from one lettered list of options."""

from dataclasses import replace

from pydantic import Field

from hwgen.errors import suggest
from hwgen.expressions.expression import Expression
from hwgen.expressions.syntax import Node
from hwgen.kinds.choice import ChoiceFields, ChoiceKind
from hwgen.kinds.interface.group_kind import GroupKind
from hwgen.kinds.interface.kind import Kind
from hwgen.kinds.interface.part_source import PartSource
from hwgen.spec.fields import Fields
from hwgen.spec.problem import Layout, Part, Step
from hwgen.spec.problem_fields import Formula, Words
from hwgen.spec.prose.text import Text


class RowFields(Fields):
    text: Words = Field(description="What the student reads.")
    answer: Formula = Field(description="The name of the right option, or an expression that gives it in quotes.")
    say: Words = Field(default="", description="What a student who gets this row wrong is told.")
    solution: Words = Field(default="", description="This row's worked solution.")


class MatchFields(ChoiceFields):
    rows: dict[str, RowFields] = Field(default={}, description="What a match part pairs with its options, by name.")


class MatchKind(GroupKind):
    name = "match"
    fields = MatchFields

    def members(self, source: PartSource) -> list[tuple[Kind, PartSource]]:
        fields, file = source.fields(MatchFields), source.problem.file
        if len(fields.options) < 2 or not fields.rows:
            cause = f"{source.owner} needs two options or more, and a row or more"
            raise file.error(source.place, cause, "list them under options: and rows:")
        for name, option in fields.options.items():
            if "when" in option.model_fields_set:
                cause = f'{source.owner}: the options of a match have no "when"'
                raise file.error((*source.place, "options", name, "when"), cause, "give each row an answer instead")
        return [(_ROW, source.member("rows", name, row)) for name, row in fields.rows.items()]

    def laid_out(self, source: PartSource) -> tuple[Layout, dict[str, Text]]:
        rows = source.fields(MatchFields).rows
        asks = {name: source.text(("rows", name, "text"), row.text, on_handout=True) for name, row in rows.items()}
        return Layout(), asks


class _RowKind(ChoiceKind):
    """One row: a choice whose options are those of its group."""

    def step(self, source: PartSource) -> Step:
        names, answer = tuple(_group(source).fields(MatchFields).options), _right_option(source)
        is_right = (Node("compare", ("==",), (answer.node, Node("const", name))) for name in names)
        call = Node("call", "_one_chosen", (Node("const", names), Node("list", args=tuple(is_right))))
        return Step(source.name, answer.with_node(call), is_part=True)

    def completed(self, part: Part, source: PartSource) -> Part:
        part, say = super().completed(part, _group(source)), source.text(("say",), source.fields(RowFields).say)
        options = {name: replace(option, say=say or option.say) for name, option in part.options.items()}
        return replace(part, options=options)


_ROW = _RowKind()


def _group(row: PartSource) -> PartSource:
    assert row.group
    return row.group


def _right_option(row: PartSource) -> Expression:
    """Load a row's answer, which is either the bare name of an option or an expression."""
    answer, options = row.fields(RowFields).answer, _group(row).fields(MatchFields).options
    file, place = row.problem.file, (*row.place, "answer")
    if isinstance(answer, str) and answer in options:
        return Expression(answer, Node("const", answer), file.locator(place, answer), row.owner)
    if isinstance(answer, str) and answer.isidentifier() and answer not in row.problem.names:
        raise file.error(place, f'{row.owner}: no option named "{answer}"', suggest(answer, options))
    expression = row.expression(("answer",), answer)
    row.refuse_later_parts(expression)
    return expression
