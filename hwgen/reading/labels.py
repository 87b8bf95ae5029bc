"""The ways in which a label such as 1a gets written."""

import re
from typing import NamedTuple

from hwgen.reading.typed.grammar import sheet_pattern

_AS_ISSUED = re.compile(r"[1-9][0-9]?[a-z]")


class Labelled(NamedTuple):
    label: str
    rest: str
    end: str
    """What closes the label: ":", "=", ")", "." or nothing."""


def split_label(line: str) -> Labelled | None:
    """The label that a line seems to start with, and the rest of it."""
    # The form that answers.txt has needs none of the care below.
    label, colon, rest = line.partition(": ")
    if colon and _AS_ISSUED.fullmatch(label):
        return Labelled(label, rest.strip(), ":")
    found = sheet_pattern("label").match(line)
    if not found:
        return None
    number, gap, letters, end = found.groups()
    end = end.replace("：", ":").replace("]", ")").rstrip("*")[-1:]
    # "2 a day" and "1. A house" start sentences.
    if " " in gap and "part" not in gap.lower() and not end:
        return None
    rest = line[found.end() :]
    if not end:
        # In "1a - 0.5" and "1a.5" the mark may be part of the number. The whole line is kept, which no box can read.
        rest = line if sheet_pattern("sign_or_mark").match(rest) else sheet_pattern("dash").sub("", rest.strip())
    return Labelled(f"{int(number)}{letters.lower()}", rest.strip(), end)
