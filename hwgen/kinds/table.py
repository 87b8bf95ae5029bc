"""A table with boxes in some of its cells. Each box is a part of its own."""

import re
from typing import Literal

from pydantic import Field

from hwgen.errors import HwgenError, suggest
from hwgen.kinds.integer import IntegerKind
from hwgen.kinds.interface.group_kind import GroupKind
from hwgen.kinds.interface.kind import Kind
from hwgen.kinds.interface.part_source import PartSource
from hwgen.kinds.number import NumberFields, NumberKind
from hwgen.kinds.p_value import PValueKind
from hwgen.kinds.word import WordFields, WordKind
from hwgen.spec.fields import Fields
from hwgen.spec.problem import Layout
from hwgen.spec.problem_fields import Words
from hwgen.spec.prose.text import Text
from hwgen.spec.prose.text_pieces import joined_texts, piece_of

BOX_KINDS: dict[str, Kind] = {kind.name: kind for kind in (NumberKind(), IntegerKind(), PValueKind(), WordKind())}
_BOX = re.compile(r"\[\s*([^\W\d]\w*)\s*\]")
_BAR = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r"[\s|:]*-[\s|:-]*")


class BoxFields(WordFields, NumberFields):
    kind: Literal["number", "integer", "p-value", "word"] = Field(default="number", description="What is typed.")
    ask: Words = Field(default="", description="What the box is called; by default, its row and its column.")
    solution: Words = Field(default="", description="This box's worked solution.")

    short = "answer"


class TableFields(Fields):
    table: Words = Field(default="", description="A table part's Markdown table, with `[name]` where a box stands.")
    boxes: dict[str, BoxFields] = Field(default={}, description="A table part's boxes, by name, in working order.")
    digits: int | None = Field(default=None, ge=1, le=14, description="Significant figures.")
    decimals: int | None = Field(default=None, ge=-9, le=14, description="Decimal places; -3 is the nearest thousand.")


class TableKind(GroupKind):
    name = "table"
    fields = TableFields

    def members(self, source: PartSource) -> list[tuple[Kind, PartSource]]:
        fields, members = source.fields(TableFields), []
        if not fields.boxes or not fields.table:
            cause = f"{source.owner} needs a table and its boxes"
            raise source.problem.file.error(source.place, cause, "give table: and boxes:")
        for name, box in fields.boxes.items():
            kind = BOX_KINDS[box.kind]
            if "digits" in kind.fields.model_fields and box.digits is None and box.decimals is None:
                box = box.model_copy(update={"digits": fields.digits, "decimals": fields.decimals})
            members.append((kind, source.member("boxes", name, box)))
        return members

    def laid_out(self, source: PartSource) -> tuple[Layout, dict[str, Text]]:
        boxes, (headings, *rows) = source.fields(TableFields).boxes, _cells(source)
        layout = Layout(tuple(headings), tuple(tuple(map(_text_or_box, row)) for row in rows))
        placed = [cell for row in layout.rows for cell in row if isinstance(cell, str)]
        for name in (*placed, *boxes):
            if name not in boxes:
                raise _table_error(source, f"[{name}]", f'no box named "{name}"', suggest(name, boxes))
            if placed.count(name) != 1:
                cause = f'{source.owner}: box "{name}" stands in {placed.count(name)} cells of the table'
                mend = f"write [{name}] alone in one cell, below the headings"
                raise source.problem.file.error((*source.place, "boxes", name), cause, mend)
        asks = {name: source.text(("boxes", name, "ask"), box.ask, on_handout=True) for name, box in boxes.items()}
        return layout, {name: asks[name] or place for name, place in _places(layout).items()}


def _cells(source: PartSource) -> list[list[Text]]:
    """Split the table into rows of cells. Its maths and values are held aside by then, so a bar in them is safe."""
    written = source.fields(TableFields).table
    text = source.text(("table",), written, on_handout=True)
    lines = [line.strip() for line in text.markdown.splitlines() if line.strip() and not _RULE.fullmatch(line)]
    rows = [[cell.strip() for cell in _BAR.split(line.removeprefix("|").removesuffix("|"))] for line in lines]
    if len(rows) < 2:
        mend = "write table: |, and under it the headings and each row on lines of their own"
        raise _table_error(source, "", "the table needs a line of headings and a row or more", mend)
    for number, row in enumerate(rows[1:], 1):
        if len(row) > len(rows[0]):
            cause = f"row {number} of the table has {len(row)} cells under {len(rows[0])} headings"
            raise _table_error(source, "", cause, r"add a heading; a bar inside a cell is written \|")
        row += [""] * (len(rows[0]) - len(row))
    return [[piece_of(text, cell) for cell in row] for row in rows]


def _text_or_box(cell: Text) -> Text | str:
    box = _BOX.fullmatch(cell.markdown)
    return box[1] if box else cell


def _places(layout: Layout) -> dict[str, Text]:
    """Name each box by its row and its column: "Residuals, df"."""
    places = {}
    for number, row in enumerate(layout.rows, 1):
        row_name = row[0] if isinstance(row[0], Text) else Text()
        if not row_name and len(layout.rows) > 1:
            row_name = Text(f"Row {number}")
        for heading, cell in zip(layout.headings, row, strict=True):
            if isinstance(cell, str):
                places[cell] = joined_texts([row_name, heading], ", ")
    return places


def _table_error(source: PartSource, culprit: str, cause: str, mend: str) -> HwgenError:
    written = source.fields(TableFields).table
    locate = source.problem.file.locator((*source.place, "table"), written)
    return HwgenError(f"{source.owner}: {cause}", mend, locate(max(0, written.find(culprit)), len(culprit)))
