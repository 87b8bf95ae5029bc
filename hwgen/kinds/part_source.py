"""One part as its file describes it, for its kind to load."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from hwgen.expressions.expression import Expression
from hwgen.spec.fields import Fields, Model
from hwgen.spec.problem_source import ProblemSource
from hwgen.spec.source import Place
from hwgen.spec.text import Text


@dataclass(frozen=True)
class PartSource:
    name: str
    place: Place
    given: Fields
    problem: ProblemSource

    @property
    def owner(self) -> str:
        """What an error calls this part."""
        return f'part "{self.name}"'

    def fields(self, model: type[Model]) -> Model:
        """Give the fields that `model` declares, which have been checked already."""
        return model.model_construct(**{name: getattr(self.given, name) for name in model.model_fields})

    def expression(self, within: Place, formula: Any) -> Expression:
        return self.problem.expression((*self.place, *within), formula, self.owner)

    def text(self, within: Place, words: str, *, on_handout: bool = False) -> Text:
        return self.problem.text((*self.place, *within), words, self.owner, on_handout=on_handout)

    def refuse_later_parts(self, expression: Expression) -> None:
        self.problem.refuse_later(expression, self.name, self.problem.parts, "a part may use only the parts above it")
