"""Finding quickly what a part comes to once some steps of its working are changed."""

import math
from collections.abc import Container, Mapping

from hwgen.errors import HwgenError
from hwgen.expressions.values import Value
from hwgen.spec.problem import Part, Problem, Step
from hwgen.variants.methods import steps_behind
from hwgen.variants.ranges import ends_of


class Reworking:
    """The lines of a part's working that have to be done again once some steps are swapped."""

    def __init__(self, problem: Problem, part: Part, swaps: Mapping[str, Step], computed: Container[str]) -> None:
        """Only the steps named in `computed` are ever worked again."""
        self.part, self.lines = part, list[Step]()
        moved = set(swaps)
        for step in steps_behind(problem, part.name):
            if step.name in computed and (step.name in moved or not moved.isdisjoint(step.expression.names)):
                moved.add(step.name)
                self.lines.append(swaps.get(step.name, step))

    def ends(self, held: Mapping[str, Value]) -> tuple[float, ...] | None:
        """Work the lines from the values held. Gives None if they lead nowhere, or never reach the part.

        This runs hundreds of times for one answer, so the caller runs them all `strictly` at once.
        """
        if not self.lines:
            return None
        values = dict(held)
        try:
            for step in self.lines:
                values[step.name] = step.expression.run(values)
            ends = ends_of(self.part, self.lines[-1], values[self.part.name])
        except HwgenError, ArithmeticError, ValueError, TypeError, IndexError:
            return None
        return ends if math.isfinite(ends[0]) else None
