"""One student's version of one problem."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from hwgen.expressions.values import Value
from hwgen.spec.problem import Part, Problem
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key


@dataclass(frozen=True, eq=False)
class Variant:
    problem: Problem
    values: Mapping[str, Value]
    keys: dict[str, Key]
    orders: dict[str, tuple[str, ...]]
    """The names of each part's options, as this student sees them."""

    @cached_property
    def fair(self) -> FairValues:
        return FairValues(self.problem, self.values)

    @property
    def drawn(self) -> dict[str, Value]:
        return {name: self.values[name] for name, step in self.problem.steps.items() if step.drawn}

    def letters(self, part: Part, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(chr(ord("A") + i) for i, name in enumerate(self.orders[part.name]) if name in names)


def computed_values(problem: Problem, drawn: Mapping[str, Value]) -> dict[str, Value]:
    """Every value that follows from the drawn ones. Draws nothing."""
    values: dict[str, Value] = {"@files": problem.data}
    for name, step in problem.steps.items():
        values[name] = drawn[name] if step.drawn else step.expression(values)
    return values


def keys_of(fair: FairValues) -> dict[str, Key]:
    keys = {name: part.kind.key(part, fair) for name, part in fair.problem.parts.items()}
    for name, part in fair.problem.parts.items():
        if part.kind.is_computed:
            part.kind.check_key(keys[name], fair.problem.steps[name])
    return keys
