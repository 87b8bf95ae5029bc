"""A student's paper as the plain values that page templates see. Each text is set once, and only if it is asked for."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase

from markupsafe import Markup

from hwgen.expressions.expression import Expression
from hwgen.expressions.library.data import as_written
from hwgen.expressions.precision import NATURAL
from hwgen.expressions.values import Frame, Value, bare, is_text, kind_of, level_name
from hwgen.files.output import as_datum, csv_text
from hwgen.marking.mark import Mark, points_text
from hwgen.reading.answer import Box, DecimalMark
from hwgen.reading.blank_sheet import blank_sheet, box_note
from hwgen.render.group_view import GroupView
from hwgen.render.media import SCREEN, Medium
from hwgen.render.prose import Writer
from hwgen.spec.problem import total_points
from hwgen.spec.prose.text import Text
from hwgen.variants.paper import Item, Paper, labels


@dataclass(frozen=True)
class Heading:
    """What is the same on every student's pages."""

    set_name: str
    title: str
    course: str = ""
    term: str = ""
    instructions: Text = Text()  # noqa: RUF009  (it is frozen)
    decimal_mark: DecimalMark = "."
    paper: str = "letter"
    templates: Path | None = None
    """The course's own."""


@dataclass(frozen=True)
class Reader:
    """Whom the pages are for."""

    id: str
    name: str
    section: str = ""
    due: str = ""
    large_print: bool = False


@dataclass(frozen=True)
class PartView:
    item: Item
    writer: Writer
    decimal_mark: DecimalMark

    @property
    def label(self) -> str:
        return self.item.label

    @property
    def points(self) -> str:
        return points_text(self.item.part.points)

    @cached_property
    def likeness(self) -> Hashable:
        """What its question shares with all that read the same; None if it holds a student's own numbers."""
        part = self.item.part
        if part.group or any(text.has_values for text in part.handout_texts):
            return None
        return part, self.label, self.item.variant.orders.get(part.name), self.decimal_mark, self.writer.medium

    @cached_property
    def ask(self) -> Markup:
        return self.writer.html(self.item.part.ask, inline=True)

    @cached_property
    def hint(self) -> Markup:
        return self.writer.html(self.item.part.hint, inline=True)

    @cached_property
    def group(self) -> GroupView | None:
        """The table or match of which this is a box or a row."""
        item, group = self.item, self.item.part.group
        if group is None:
            return None
        parts, number = item.entry.problem.parts, int(self.label.rstrip(ascii_lowercase))
        fellows = (replace(item, label=label, part=parts[name]) for label, name in labels(number, item.entry))
        return GroupView(group, tuple(replace(self, item=fellow) for fellow in fellows if fellow.part.group is group))

    @property
    def opens_group(self) -> bool:
        return self.group is not None and self.group.parts[0].label == self.label

    @property
    def closes_group(self) -> bool:
        return self.group is not None and self.group.parts[-1].label == self.label

    @cached_property
    def unit(self) -> str:
        pieces = (piece if isinstance(piece, str) else self.writer.plain(piece) for piece in self.item.part.unit)
        return " ".join("".join(pieces).split())

    @property
    def instruction_with_unit(self) -> str:
        return f"{self.instruction}, in {self.unit}" if self.unit else self.instruction

    @property
    def instruction(self) -> str:
        return self.item.part.kind.instruction(self.item.part, self.decimal_mark)

    @property
    def input(self) -> str:
        """The template that draws its box."""
        return f"inputs/{self.item.part.kind.input}.html"

    @cached_property
    def options(self) -> list[tuple[str, Markup]]:
        """Each letter with its text."""
        return [(chr(ord("A") + i), self.writer.html(text, inline=True)) for i, text in enumerate(self._option_texts)]

    @property
    def _option_texts(self) -> list[Text]:
        part = self.item.part
        return [part.options[name].text for name in self.item.variant.orders.get(part.name, ())]

    @cached_property
    def box(self) -> Box:
        part = self.item.part
        precision = part.precision.words if part.number_count and not part.is_whole else ""
        options = tuple(map(self.writer.plain, self._option_texts))
        asks = (part.group.ask, part.ask) if part.group else (part.ask,)
        ask = " ".join(map(self.writer.plain, asks))
        return Box(self.label, part.kind.form, ask, precision, self.unit, options, self.decimal_mark)

    @property
    def note(self) -> str:
        return box_note(self.box)

    @property
    def key(self) -> str:
        return self.item.typed_key(self.decimal_mark)

    @property
    def solution(self) -> Markup:
        return self.writer.html(self.item.part.solution)

    @property
    def rubric(self) -> Markup:
        return self.writer.html(self.item.part.rubric)

    def message(self, mark: Mark) -> Markup:
        """What the student is told of this answer, beyond the verdict."""
        return Markup(" ").join(self.writer.html(say, inline=True) for say in mark.finding.says)


@dataclass(frozen=True)
class ProblemView:
    number: int
    parts: tuple[PartView, ...]
    writer: Writer
    file_names: dict[str, str]
    """The name under which each of its files is handed out."""

    @property
    def _item(self) -> Item:
        return self.parts[0].item

    @property
    def questions(self) -> list[PartView | GroupView]:
        """Its parts as the handout shows them: each group once, in place of its members."""
        return [part.group or part for part in self.parts if part.opens_group or not part.group]

    @property
    def title(self) -> str:
        return self._item.variant.problem.title

    @property
    def points(self) -> str:
        return points_text(total_points(part.item.part for part in self.parts))

    @cached_property
    def text(self) -> Markup:
        return self.writer.html(self._item.variant.problem.text)

    @property
    def solution(self) -> Markup:
        return self.writer.html(self._item.variant.problem.solution)

    @cached_property
    def files(self) -> dict[str, bytes]:
        files = self._item.variant.problem.files
        return {self.file_names[name]: _data_file(files[name], self.writer) for name in files}


def _data_file(expression: Expression, writer: Writer) -> bytes:
    printed = expression(writer.values)
    if not isinstance(printed.value, Frame):
        raise expression.error(f"a file needs a table of data, not {kind_of(printed.value)}", "write frame(x=x, y=y)")
    columns = []
    for name, values in printed.value.columns.items():
        column = as_written(printed.origin(name) or name, values, writer.values["@files"])
        cells: list[Value] = bare(column).tolist()
        precision = printed.column_precision(name)
        exact = is_text(column) or precision == NATURAL or bare(column).dtype.kind == "b"
        columns.append(list(map(level_name, cells if exact else precision.round_all(bare(column)).tolist())))
    text = csv_text(list(printed.value.columns), zip(*columns, strict=True), as_datum)
    # Excel needs the byte-order mark for letters beyond ASCII; older R takes it for part of the first name.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


@dataclass(frozen=True)
class PaperView:
    paper: Paper
    heading: Heading
    reader: Reader
    medium: Medium = SCREEN

    def for_medium(self, medium: Medium) -> PaperView:
        return replace(self, medium=medium)

    @property
    def code(self) -> str:
        return self.paper.code

    @cached_property
    def instructions(self) -> Markup:
        return Writer({}, self.heading.decimal_mark, self.heading.templates, self.medium).html(
            self.heading.instructions
        )

    @cached_property
    def problems(self) -> list[ProblemView]:
        views, taken, mark = [], set[str](), self.heading.decimal_mark
        for number, section in enumerate(self.paper.sections, 1):
            variant = section[0].variant
            writer = Writer(variant.values, mark, self.heading.templates, self.medium, variant.problem, forgiving=True)
            names = {}
            for name in variant.problem.files:
                names[name] = f"{number}-{name}" if name.lower() in taken else name
                taken.add(name.lower())
            views.append(ProblemView(number, tuple(PartView(item, writer, mark) for item in section), writer, names))
        return views

    @cached_property
    def parts(self) -> dict[str, PartView]:
        return {part.label: part for problem in self.problems for part in problem.parts}

    @property
    def boxes(self) -> dict[str, Box]:
        return {label: part.box for label, part in self.parts.items()}

    @property
    def points(self) -> str:
        return points_text(self.paper.points)

    @property
    def files(self) -> dict[str, bytes]:
        return {name: content for problem in self.problems for name, content in problem.files.items()}

    @cached_property
    def blank_sheet(self) -> str:
        return blank_sheet(self.heading.set_name, self.reader.id, self.code, list(self.boxes.values()))
