"""A row of the table of who may use each route."""

from collections.abc import Callable
from dataclasses import dataclass, field

VISITORS = {
    "stranger": None,
    "student": "1001",
    "another student": "1002",
    "ta": "Tom",
    "ta of another section": "Tara",
    "instructor": "Ines",
}
ANYONE = set(VISITORS)
SIGNED_IN = ANYONE - {"stranger"}
STUDENTS = {"student", "another student"}
STAFF = {"ta", "ta of another section", "instructor"}
HIS_STAFF = {"ta", "instructor"}
"""Those who may see student 1001."""
INSTRUCTOR = {"instructor"}


@dataclass(frozen=True)
class Case:
    """A request that gets a status below 400 for those `allowed`, and 401, 403 or 404 for all others."""

    route: str
    """The method and path, as in the server's table."""
    allowed: set
    path: str | Callable = ""
    """By default the route's, with hw for {set} and 1001 for {student}. A function gets the school."""
    fields: dict = field(default_factory=dict)
    files: dict | None = None
    status: int | None = None
    """What those allowed get, if the request is one that the handler itself turns down."""
