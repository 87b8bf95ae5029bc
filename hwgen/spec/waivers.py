"""An author's word that something which `check` reports is meant, with the reason."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import StringConstraints

from hwgen.errors import Where
from hwgen.spec.source import Source

Concern = Literal[
    "redraws",
    "stray-latex",
    "working",
    "wide-range",
    "same-answer",
    "given-away",
    "mistake-accepted",
    "zero-accepted",
    "close-call",
    "longest-option",
    "never-right",
]
Reason = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


@dataclass(frozen=True)
class Waiver:
    concern: str
    part: str
    """Empty if it holds for the whole problem."""
    reason: str
    where: Where


def waivers_in(file: Source) -> tuple[Waiver, ...]:
    """List the waivers of a problem's file, whose fields have been checked already."""
    owners = [((), "", file.data), *((("parts", name), name, part) for name, part in file.data["parts"].items())]
    return tuple(
        Waiver(concern, part, " ".join(reason.split()), file.where((*place, "waive", concern)))
        for place, part, fields in owners
        for concern, reason in (fields.get("waive") or {}).items()
    )
