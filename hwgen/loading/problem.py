"""A problem file to a checked `Problem`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from hwgen.errors import HwgenError
from hwgen.expressions.exhibits import Printed
from hwgen.expressions.expression import Expression
from hwgen.expressions.library.data import read_frame
from hwgen.expressions.precision import Precision
from hwgen.expressions.syntax import Node, is_name
from hwgen.expressions.values import Frame
from hwgen.files.output import safe_name
from hwgen.loading.given_steps import as_printed, name_printed_pieces, style_of, with_fair_forms
from hwgen.spec.fields import validated
from hwgen.spec.kinds import KINDS
from hwgen.spec.problem import Mistake, Option, Part, Problem, Step, Tolerance
from hwgen.spec.problem_fields import Computed, PartFields, ProblemFields, Rounded
from hwgen.spec.source import Place, Source
from hwgen.spec.text import Text, parse_text

ReadData = Callable[[str], bytes]
"""Gives the content of a file that a problem names in `csv()`."""

_ALWAYS = {"kind", "ask", "points", "solution"}


def load_problem(name: str, source: Source, read_data: ReadData) -> Problem:
    if isinstance(source.data, dict) and "problems" in source.data:
        raise source.error(("problems",), "this is a set, not a problem", "name one of its problems")
    return _Loader(source, validated(source, ProblemFields), read_data).problem(name)


class _Loader:
    def __init__(self, source: Source, fields: ProblemFields, read_data: ReadData) -> None:
        self.source, self.fields, self.read_data = source, fields, read_data
        self.data: dict[str, Frame] = {}
        self.names = [*fields.values, *(name for name, part in fields.parts.items() if part.kind != "text")]
        self.steps: dict[str, Step] = {}
        self.printed: list[Expression] = []

    def problem(self, name: str) -> Problem:
        fields = self.fields
        steps = [self._value(value) for value in fields.values]
        steps += [self._answer(part, fields.parts[part]) for part in fields.parts if part in self.names]
        for step in self._ordered({step.name: step for step in steps}).values():
            own = step.roundings or step.is_part
            self.steps[step.name] = step if own else replace(step, style=style_of(step.expression.node, self.steps))
        text = self._text(("text",), fields.text, "text", printed=True)
        parts = {part: self._part(part, given) for part, given in fields.parts.items()}
        files = {file: self._file(file, formula) for file, formula in fields.files.items()}
        requirements = [self._expression(("require", i), f, "requirement") for i, f in enumerate(fields.require)]
        original = {value: self._original(value, formula) for value, formula in fields.original.items()}
        solution = self._text(("solution",), fields.solution, "solution")
        graph = self._ordered(name_printed_pieces(self.steps, self.printed))
        return Problem(
            name=name,
            title=fields.title,
            topics=tuple(fields.topics),
            steps=with_fair_forms(graph, self.printed, files.values()),
            requirements=tuple(requirements),
            original=original,
            files={file: self._for_print(expression) for file, expression in files.items()},
            text=text,
            parts=parts,
            solution=solution,
            data=self.data,
            where=self.source.where(("title",)),
        )

    def _written(self, place: Place, formula: Any, quotes_are_text: bool) -> str:
        """A YAML list stands for the list expression."""
        if isinstance(formula, list):
            return f"[{', '.join(self._item((*place, i), item, quotes_are_text) for i, item in enumerate(formula))}]"
        if not isinstance(formula, str):
            raise self.source.error(place, "expected an expression", 'if it holds ": ", put it in single quotes')
        return formula

    def _item(self, place: Place, item: Any, quotes_are_text: bool) -> str:
        if quotes_are_text and self.source.is_quoted(place):
            return '"' + str(item).replace('"', '\\"') + '"'
        return self._written(place, item, quotes_are_text)

    def _expression(self, place: Place, formula: Any, owner: str, *, draws: bool = False) -> Expression:
        written = self._written(place, formula, quotes_are_text=place[0] != "parts")
        expression = Expression.parse(written, self.source.locator(place, written), owner)
        if exhibit := expression.call_of("In text", "Plots"):
            raise expression.error(f"{exhibit.value}() works only in text", "put it between {{ }}", exhibit)
        return self._checked(expression, draws=draws)

    def _checked(self, expression: Expression, *, draws: bool = False) -> Expression:
        expression.require_names(self.names)
        if not draws and (draw := expression.call_of("Draws")):
            raise expression.error("a draw can't be made here", "give it a name under values:", draw)
        for node in expression.node.walk():
            if node.calls("csv"):
                self._load_data(expression, node)
        return expression

    def _load_data(self, expression: Expression, call: Node) -> None:
        file = call.args[0].value
        if call.args[0].op != "const" or not isinstance(file, str):
            raise expression.error("csv() needs a file's name in quotes", 'write csv("data.csv")', call)
        if file not in self.data:
            try:
                content = self.read_data(file)
            except HwgenError as error:
                raise expression.error(f'"{file}" {error.cause}', error.mend, call.args[0]) from None
            self.data[file] = read_frame(file, content)

    def _each(self, place: Place, formulas: Iterable[Any], owner: str) -> tuple[Expression, ...]:
        return tuple(self._expression((*place, i), formula, owner) for i, formula in enumerate(formulas))

    def _for_print(self, expression: Expression) -> Expression:
        return expression.with_node(as_printed(expression.node, self.steps))

    def _text(self, place: Place, words: str, owner: str, *, printed: bool = False) -> Text:
        text = parse_text(words, self.source.locator(place, words), owner)
        slots = [self._checked(slot.expression) for slot in text.slots()]
        if printed:
            self.printed += slots
        return text.map(self._for_print)

    def _precision(self, place: Place, fields: Rounded) -> Precision | None:
        if fields.digits is not None and fields.decimals is not None:
            raise self.source.error((*place, "decimals"), "digits and decimals are both given", "keep one")
        return None if fields.digits is None and fields.decimals is None else Precision(fields.digits, fields.decimals)

    def _value(self, name: str) -> Step:
        place, fields, owner = ("values", name), self.fields.values[name], f'value "{name}"'
        if not is_name(name):
            raise self.source.error(place, f'"{name}" can\'t be a name', "use letters, digits and _, a letter first")
        if name in self.fields.parts:
            raise self.source.error(("parts", name), f'"{name}" names both a value and a part', "rename one")
        full = isinstance(self.source.data["values"][name], dict)
        expression = self._expression((*place, "is") if full else place, fields.formula, owner, draws=True)
        self._refuse_later(expression, name, list(self.fields.values), "move it above")
        step = Step(name, expression, self._each((*place, "also"), fields.also, owner))
        precision = self._precision(place, fields)
        return replace(step, style=Printed(None, precision), roundings=(precision,)) if precision else step

    def _refuse_later(self, expression: Expression, name: str, order: list[str], mend: str) -> None:
        later = order[order.index(name) :]
        for node in expression.node.walk():
            if node.op == "name" and node.value in later:
                cause = "it uses itself" if node.value == name else f'"{node.value}" comes later in the file'
                raise expression.error(cause, "use another name" if node.value == name else mend, node)

    def _answer(self, name: str, fields: PartFields) -> Step:
        place, owner, kind = ("parts", name), f'part "{name}"', KINDS[fields.kind]
        self._check_fields(name, fields)
        expression = self._choice(name, fields) if kind.shape == "options" else self._computed(place, fields, owner)
        self._refuse_later(expression, name, list(self.fields.parts), "a part may use only the parts above it")
        if kind.shape == "options":
            return Step(name, expression, is_part=True)
        precision = self._precision(place, fields) or kind.precision
        also = self._each((*place, "also"), fields.also, owner)
        return Step(name, expression, also, Printed(None, precision, kind.bounded), (precision,), is_part=True)

    def _check_fields(self, name: str, fields: PartFields) -> None:
        kind = KINDS[fields.kind]
        for field in sorted(fields.model_fields_set - _ALWAYS - {*kind.fields}):
            takers = " or ".join(other.name for other in KINDS.values() if field in other.fields)
            cause = f'part "{name}": kind {kind.name} has no "{field}"'
            raise self.source.error(("parts", name, field), cause, f"remove it, or set kind to {takers}")

    def _computed(self, place: Place, fields: Computed, owner: str) -> Expression:
        given = (fields.answer is not None, fields.center is not None, fields.margin is not None)
        if given == (True, False, False):
            return self._expression((*place, "answer"), fields.answer, owner)
        if given != (False, True, True):
            raise self.source.error(
                place, f"{owner} needs one answer", "give answer, or an interval's center and margin"
            )
        center = self._expression((*place, "center"), fields.center, owner)
        ends = (center.node, self._expression((*place, "margin"), fields.margin, owner).node)
        return center.with_node(Node("call", "_around", ends))

    def _choice(self, name: str, fields: PartFields) -> Expression:
        place, owner = ("parts", name, "options"), f'part "{name}"'
        if len(fields.options) < 2:
            raise self.source.error(place, f"{owner} needs two options or more", "list them under options:")
        whens = [self._expression((*place, key, "when"), option.when, owner) for key, option in fields.options.items()]
        for when in whens:
            self._refuse_later(when, name, list(self.fields.parts), "a part may use only the parts above it")
        function = "_one_chosen" if KINDS[fields.kind].single else "_all_chosen"
        args = (Node("const", tuple(fields.options)), Node("list", args=tuple(when.node for when in whens)))
        return Expression("options", Node("call", function, args), lambda *span: self.source.where(place), owner)

    def _part(self, name: str, fields: PartFields) -> Part:
        place, owner, kind = ("parts", name), f'part "{name}"', KINDS[fields.kind]
        self._check_fields(name, fields)
        mistakes = tuple(
            Mistake(
                self._computed((*place, "mistakes", i), mistake, f"{owner}, mistake {i + 1}"),
                self._text((*place, "mistakes", i, "say"), mistake.say, owner),
                mistake.credit,
            )
            for i, mistake in enumerate(fields.mistakes)
        )
        options = {
            key: Option(
                self._text((*place, "options", key, "text"), option.text, owner, printed=True),
                self._text((*place, "options", key, "say"), option.say, owner),
            )
            for key, option in fields.options.items()
        }
        return Part(
            name=name,
            kind=kind,
            ask=self._text((*place, "ask"), fields.ask, owner, printed=True),
            precision=self._precision(place, fields) or kind.precision,
            unit=" ".join(fields.unit.split()),
            points=fields.points,
            tolerance=Tolerance(fields.tolerance.abs, fields.tolerance.rel) if fields.tolerance else None,
            mistakes=mistakes,
            options=options,
            shuffle=fields.shuffle,
            rubric=self._text((*place, "rubric"), fields.rubric, owner),
            solution=self._text((*place, "solution"), fields.solution, owner),
            where=self.source.where(place),
        )

    def _file(self, name: str, formula: Any) -> Expression:
        if safe_name(name) != name or not name.endswith(".csv"):
            raise self.source.error(
                ("files", name), f'"{name}" can\'t name a file', "use a plain name such as data.csv"
            )
        return self._expression(("files", name), formula, f'file "{name}"')

    def _original(self, name: str, formula: Any) -> Expression:
        place = ("original", name)
        Expression(name, Node("name", name), lambda *span: self.source.where(place), "original").require_names(
            self.fields.values
        )
        expression = self._expression(place, formula, f'original "{name}"')
        order = list(self.steps)
        self._refuse_later(expression, name, order, "use only values above this one")
        return expression

    @staticmethod
    def _ordered(steps: dict[str, Step]) -> dict[str, Step]:
        """In the file's order, except that a step waits for those that it uses."""
        try:
            TopologicalSorter({name: step.inputs for name, step in steps.items()}).prepare()
        except CycleError as error:
            circle = error.args[1]
            cause = f"these use each other in a circle: {', '.join(circle[:-1])}"
            raise steps[circle[0]].expression.error(cause, "compute one without the others") from None
        ordered: dict[str, Step] = {}

        def place(name: str) -> None:
            if name not in ordered:
                for other in steps[name].inputs:
                    place(other)
                ordered[name] = steps[name]

        for name in steps:
            place(name)
        return ordered
