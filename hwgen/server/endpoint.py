"""An entry in the table of routes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Literal

from starlette.responses import Response

from hwgen.server.site import Site
from hwgen.server.visit import Visit


class Who(Enum):
    """Who may use a route, as the roles that are let in. None stands for someone who has not signed in."""

    ANYONE = (None, "student", "ta", "instructor")
    SIGNED_IN = ("student", "ta", "instructor")
    STUDENT = ("student",)
    STAFF = ("ta", "instructor")
    INSTRUCTOR = ("instructor",)


@dataclass(frozen=True)
class Endpoint:
    """A route, and all that is checked before its handler runs.

    A stranger gets 401, and a person with the wrong role 403. A GET must change nothing that matters.
    """

    method: Literal["GET", "POST"]
    path: str
    """In Starlette's form. `{set}` is what `Visit.built` opens."""
    handler: Callable[[Visit], Response]
    who: Who
    checks_csrf: bool = True
    """Whether a POST needs the session's token, in the field `csrf` or the header X-CSRF-Token. Turn it off only where
    the request proves itself in another way."""
    framed_by: Callable[[Site], Iterable[str]] | None = None
    """Gives the origins, such as https://lms.example.edu, that may frame the response. By default none may."""
    posts_to: Callable[[Site], Iterable[str]] | None = None
    """Gives the other origins to which the page's forms may be sent."""
    most_bytes: int = 1_000_000
    """Of the request's body. The default is far more than anyone types."""
    most_files: int = 0
    cost: float = 1
    """How many ordinary requests it counts as, in the limit on each person's rate."""
