"""How each line of a sheet will be read, worked out from the sheet alone."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from hwgen.reading.answer import Blank, Box, Form, Unreadable
from hwgen.reading.lines import NO_LABEL
from hwgen.reading.sheet import Sheet
from hwgen.reading.typed.cautions import warning_for
from hwgen.reading.typed.reader import describe, read_answer, read_label

State = Literal["read", "blank", "unreadable", "conflict", "unknown"]

_GUESSES: dict[Form, str] = {
    "number": "a number",
    "p-value": "a p-value",
    "interval": "an interval",
    "select-all": "options",
}


class LineReading(NamedTuple):
    label: str
    state: State
    says: str
    warning: str = ""


def preview(sheet: Sheet, boxes: dict[str, Box]) -> Iterator[LineReading]:
    """The reading of each label that the sheet or its boxes have, in the handout's order."""
    for label in sorted({*boxes, *sheet.answers, *sheet.conflicts}, key=_order):
        typed, box = sheet.typed(label), boxes.get(label, Box(label))
        answer = read_label(sheet, label, box)
        if label in sheet.conflicts and (isinstance(answer, Unreadable) or label not in boxes):
            given = " and ".join(f'"{_short(text)}"' for text in sheet.conflicts[label])
            yield LineReading(label, "conflict", f"given as {given}; keep one")
        elif label == NO_LABEL:
            yield LineReading(
                label, "unreadable", f'"{_short(typed)}" belongs to no part; give it a label, or remove it'
            )
        elif isinstance(answer, Blank):
            yield LineReading(label, "blank", "")
        elif label not in boxes:
            yield _guess(label, typed)
        else:
            state: State = "unreadable" if isinstance(answer, Unreadable) else "read"
            yield LineReading(label, state, describe(answer, box), warning_for(typed, answer, box))


def _guess(label: str, typed: str) -> LineReading:
    """List the possible readings of an answer whose box no comment describes, each with what it assumes."""
    readings: dict[str, str] = {}
    for form, asked in _GUESSES.items():
        plain = Box(label, form, options=("\0",) * 8)
        for box, condition in (
            (plain, ""),
            (replace(plain, unit="%"), " in percent"),
            (replace(plain, decimal_mark=","), " with a decimal comma"),
        ):
            if not isinstance(answer := read_answer(typed, box), Unreadable):
                readings.setdefault(describe(answer, plain), asked + condition)
    if readings:
        return LineReading(
            label, "unknown", "; ".join(f"{says}, if the part asks for {it}" for says, it in readings.items())
        )
    if re.search(r"\d", typed) and len(re.findall(r"[^\W\d_]{2,}", typed)) < 3:
        cause = describe(read_answer(typed, Box(label)), Box(label))
        return LineReading(label, "unreadable", f"{cause} (unless the part asks for words)")
    return LineReading(label, "unknown", "words, which will do only for a written answer or as an option's own text")


def _order(label: str) -> tuple[int, int, str]:
    return int(re.sub(r"\D", "", label) or 0), len(label), label


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 60 else text[:57] + "..."
