"""What is checked before any handler runs, and the headers that every response gets."""

import hmac
import threading
import time

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import Message, Receive

from hwgen.server.endpoint import Endpoint
from hwgen.server.links import is_loopback
from hwgen.server.people import Person
from hwgen.server.sessions import current_session, is_https
from hwgen.server.visit import Visit

_STUDENT_PACE = (200.0, 5.0)
"""Requests at once, and then each second. A student who types without a pause sends less than one a second."""
_STAFF_PACE = (2000.0, 50.0)
"""A page for staff may load a picture for every student."""

# Tables and maths carry style attributes, which can run nothing and, under this policy, fetch nothing from elsewhere.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data:; "
    "font-src 'self' data:; connect-src 'self'; base-uri 'none'"
)


class Allowances:
    """How many more requests each person may make just now. A lecture hall shares an address, so that plays no part."""

    def __init__(self) -> None:
        self._left: dict[str, tuple[float, float]] = {}
        self._lock = threading.Lock()

    def spend(self, person: Person, cost: float) -> None:
        most, each_second = _STAFF_PACE if person.is_staff else _STUDENT_PACE
        with self._lock:
            now = time.monotonic()
            left, then = self._left.get(person.key, (most, now))
            left = min(most, left + (now - then) * each_second)
            if left < cost:
                raise HTTPException(429, headers={"Retry-After": str(int(cost / each_second) + 1)})
            self._left[person.key] = left - cost, now


def admit(visit: Visit, endpoint: Endpoint, allowances: Allowances) -> None:
    """Find the visitor's session, and refuse them if the route is not for them. The body has not been read yet."""
    request = visit.request
    if request.scope["scheme"] != "https" and not is_loopback(request.url.hostname or ""):
        raise HTTPException(403, "This site works only over https. A proxy must send the header X-Forwarded-Proto.")
    visit.session = current_session(visit.site, request)
    if (visit.session.person.role if visit.session else None) not in endpoint.who.value:
        raise HTTPException(403 if visit.session else 401)
    if visit.session:
        allowances.spend(visit.session.person, endpoint.cost)


def limited(receive: Receive, most: int) -> Receive:
    """Refuse a body once it passes this many bytes. Starlette's own limit answers with no word of what to do."""
    size = 0

    async def counting() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > most:
            raise HTTPException(413, f"Nothing was saved, because at most {most // 10**6:,} MB can be sent at once.")
        return message

    return counting


def check_csrf(visit: Visit) -> None:
    sent = visit.request.headers.get("x-csrf-token") or str(visit.form.get("csrf", ""))
    if not (visit.session and hmac.compare_digest(sent.encode("utf-8", "replace"), visit.session.csrf.encode())):
        raise HTTPException(403, "This page is from an earlier sign-in. Copy anything you typed, and load it again.")


def secured(response: Response, visit: Visit, endpoint: Endpoint | None) -> Response:
    """Add the security headers, except any that the handler has set itself."""
    frames = " ".join(endpoint.framed_by(visit.site)) if endpoint and endpoint.framed_by else ""
    forms = ["'self'", *(endpoint.posts_to(visit.site) if endpoint and endpoint.posts_to else ())]
    ancestors = frames or "'none'"
    headers = {
        "Content-Security-Policy": f"{_POLICY}; form-action {' '.join(forms)}; frame-ancestors {ancestors}",
        "Cache-Control": "no-store",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "X-Robots-Tag": "noindex",
    }
    if is_https(visit.site, visit.request):
        headers["Strict-Transport-Security"] = "max-age=15552000"
    for name, value in headers.items():
        response.headers.setdefault(name, value)
    return response
