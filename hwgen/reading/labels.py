"""The ways in which a label such as 1a gets written."""

import re
from typing import NamedTuple

_LABEL = re.compile(
    r"(?:[-*•] )?(?:\*\*|\()?(?:(?:q|question|problem|part|ex|exercise)\.? ?)?(?P<number>\d{1,3})"
    r"(?P<gap>[.,-]? ?(?:part )?[(\[]?)(?P<letters>[a-z]{1,2})"
    r"(?P<end>[.)\]]{0,2}(?:\*\*)?\s*[:：=](?:\*\*(?=\s|$))?|\.?[)\]](?:\.(?!\d))?|\.(?!\d)|(?=\s|$|\.\d))",
    re.IGNORECASE | re.ASCII,
)
_AS_ISSUED = re.compile(r"[1-9][0-9]?[a-z]")
_ORDINALS = ("st", "nd", "rd", "th")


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
    found = _LABEL.match(line)
    if not found or found["letters"].lower() in _ORDINALS:
        return None
    end = found["end"].replace("：", ":").replace("]", ")").rstrip("*")[-1:]
    # "2 a day" and "1. A house" start sentences.
    if " " in found["gap"] and "part" not in found["gap"].lower() and not end:
        return None
    rest = line[found.end() :].strip()
    if not end:
        # In "1a - 0.5" and "1a.5" the mark may be part of the number. The whole line is kept, which no box can read.
        if re.match(r"\s+[-–—]\s+\$?\.?\d|\.\d", line[found.end() :]):
            rest = line
        elif dash := re.match(r"[-–—]\s+", rest):
            rest = rest[dash.end() :]
    return Labelled(f"{int(found['number'])}{found['letters'].lower()}", rest, end)
