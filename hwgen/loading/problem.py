"""A problem file to a checked `Problem`."""

from dataclasses import replace
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import Any

from hwgen.errors import HwgenError
from hwgen.expressions.exhibits import Printed
from hwgen.expressions.expression import Expression
from hwgen.expressions.syntax import Node, is_name
from hwgen.files.output import safe_name
from hwgen.loading.given_steps import as_printed, name_printed_pieces, style_of, with_fair_forms
from hwgen.loading.parts import part_entries
from hwgen.loading.problem_fields import ProblemFields
from hwgen.spec.fields import validated
from hwgen.spec.problem import Problem, Step
from hwgen.spec.problem_source import ProblemSource, ReadData
from hwgen.spec.source import Source
from hwgen.spec.waivers import waivers_in


def load_problem(name: str, file: Source, read_data: ReadData) -> Problem:
    """Load and check a problem.

    The same text and data give the same object again, so all that has been worked out for it survives a reload.
    """
    if isinstance(file.data, dict) and "problems" in file.data:
        raise file.error(("problems",), "this is a set, not a problem", "name one of its problems")
    earlier = _loaded_from(name, file.file, file.text, file.format_1)
    for problem, data in earlier[:]:
        if _is_unchanged(data, read_data):
            return problem
    data = {}
    fields = validated(file, ProblemFields)
    loader = _ProblemLoader(file, fields, lambda path: data.setdefault(path, read_data(path)))
    problem = loader.problem(name)
    earlier[:] = [(problem, data)]
    return problem


@lru_cache(maxsize=256)
def _loaded_from(name: str, file: str, text: str, format_1: bool) -> list[tuple[Problem, dict[str, bytes]]]:
    """Give the place that holds the problem last loaded from this text, if any, with the data that it read."""
    return []


def _is_unchanged(data: dict[str, bytes], read_data: ReadData) -> bool:
    try:
        return all(read_data(path) == content for path, content in data.items())
    except HwgenError:
        return False


class _ProblemLoader:
    def __init__(self, file: Source, fields: ProblemFields, read_data: ReadData) -> None:
        self.file, self.fields = file, fields
        self.source = ProblemSource(file, read_data, list(fields.values), [], self._for_print)
        self.entries = part_entries(fields, self.source)
        members = [member for entry in self.entries for member in entry.members]
        self.computed = [(kind, part) for kind, part in members if kind.is_computed]
        self.source.parts += (part.name for _, part in members)
        self.source.names += (part.name for _, part in self.computed)
        self.steps: dict[str, Step] = {}

    def problem(self, name: str) -> Problem:
        fields, source = self.fields, self.source
        steps = [self._value(value) for value in fields.values]
        steps += [kind.step(part) for kind, part in self.computed]
        for step in _ordered({step.name: step for step in steps}).values():
            has_style = step.roundings or step.is_part
            self.steps[step.name] = (
                step if has_style else replace(step, style=style_of(step.expression.node, self.steps))
            )
        text = source.text(("text",), fields.text, "text", on_handout=True)
        parts = {part.name: part for entry in self.entries for part in entry.parts()}
        files = {file: self._file(file, formula) for file, formula in fields.files.items()}
        requirements = [source.expression(("require", i), f, "requirement") for i, f in enumerate(fields.require)]
        original = {value: self._original(value, formula) for value, formula in fields.original.items()}
        solution = source.text(("solution",), fields.solution, "solution")
        graph = _ordered(name_printed_pieces(self.steps, source.printed))
        return Problem(
            name=name,
            title=fields.title,
            topics=tuple(fields.topics),
            steps=with_fair_forms(graph, source.printed, files.values()),
            requirements=tuple(requirements),
            original=original,
            files={file: self._for_print(expression) for file, expression in files.items()},
            text=text,
            parts=parts,
            solution=solution,
            data=source.data,
            where=self.file.where(("title",)),
            waivers=waivers_in(self.file),
        )

    def _for_print(self, expression: Expression) -> Expression:
        return expression.with_node(as_printed(expression.node, self.steps))

    def _value(self, name: str) -> Step:
        place, fields, owner, source = ("values", name), self.fields.values[name], f'value "{name}"', self.source
        if not is_name(name):
            raise self.file.error(place, f'"{name}" can\'t be a name', "use letters, digits and _, a letter first")
        if name in self.fields.parts:
            raise self.file.error(("parts", name), f'"{name}" names both a value and a part', "rename one")
        is_mapping = isinstance(self.file.data["values"][name], dict)
        expression = source.expression((*place, "is") if is_mapping else place, fields.formula, owner, draws=True)
        source.refuse_later(expression, name, list(self.fields.values), "move it above")
        also = tuple(source.expression((*place, "also", i), way, owner) for i, way in enumerate(fields.also))
        step, precision = Step(name, expression, also), source.precision(place, fields)
        return replace(step, style=Printed(None, precision), roundings=(precision,)) if precision else step

    def _file(self, name: str, formula: Any) -> Expression:
        if safe_name(name) != name or not name.endswith(".csv"):
            raise self.file.error(("files", name), f'"{name}" can\'t name a file', "use a plain name such as data.csv")
        return self.source.expression(("files", name), formula, f'file "{name}"')

    def _original(self, name: str, formula: Any) -> Expression:
        place = ("original", name)
        named = Expression(name, Node("name", name), lambda *span: self.file.where(place), "original")
        named.require_names(self.fields.values)
        expression = self.source.expression(place, formula, f'original "{name}"')
        self.source.refuse_later(expression, name, list(self.steps), "use only values above this one")
        return expression


def _ordered(steps: dict[str, Step]) -> dict[str, Step]:
    """Put the steps in the file's order, except that a step waits for those that it uses."""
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
