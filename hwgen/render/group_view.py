"""A table with boxes, or a matching exercise, as page templates see it."""

from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from hwgen.marking.mark import points_text
from hwgen.spec.problem import PartGroup, total_points
from hwgen.spec.prose.text import Text
lazy from hwgen.render.view import PartView


@dataclass(frozen=True)
class CellView:
    heading: Markup
    """That of its column."""
    text: Markup
    part: PartView | None
    """The part whose box stands here, if one does."""
    spoken: str = ""
    """Its text in plain characters if it has maths, which would leave a heading nameless to some screen readers."""


@dataclass(frozen=True)
class GroupView:
    group: PartGroup
    parts: tuple[PartView, ...]

    @property
    def label(self) -> str:
        """Its first and last labels: 2c–2e."""
        return "–".join(dict.fromkeys((self.parts[0].label, self.parts[-1].label)))

    @property
    def input(self) -> str:
        """The template that draws it."""
        return f"inputs/{self.group.kind_name}.html"

    @property
    def points(self) -> str:
        return points_text(total_points(part.item.part for part in self.parts))

    @cached_property
    def ask(self) -> Markup:
        return self._html(self.group.ask)

    @property
    def hint(self) -> Markup:
        return self.parts[0].hint

    @property
    def solution(self) -> Markup:
        return self.parts[0].writer.html(self.group.solution)

    @cached_property
    def instruction(self) -> str:
        """The form that every answer takes; empty if they differ, and each box must say its own."""
        instructions = {part.instruction_with_unit for part in self.parts}
        return instructions.pop() if len(instructions) == 1 else ""

    @cached_property
    def headings(self) -> list[CellView]:
        return [self._text_cell(Markup(), text) for text in self.group.layout.headings]

    @cached_property
    def rows(self) -> list[list[CellView]]:
        parts = {part.item.part.name: part for part in self.parts}
        return [
            [
                CellView(heading.text, Markup(), parts[cell])
                if isinstance(cell, str)
                else self._text_cell(heading.text, cell)
                for heading, cell in zip(self.headings, row, strict=True)
            ]
            for row in self.group.layout.rows
        ]

    def _text_cell(self, heading: Markup, text: Text) -> CellView:
        html = self._html(text)
        return CellView(heading, html, None, self.parts[0].writer.plain(text) if "<math" in html else "")

    def _html(self, text: Text) -> Markup:
        return self.parts[0].writer.html(text, inline=True)
