"""One student's version of one problem."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from hwgen.expressions.values import Value
from hwgen.spec.problem import Part, Problem
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key, key_of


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

    def exact(self, part: Part) -> object:
        """The answer for JSON: a number, a pair, an option's name, a list of names, or None."""
        key = self.keys[part.name]
        found: tuple[object, ...] = key.selections[0] if key.selections else key.exact
        if part.kind.exact:
            return round(key.exact[0])
        return found[0] if part.kind.single or part.kind.ends == 1 else list(found) if key != Key() else None

    def typed_key(self, part: Part, mark: str = ".") -> str:
        """The key as a student would type it."""
        key = self.keys[part.name]
        if key.selections:
            return ", ".join(self.letters(part, key.selections[0])) or "none"
        return typed_numbers(part, key.exact, mark)


def typed_numbers(part: Part, numbers: tuple[float, ...], mark: str = ".") -> str:
    texts = [part.precision.text(x) for x in numbers]
    if part.kind.bounded and numbers[0] < 0.001 and not float(texts[0]):
        texts = ["<0.001"]
    texts = [text.replace(".", mark) for text in texts]
    return f"({(', ' if mark == '.' else '; ').join(texts)})" if len(texts) > 1 else "".join(texts)


def computed_values(problem: Problem, drawn: Mapping[str, Value]) -> dict[str, Value]:
    """Every value that follows from the drawn ones. Draws nothing."""
    values: dict[str, Value] = {"@files": problem.data}
    for name, step in problem.steps.items():
        values[name] = drawn[name] if step.drawn else step.expression(values)
    return values


def keys_of(fair: FairValues) -> dict[str, Key]:
    keys = {name: key_of(part, fair) for name, part in fair.problem.parts.items()}
    for name, part in fair.problem.parts.items():
        expression = part.kind.ends and fair.problem.steps[name].expression
        if expression and part.kind.exact and abs((x := keys[name].exact[0]) - round(x)) > 1e-6:
            raise expression.error(f"the answer, {x:g}, is not a whole number", "round it, or use kind: number")
        if expression and part.kind.bounded and not 0 <= (x := keys[name].exact[0]) <= 1:
            raise expression.error(f"the answer, {x:g}, is not a probability", "mend it, or use kind: number")
    return keys
