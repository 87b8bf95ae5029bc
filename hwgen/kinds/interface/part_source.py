"""One part as its file describes it, for its kind to load."""

import re
from dataclasses import dataclass
from typing import Any

from hwgen.expressions.expression import Expression
from hwgen.spec.fields import Fields
from hwgen.spec.problem import Phrase
from hwgen.spec.problem_source import ProblemSource
from hwgen.spec.prose.text import Text
from hwgen.spec.source import Place

_VALUE = re.compile(r"\{\{(.*?)\}\}", re.S)


@dataclass(frozen=True)
class PartSource:
    name: str
    place: Place
    given: Fields
    problem: ProblemSource
    group: PartSource | None = None
    """The table or match of which this is a box or a row."""

    @property
    def owner(self) -> str:
        """What an error calls this part."""
        return f'part "{self.name}"'

    def fields[Model: Fields](self, model: type[Model]) -> Model:
        """Give the fields that `model` declares, which have been checked already."""
        return model.model_construct(**{name: value for name, value in self.given if name in model.model_fields})

    def member(self, field: str, name: str, given: Fields) -> PartSource:
        """Give the source of one of this group's members, which are listed under `field`."""
        return PartSource(name, (*self.place, field, name), given, self.problem, self)

    def expression(self, within: Place, formula: Any) -> Expression:
        return self.problem.expression((*self.place, *within), formula, self.owner)

    def text(self, within: Place, words: str, *, on_handout: bool = False) -> Text:
        return self.problem.text((*self.place, *within), words, self.owner, on_handout=on_handout)

    def phrase(self, within: Place, words: str) -> Phrase:
        """Load a few words for the handout that are neither Markdown nor maths, but may hold values."""
        pieces = enumerate(_VALUE.split(words.strip()))
        return tuple(self.text(within, f"{{{{{p}}}}}", on_handout=True) if i % 2 else p for i, p in pieces if p)

    def formulas_in(self, within: Place, words: str) -> list[str | Expression]:
        """Split words into plain stretches and the formulas between `{{ }}`, for use in this part's answer."""
        pieces: list[str | Expression] = []
        for i, piece in enumerate(_VALUE.split(words)):
            if i % 2:
                pieces.append(formula := self.expression(within, piece.strip()))
                self.refuse_later_parts(formula)
            else:
                pieces.append(piece)
        return pieces

    def refuse_later_parts(self, expression: Expression) -> None:
        self.problem.refuse_later(expression, self.name, self.problem.parts, "a part may use only the parts above it")
