"""What every export target is given and gives back, and the table of targets."""

from dataclasses import dataclass, field
from pathlib import Path

lazy from hwgen.course.folder import Workplace
lazy from hwgen.runs.workers import Workers

TARGETS = {
    "class-page": "class_page.page",
    "print": "printing.handouts",
    "gradescope": "gradescope.autograder",
    "canvas": "gradebooks.canvas",
    "moodle": "gradebooks.moodle",
    "blackboard": "gradebooks.blackboard",
    "brightspace": "gradebooks.brightspace",
    "moodle-quiz": "quizzes.moodle",
    "canvas-quiz": "quizzes.canvas",
}
"""Each target's module in this package, which defines `export(request: Request) -> Exported`."""


@dataclass(frozen=True)
class Request:
    workplace: Workplace
    set_reference: str
    folder_name: str
    """The target's folder under build/<set>/exports/."""
    workers: Workers
    roster: Path | None = None
    """A gradebook or worksheet downloaded from the LMS."""
    assignment: str | None = None
    """The gradebook's column."""
    variants: int | None = None
    """The size of a quiz's pool."""
    author: str = ""
    missing_as_zero: bool = False
    """Whether a gradebook gets a 0 for those who handed in nothing and have no time left."""


@dataclass(frozen=True)
class Exported:
    files: list[Path]
    steps: list[str]
    """What the instructor does next."""
    notes: list[str] = field(default_factory=list)
    """Who was left out, and what this system can't do."""
