"""The answers.txt that a student fills in. Its comments describe each box well enough to rebuild it."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import cast, get_args

from hwgen.reading.answer import Box, Form

_COMMA = "decimal comma"
_QUOTED = r'"(?:[^"\\]|\\["\\])*"'
_NOTE = re.compile(
    rf"(?P<label>\d+[a-z]{{1,2}})\. (?:(?P<ask>.*) )?\[(?P<form>{'|'.join(get_args(Form))})"
    rf"(?:, (?!in |{_COMMA})(?P<precision>[^,\]]+))?(?P<comma>, {_COMMA})?"
    rf"(?:, in (?P<unit>.{{1,200}}?))?(?:: (?P<options>[A-Z] {_QUOTED}(?:, [A-Z] {_QUOTED})*))?\](?P<after>[^\]]*)"
)
_OPTION = re.compile(r"#\s*([A-Z])\) ?(.*)")
_LONGEST_NOTE = 10_000  # No question is longer, and the pattern is slow on a long line.
_ADVICE = "# Type each answer after its label, such as 1a, and its colon. A line that starts with # is not read."


def blank_sheet(set_name: str, student_id: str, variant: str, boxes: Sequence[Box]) -> str:
    lines = [f"set: {set_name}", f"student: {student_id}", f"variant: {variant}", "", _ADVICE]
    for box in boxes:
        lines += ["", "# " + box_note(replace(box, options=()))]
        lines += [f"#   {letter}) {option}" for letter, option in _lettered(box)]
        lines.append(f"{box.label}:")
    return "\n".join(lines) + "\n"


def box_note(box: Box) -> str:
    """One line that says all about a box: `1a. Find the slope. [number, 4 significant figures, in teslas]`."""
    facts = [box.form, box.precision, _COMMA if box.decimal_mark == "," else "", box.unit and f"in {box.unit}"]
    options = ", ".join(f"{letter} {json.dumps(option, ensure_ascii=False)}" for letter, option in _lettered(box))
    return " ".join(f"{box.label}. {box.ask} [{', '.join(filter(None, facts))}{options and ': '}{options}]".split())


def read_boxes(text: str) -> dict[str, Box]:
    """The boxes that a sheet's comments describe, by label."""
    boxes: dict[str, Box] = {}
    label = ""
    for line in map(str.strip, text.splitlines()):
        if line.startswith("#") and (note := _match_note(line)):
            label = note["label"]
            boxes[label] = Box(
                label,
                cast(Form, note["form"]),
                ask=note["ask"] or "",
                precision=note["precision"] or "",
                unit=note["unit"] or "",
                options=tuple(json.loads(quoted) for quoted in re.findall(_QUOTED, note["options"] or "")),
                decimal_mark="," if note["comma"] else ".",
            )
        elif label and (option := _OPTION.fullmatch(line)) and ord(option[1]) - ord("A") == len(boxes[label].options):
            boxes[label] = replace(boxes[label], options=(*boxes[label].options, option[2]))
        elif line:
            label = ""
    return boxes


def typed_after_note(comment: str) -> str:
    """What a student typed at the end of a box's comment, rather than on the line below it."""
    note = None if comment.endswith("]") else _match_note(comment)
    return note["after"].strip() if note else ""


def _match_note(comment: str) -> re.Match[str] | None:
    return _NOTE.fullmatch(" ".join(comment.lstrip("#").split())) if len(comment) <= _LONGEST_NOTE else None


def _lettered(box: Box) -> list[tuple[str, str]]:
    return [(letter, " ".join(option.split())) for letter, option in zip(ascii_uppercase, box.options, strict=False)]


def answer_line(label: str, typed: str) -> str:
    """Write an answer after its label. A bar starts each further line, so that none passes for a label or comment."""
    return f"{label}: " + "\n  | ".join(typed.strip().splitlines())
