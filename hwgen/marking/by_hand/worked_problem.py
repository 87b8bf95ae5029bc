"""The graph of steps that a student follows. It has the values of the author's graph, but not always its formulas."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from hwgen.errors import HwgenError
from hwgen.expressions.expression import Expression
from hwgen.expressions.function import in_group
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Value
from hwgen.marking.by_hand.formulas import TextbookFormulas
from hwgen.marking.by_hand.links import Links
from hwgen.marking.by_hand.pilots import Pilots, expression_of
from hwgen.spec.problem import Part, Problem, Step
from hwgen.variants.draw import pilot_values
from hwgen.variants.methods import own_fits


class WorkedProblem:
    """`problem` is the author's, with each formula written out and linked to the earlier parts.

    Each figure that is read from a model becomes a step of its own, so that it is computed once.
    """

    def __init__(self, authored: Problem) -> None:
        self.authored, self.pilots = authored, Pilots(pilot_values(authored))
        self._formulas = TextbookFormulas(self.pilots, {name for name, step in authored.steps.items() if step.shown})
        self._first_use = _first_uses(authored)
        self._data = _data_steps(authored)
        self._figures: dict[Node, Step] = {}
        self._steps: dict[str, Step] = {}
        self._links: dict[int, Links] = {}
        self._is_complete = False
        self.right_fits = {name: f"right {name}" for name, step in authored.steps.items() if step.is_own_fit}
        """For each model that a student fits, a given step that holds the right one, whatever they do to theirs."""
        for name, copy in self.right_fits.items():
            self._steps[copy] = Step(copy, expression_of(Node("const", 0.0)), given=True)
            for values in self.pilots.values:
                values[copy] = values[name]
        fitted = {step.name for part in authored.parts if part in authored.steps for step in own_fits(authored, part)}
        self._own_fits = [Node("name", name) for name in self._data if name in fitted]
        # The data come first, since a formula that is written out may use a printed number that the author's did not.
        for name in sorted(authored.steps, key=lambda name: -1 if name in self._data else self._first_use[name]):
            self._steps[name] = self.rewritten(authored.steps[name])
        self._is_complete = True
        self.problem = replace(authored, steps=self._steps)

    def values_from(self, values: Mapping[str, Value]) -> dict[str, Value]:
        """Add the models' figures to a variant's values."""
        extended = {**values, **{copy: values[name] for name, copy in self.right_fits.items()}}
        for step in self._figures.values():
            extended[step.name] = _value_of(step, extended)
        return extended

    @lru_cache(maxsize=4096)  # noqa: B019  (a worked problem is itself cached)
    def is_distance(self, part: Part) -> bool:
        """Say whether a part is a difference that is never negative, such as a range or the area between two points.

        A student whose own numbers come out the wrong way round then takes the smaller from the larger.
        """
        formula = self.problem.steps[part.name].expression.node
        is_difference = formula.op == "-" and all(arg.op != "*" for arg in formula.args)
        return is_difference and all(type(x := pilot[part.name]) is float and x > 0 for pilot in self.pilots.values)

    def rewritten(self, step: Step) -> Step:
        """Give a step of the author's, or a mistaken form of one, as a student works it."""
        position, parts = self._first_use[step.name], self.authored.parts
        if step.given or step.shown or position == len(parts):
            return step
        if step.is_own_fit:
            return replace(step, roundings=())  # Replaying the working rounds its figures one by one.
        if position not in self._links:
            earlier = [name for name, part in parts.items() if part.number_count and self._first_use[name] < position]
            self._links[position] = Links(self.pilots, [self.authored.steps[name] for name in earlier])
        links = self._links[position]

        def worked(way: Expression, *, by_shortcut: bool = False) -> Expression:
            return way.with_node(self._with_figures(self._worked(way.node, links, by_shortcut), is_whole_step=True))

        if self._is_complete:  # A mistake is made in the usual method only.
            return replace(step, expression=worked(step.expression), also=())
        by_hand, shortcut = worked(step.expression), worked(step.expression, by_shortcut=True)
        also = tuple(map(worked, step.also))
        if shortcut.node != by_hand.node:
            also += (shortcut,)
        # A student may use their answer where the author does, and work the same quantity afresh inside a function.
        named, linked = self._parts_in(step.expression.node), self._parts_in(by_hand.node)
        if any(linked.count(part) > named.count(part) for part in named):
            also += (step.expression,)
        return replace(step, expression=by_hand, also=also)

    def _worked(self, node: Node, links: Links, by_shortcut: bool, parent: Node | None = None) -> Node:
        """Write a formula out, with the earlier parts in the places where their quantities stand."""
        if part := links.same(node, is_argument=parent is not None and in_group(parent, "Distributions")):
            return part
        if node.op == "const" or node.calls("fit", "frame"):
            return node
        if printed := self._printed_figure(node):
            return printed
        if not by_shortcut and (degrees := self._degrees_of_own_fit(node)):
            return degrees
        formula = node
        while longer := self._formulas.written_out(formula, by_shortcut=by_shortcut):
            formula = longer
        worked = replace(formula, args=tuple(self._worked(a, links, by_shortcut, formula) for a in formula.args))
        if not by_shortcut:
            others = (self._linked(way, links) for way in self._formulas.other_ways(node))
            worked = max((worked, *others), key=lambda way: len(set(self._parts_in(way))))
        is_printed = node.op == "name" and self.authored.steps[node.value].shown
        if not (is_printed or self._parts_in(worked)) and (converted := links.converted(node)):
            return converted
        is_picked_from = parent is not None and parent.op in ("index", "cell")
        return worked if is_picked_from or is_printed else links.with_entries(node, worked)

    def _linked(self, formula: Node, links: Links) -> Node:
        """Put the earlier parts in the places where their quantities stand, and write nothing out."""
        return formula.rewrite(lambda node: links.same(node, is_argument=False) or links.converted(node))

    def _parts_in(self, formula: Node) -> list[Node]:
        return [node for node in formula.walk() if node.op == "name" and node.value in self.authored.parts]

    def _printed_figure(self, node: Node) -> Node | None:
        """Find the number on the handout that gives this figure of a model, such as its sample size."""
        if not (in_group(node, "Models") and self.pilots.is_number(node) and self.pilots.varies(node)):
            return None
        printed = (Node("name", name) for name in self._data if self.authored.steps[name].shown)
        return next((number for number in printed if self.pilots.agree(number, node)), None)

    def _degrees_of_own_fit(self, node: Node) -> Node | None:
        """Find the model whose residual degrees of freedom an author has written as a difference, such as n - 3.

        A student who fits another model has other degrees of freedom.
        """
        degrees = (Node("call", "df_residual", (fit,)) for fit in self._own_fits if node.op == "-")
        return next((each for each in degrees if self.pilots.agree(each, node)), None)

    def _with_figures(self, node: Node, *, is_whole_step: bool = False) -> Node:
        """Put a step's name in the place of each call on a model."""
        if node.op == "if":  # Only the branch that is taken may be worked out.
            return node
        node = replace(node, args=tuple(map(self._with_figures, node.args)))
        if not in_group(node, "Models") or (is_whole_step and not self.pilots.is_number(node)):
            return node
        if node.calls("_design_row") and (right := self.right_fits.get(node.args[0].value)):
            node = replace(node, args=(Node("name", right), *node.args[1:]))  # No wrong model changes the point.
        if node not in self._figures and not self._is_complete:
            step = Step(f"figure {len(self._figures) + 1}", expression_of(node))
            self._figures[node] = self._steps[step.name] = step
            for values in self.pilots.values:
                values[step.name] = _value_of(step, values)
        return Node("name", self._figures[node].name) if node in self._figures else node


def _value_of(step: Step, values: Mapping[str, Value]) -> Value:
    try:
        return step.expression(values)
    except HwgenError:
        return math.nan  # No working that needs it has a result.


def _data_steps(problem: Problem) -> list[str]:
    """Name the given, printed and fitted steps that rest on no working by hand."""
    names: list[str] = []
    for name, step in problem.steps.items():
        if (step.given or step.shown or step.is_own_fit) and not step.is_part and set(step.inputs) <= set(names):
            names.append(name)
    return names


def _first_uses(problem: Problem) -> dict[str, int]:
    """Give each step the position of the first part that needs it. A step links only to the parts before that."""
    first = dict.fromkeys(problem.steps, len(problem.parts))
    for position, (name, part) in enumerate(problem.parts.items()):
        if name in problem.steps:
            for used in (name, *(other for mistake in part.mistakes for other in mistake.answer.names)):
                for other in (used, *problem.ancestors[used]):
                    first[other] = min(first[other], position)
    return first


worked_problem = lru_cache(maxsize=256)(WorkedProblem)
