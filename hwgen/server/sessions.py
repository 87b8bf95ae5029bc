"""Signing in, and knowing a browser again by its cookie."""

import hashlib
import hmac
from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import Response

from hwgen.records.database import from_json, to_json
from hwgen.records.online.access import add_session, end_session, session_body
from hwgen.server.people import Person
from hwgen.server.site import Site

_SECONDS = 30 * 24 * 3600
"""A session's life: long enough for weekly homework, and short enough that a lost phone's ends within the term."""


@dataclass(frozen=True)
class Session:
    person: Person
    secret: str

    @property
    def csrf(self) -> str:
        """The token that this session's forms carry. The secret can't be worked out from it."""
        return hmac.new(self.secret.encode(), b"csrf", "sha256").hexdigest()[:32]


def is_https(site: Site, request: Request) -> bool:
    return request.scope["scheme"] == "https" or site.address.startswith("https:")


def _cookie_name(site: Site, request: Request) -> str:
    """Name the cookie. Browsers share cookies among ports, so each course on a laptop needs a name of its own."""
    if is_https(site, request):
        return "__Host-hwgen"
    return f"hwgen-{hashlib.sha256(bytes(site.root)).hexdigest()[:8]}"


def current_session(site: Site, request: Request) -> Session | None:
    """Find who sent a request. Someone who has left course.yaml's staff, or dropped the course, is nobody."""
    if not (secret := request.cookies.get(_cookie_name(site, request))):
        return None
    with site.access.reading() as db:
        body = session_body(db, secret)
    if body is None:
        return None
    stored = from_json(Person, body)
    person = stored if stored.is_staff and stored.is_from_lms else site.person(stored.key)
    return Session(person, secret) if person else None


def sign_in(site: Site, request: Request, response: Response, person: Person) -> Response:
    """Put a session for this person into the response's cookie. The caller has made sure who they are.

    A browser that already has their session keeps it, so that forms in its other tabs go on working. The cookie is
    SameSite=Lax, so it works in a window of its own and not in another site's frame.
    """
    session = current_session(site, request)
    if session and session.person == person:
        return response
    with site.access.writing() as db:
        secret = add_session(db, person.key, to_json(person), _SECONDS)
    name, secure = _cookie_name(site, request), is_https(site, request)
    response.set_cookie(name, secret, _SECONDS, secure=secure, httponly=True, samesite="lax")
    return response


def sign_out(site: Site, request: Request, response: Response, session: Session) -> Response:
    with site.access.writing() as db:
        end_session(db, session.secret)
    response.delete_cookie(_cookie_name(site, request), secure=is_https(site, request), httponly=True)
    return response
