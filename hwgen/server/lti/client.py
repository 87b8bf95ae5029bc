"""Requests to the LMS. They go only to its own addresses, and follow no redirect."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from ssl import SSLContext
from typing import Any

import httpx
from pydantic import TypeAdapter, ValidationError

from hwgen.errors import HwgenError
from hwgen.records.online.lti import Registration
from hwgen.server.links import is_loopback
from hwgen.server.lti.claims import LmsMessage

SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
COLUMNS_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly"
ROSTER_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
_SECONDS = 30.0
"""For one reply. Moodle lists a whole class at once, and takes its time."""
_MOST_BYTES = 20_000_000
_MOST_PAGES = 1000
"""These two allow for a class of 20,000, whether it comes in one page or in twenties."""


class LmsError(HwgenError):
    """The LMS could not be asked, or did not do what was asked."""

    status = 0
    """Of its reply; 0 if there was none, or if it gave no token."""


class LmsDownError(LmsError):
    """Any other request would probably fail too just now."""


def origin_of(url: str, site_address: str) -> str:
    """Give the scheme, host and port of an LMS's address. Only a site on this machine may use an LMS on it."""
    try:
        parts = httpx.URL(url)
    except httpx.InvalidURL, ValueError:
        raise LmsError(f'"{url}" is not an address') from None
    if is_loopback(parts.host):
        is_allowed = parts.scheme in ("http", "https") and is_loopback(httpx.URL(site_address).host)
    else:
        is_allowed = parts.scheme == "https" and bool(parts.host)
    if not is_allowed or parts.userinfo:
        raise LmsError(f'"{url}" is not the https address of an LMS')
    return f"{parts.scheme}://{parts.netloc.decode()}"


@cache
def _certificates() -> SSLContext:
    return httpx.create_ssl_context()


@dataclass(frozen=True)
class LmsReply:
    content: bytes
    next_page: str

    def read[Read](self, kind: type[Read]) -> Read:
        try:
            return TypeAdapter(kind).validate_json(self.content)
        except ValidationError as error:
            first = error.errors()[0]
            place = " ".join(map(str, first["loc"]))
            raise LmsError(f"the LMS's reply is not what LTI lays down ({place}: {first['msg']})") from None


class LmsHosts:
    """The hosts of some addresses, to which alone requests are sent."""

    def __init__(self, addresses: Iterable[str], site_address: str) -> None:
        self._site_address = site_address
        self._origins = {origin_of(url, site_address) for url in addresses if url}

    def ask(self, method: str, url: str, **options: Any) -> LmsReply:
        if (origin := origin_of(url, self._site_address)) not in self._origins:
            raise LmsError(f"{origin} is not one of the registered LMS's addresses")
        content, ends = bytearray(), time.monotonic() + _SECONDS
        try:
            with (
                httpx.Client(verify=_certificates(), timeout=_SECONDS, trust_env=origin.startswith("https:")) as http,
                http.stream(method, url, **options) as response,
            ):
                for piece in response.iter_bytes():
                    content += piece
                    if len(content) > _MOST_BYTES or time.monotonic() > ends:
                        raise LmsError("the LMS's reply is too long")
        except (httpx.HTTPError, UnicodeError) as error:
            raise LmsDownError(f"the LMS can't be reached ({str(error) or type(error).__name__})") from None
        if not response.is_success:
            said = " ".join(content[:300].decode(errors="replace").split())
            kind = LmsDownError if response.status_code in (429, 502, 503, 504) else LmsError
            refusal = kind(f"the LMS answered {response.status_code} {response.reason_phrase[:100]} {said}".strip())
            refusal.status = response.status_code
            raise refusal
        return LmsReply(bytes(content), response.links.get("next", {}).get("url", ""))


class _Token(LmsMessage):
    access_token: str
    expires_in: float = 3600


class LmsServices:
    """The LMS's roster and grade services, each of which needs a token."""

    def __init__(self, lms: Registration, hosts: LmsHosts, sign: Callable[[dict[str, Any]], str]) -> None:
        self._lms, self._hosts, self._sign = lms, hosts, sign
        self._tokens: dict[str, tuple[str, float]] = {}

    def ask(self, method: str, url: str, scope: str, headers: dict[str, str], **options: Any) -> LmsReply:
        try:
            return self._hosts.ask(method, url, headers=headers | self._authorization(scope), **options)
        except LmsError as error:
            if error.status != 401:
                raise
        self._tokens.pop(scope, None)  # The LMS may end a token early.
        return self._hosts.ask(method, url, headers=headers | self._authorization(scope), **options)

    def pages[Read](self, url: str, scope: str, media_type: str, kind: type[Read]) -> Iterator[Read]:
        seen: set[str] = set()
        while url:
            if url in seen or len(seen) >= _MOST_PAGES:
                raise LmsError("the LMS's list has no last page")
            seen.add(url)
            reply = self.ask("GET", url, scope, {"Accept": media_type})
            yield reply.read(kind)
            url = reply.next_page

    def _authorization(self, scope: str) -> dict[str, str]:
        token, ends = self._tokens.get(scope, ("", 0.0))
        if ends < time.time() + _SECONDS:
            lms = self._lms
            audience = [lms.token_url, lms.token_audience] if lms.token_audience else lms.token_url
            form = {
                "grant_type": "client_credentials",
                "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
                "client_assertion": self._sign({"iss": lms.client_id, "sub": lms.client_id, "aud": audience}),
                "scope": scope,
            }
            try:
                given = self._hosts.ask("POST", lms.token_url, data=form).read(_Token)
            except LmsError as error:
                raise LmsDownError(f"hwgen got no token for {scope.rpartition('/')[2]}: {error.cause}") from None
            token, _ = self._tokens[scope] = given.access_token, time.time() + given.expires_in
        return {"Authorization": f"Bearer {token}"}
