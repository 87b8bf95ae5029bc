"""The routes for an LMS. Those that are open to anyone prove themselves by a signature or a one-time secret."""

from collections.abc import Callable
from typing import Literal

from starlette.responses import Response

from hwgen.server.endpoint import Endpoint, Who
from hwgen.server.lti import launch, login, picking, registration, staff_page
from hwgen.server.site import Site
from hwgen.server.visit import Visit


def _any_lms(site: Site) -> list[str]:
    """Allow every https site, since nothing says under which names a school shows its LMS.

    No page that may be framed acts on a session, so a frame around it gains nothing.
    """
    return ["https:"] if site.address.startswith("https:") else ["https:", "http://localhost:*", "http://127.0.0.1:*"]


def _in_lms(method: Literal["GET", "POST"], path: str, handler: Callable[[Visit], Response]) -> Endpoint:
    return Endpoint(method, path, handler, Who.ANYONE, checks_csrf=False, framed_by=_any_lms, posts_to=_any_lms)


ROUTES = [
    Endpoint("GET", login.KEYS, registration.public_keys, Who.ANYONE),
    _in_lms("GET", "/lti/register/{secret}", registration.confirm),
    _in_lms("POST", "/lti/register/{secret}", registration.register),
    _in_lms("GET", login.LOGIN, login.begin),
    _in_lms("POST", login.LOGIN, login.begin),
    _in_lms("POST", login.LAUNCH, launch.arrive),
    _in_lms("POST", login.PICK, launch.arrive),
    _in_lms("POST", "/lti/connect", picking.connect),
    _in_lms("POST", "/lti/picked", picking.send_link),
    Endpoint("GET", staff_page.PAGE, staff_page.show, Who.STAFF),
    Endpoint("POST", f"{staff_page.PAGE}/send", staff_page.send_again, Who.STAFF),
    Endpoint("POST", f"{staff_page.PAGE}/fill", staff_page.fill, Who.STAFF),
    Endpoint("POST", f"{staff_page.PAGE}/match", staff_page.match, Who.INSTRUCTOR),
]
