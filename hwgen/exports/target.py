"""What every export target is given and gives back, and the table of targets."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hwgen.course.workers import Crew

TARGETS = {
    "class-page": "class_page",
    "print": "printing",
    "gradescope": "gradescope",
    "canvas": "canvas",
    "moodle": "moodle",
    "blackboard": "blackboard",
    "brightspace": "brightspace",
    "moodle-quiz": "moodle_quiz",
    "canvas-quiz": "canvas_quiz",
}
"""Each target's module in this package, which defines `export(request: Request) -> Exported`."""


@dataclass(frozen=True)
class Request:
    set_reference: str
    folder_name: str
    """The target's folder under build/<set>/exports/."""
    crew: Crew
    roster: Path | None = None
    """A gradebook or worksheet downloaded from the LMS."""
    assignment: str | None = None
    """The gradebook's column."""
    variants: int | None = None
    """The size of a quiz's pool."""


@dataclass(frozen=True)
class Exported:
    files: list[Path]
    steps: list[str]
    """What the instructor does next."""
    notes: list[str] = field(default_factory=list)
    """Who was left out, and what this system can't do."""
