"""What a piece of a formula comes to on the pilot variants, which shows what sort of quantity it is."""

from collections.abc import Callable, Sequence

import numpy as np

from hwgen.errors import HwgenError
from hwgen.expressions.expression import Expression
from hwgen.expressions.syntax import Node, in_text
from hwgen.expressions.values import Value, bare

_COMPARED = 6
"""Two different quantities all but never agree on this many variants, even small whole numbers."""
_FLOAT_ERROR = 1e-9
"""Two ways to compute one quantity differ by less than this share of it."""


def expression_of(node: Node) -> Expression:
    """Make a formula that no author wrote, and that no message will point at."""
    return Expression("", node, in_text(""))


class Pilots:
    def __init__(self, values: Sequence[dict[str, Value]]) -> None:
        self.values = [dict(each) for each in values]
        self._results: dict[Node, list[Value]] = {}

    def results(self, node: Node) -> list[Value]:
        """Evaluate a formula on the first few pilots. The list is empty if it fails on any."""
        if node not in self._results:
            try:
                self._results[node] = list(map(expression_of(node), self.values[:_COMPARED]))
            except HwgenError:
                self._results[node] = []
        return self._results[node]

    def always(self, node: Node, test: Callable[[Value], object]) -> bool:
        return bool(self.results(node)) and all(map(test, self.results(node)))

    def agree(self, node: Node, other: Node) -> bool:
        """Say whether two formulas are the same quantity."""
        mine, theirs = self.results(node), self.results(other)
        return bool(mine and theirs) and all(map(same_numbers, mine, theirs, strict=False))

    def varies(self, node: Node) -> bool:
        results = self.results(node)
        return not all(same_numbers(results[0], result) for result in results[1:])

    def is_number(self, node: Node) -> bool:
        return self.always(node, lambda value: type(value) is float)

    def is_vector(self, node: Node) -> bool:
        return self.always(node, lambda value: _are_numbers(value) and bare(value).ndim == 1)

    def is_array(self, node: Node) -> bool:
        """Say whether it is a vector or a matrix of numbers."""
        return self.always(node, _are_numbers)

    def is_count(self, node: Node) -> bool:
        return self.always(node, lambda value: type(value) is float and value.is_integer() and value > 0)

    def is_proportion(self, node: Node) -> bool:
        return self.always(node, lambda value: type(value) is float and 0 < value < 1)


def _are_numbers(value: Value) -> bool:
    return isinstance(bare(value), np.ndarray) and bare(value).dtype.kind == "f"


def same_numbers(a: Value, b: Value) -> bool:
    if type(a) is float and type(b) is float:
        return abs(a - b) <= _FLOAT_ERROR * abs(b)
    if not (_are_numbers(a) and _are_numbers(b)) or bare(a).shape != bare(b).shape:
        return False
    return bool(np.abs(bare(a) - bare(b)).max(initial=0) <= _FLOAT_ERROR * np.abs(bare(b)).max(initial=0))
