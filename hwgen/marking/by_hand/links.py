"""Finding an earlier part's answer inside a later formula, where the author reached the same quantity another way."""

from collections.abc import Iterator, Sequence

import numpy as np

from hwgen.expressions.mistake_rules.rule import filled
from hwgen.expressions.precision import NATURAL
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Value, bare
from hwgen.marking.by_hand.pilots import Pilots, same_numbers
from hwgen.spec.problem import Step

_CONVERSIONS = ("x^2", "sqrt(x)", "x / 100", "x * 100")
"""What a student does to an answer without a thought: between a variance and its root, or a percent and a share."""


class Links:
    """The links to the parts that come before some step."""

    def __init__(self, pilots: Pilots, earlier: Sequence[Step]) -> None:
        self.pilots = pilots
        self._formulas = {Node("name", step.name): step.expression.node for step in reversed(earlier)}
        self._answers = [(part, pilots.results(part)) for part in self._formulas]
        self._telling = [part for part in self._formulas if self._no_accident(part)]
        forms = (filled(form, {"x": part}) for part in self._telling for form in _CONVERSIONS)
        self._conversions = [(form, pilots.results(form)) for form in forms]

    def same(self, node: Node, *, is_argument: bool) -> Node | None:
        """Find the part that asks for this very quantity.

        A constant counts only as the argument of a distribution, where it is a number of degrees of freedom.
        """
        # An absolute value stays, although the pilots may all be positive: a student's own answer need not be.
        if node.calls("abs") or (node.op == "const" and not is_argument):
            return None
        if node in self._formulas:
            return node
        for part in self._agreeing(node, self._answers):
            if part not in node.walk() and (is_argument or part in self._telling or node == self._formulas[part]):
                return part
        return None

    def converted(self, node: Node) -> Node | None:
        """Find the part that gives this quantity in another form."""
        return next(self._agreeing(node, self._conversions), None)

    def _agreeing(self, node: Node, others: list[tuple[Node, list[Value]]]) -> Iterator[Node]:
        mine = self.pilots.results(node) if others else []
        for other, theirs in others:
            if mine and theirs and all(map(same_numbers, mine, theirs, strict=False)):
                yield other

    def with_entries(self, node: Node, worked: Node) -> Node:
        """Put into a vector or a matrix, as `worked` computes it, each earlier answer that is one of its entries."""
        if not self._telling or not self.pilots.is_array(node):
            return worked
        vectors = [bare(vector).ravel() for vector in self.pilots.results(node)]
        for part in self._telling:
            if not (self.pilots.is_number(part) and vectors[0].size):
                continue
            answers = self.pilots.results(part)
            at = int(np.abs(vectors[0] - answers[0]).argmin())
            if all(at < len(v) and same_numbers(float(v[at]), x) for v, x in zip(vectors, answers, strict=True)):
                worked = Node("call", "_with_entry", (worked, Node("const", float(at)), part))
        return worked

    def _no_accident(self, part: Node) -> bool:
        """Say whether to equal this answer means anything: a short number that never varies may be there by chance."""
        is_long = self.pilots.always(part, lambda x: type(x) is float and not same_numbers(NATURAL.round(x), x))
        return is_long or self.pilots.varies(part)
