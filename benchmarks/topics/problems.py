"""Finding the problems of a group, each with its working."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import yaml

from .answers import Part
from .calculator import Calculator, Habits
from .descriptions import DESCRIPTIONS

GROUPS = ("tuning", "tuning-more", "tuning-new-topics", "tuning-mixed", "unseen", "unseen-new-topics")


@dataclass(frozen=True)
class Problem:
    name: str
    path: Path
    title: str
    wording: list[str]  # the story and the questions, in order, with their {{ }}
    files: list[str]
    parts: dict[str, Part]
    phrases: dict[str, str]
    descriptions: dict[str, str]
    working: Callable[[Calculator, SimpleNamespace], None]

    def work(self, given: dict[str, Any], habits: Habits) -> Calculator:
        """Work the problem, and return the calculator with its answers. Impossible arithmetic gives nan."""
        calculator = Calculator(self.parts, habits)
        with np.errstate(all="ignore"):
            self.working(calculator, SimpleNamespace(**given))
        return calculator


def load_group(group: str) -> list[Problem]:
    """Load every problem in a group's folder."""
    return [load(path) for path in sorted((Path(__file__).parent / group.replace("-", "_")).glob("*.yaml"))]


def load(path: Path) -> Problem:
    """Load a problem's YAML, and the module beside it."""
    fields = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    module = import_module(f"{__package__}.{path.parent.name}.{path.stem}")
    return Problem(
        name=path.stem,
        path=path,
        title=fields["title"],
        wording=[fields["text"], *(part["ask"] for part in fields["parts"].values())],
        files=list(fields.get("files", {})),
        parts={name: read_part(part) for name, part in unpack_tables(fields["parts"]).items()},
        phrases=getattr(module, "PHRASES", {}),
        descriptions=DESCRIPTIONS | getattr(module, "DESCRIPTIONS", {}),
        working=module.work,
    )


def unpack_tables(parts: dict[str, Any]) -> dict[str, Any]:
    """Put each table's boxes in its place, as parts. A box must give its own precision, and is worth 1 point."""
    unpacked: dict[str, Any] = {}
    for name, part in parts.items():
        unpacked |= part.get("boxes", {name: part})
    return unpacked


def read_part(fields: dict[str, Any]) -> Part:
    """Keep what the handout tells a student about a part."""
    kind = fields.get("kind", "number")
    decimals = 0 if kind == "integer" else fields.get("decimals")
    return Part(
        kind=kind,
        decimals=None if decimals is None else int(decimals),
        digits=int(fields.get("digits", 4)),
        points=float(fields.get("points", 1)),
        options={name: option["text"] for name, option in fields.get("options", {}).items()},
    )
