"""Introducing hwgen to an LMS, by hand or by LTI's dynamic registration."""

import threading
from typing import Any
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from hwgen.records.database import Connection
from hwgen.records.online.lti import Registration, end_invitation, is_invited, keep_setting
from hwgen.server.lti.claims import LmsMessage
from hwgen.server.lti.client import COLUMNS_SCOPE, ROSTER_SCOPE, SCORE_SCOPE, LmsError, LmsHosts, origin_of
from hwgen.server.lti.login import KEYS, LAUNCH, LOGIN, PICK
from hwgen.server.lti.tool import Tool, set_up_tool
from hwgen.server.site import Site
from hwgen.server.visit import Visit

REGISTERING = "registering"
_one_at_a_time = threading.Lock()


class _LmsDescription(LmsMessage):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    registration_endpoint: str
    authorization_server: str | None = None


class _Registered(LmsMessage):
    client_id: str


def keep_registration(db: Connection, lms: Registration, site_address: str) -> None:
    for address in (lms.auth_url, lms.token_url, lms.keys_url):
        origin_of(address, site_address)
    keep_setting(db, lms)
    end_invitation(db, REGISTERING)


def public_keys(visit: Visit) -> Response:
    return JSONResponse(set_up_tool(visit).key.public_set)


def _invited(visit: Visit) -> Tool:
    tool = set_up_tool(visit)
    with tool.database.reading() as db:
        if not is_invited(db, REGISTERING, visit.value("secret")):
            raise HTTPException(404, "This address has been used, or is out of date. Ask the instructor for a new one.")
    return tool


def confirm(visit: Visit) -> Response:
    """Ask the LMS's administrator whether to register. A mail scanner that opens the address uses nothing up."""
    _invited(visit)
    fields = {name: visit.value(name) for name in ("openid_configuration", "registration_token")}
    try:
        host = origin_of(fields["openid_configuration"], visit.site.address) if any(fields.values()) else ""
    except LmsError as error:
        raise HTTPException(400, f"hwgen can't be registered: {error}.") from None
    return visit.page("lti/register.html", person=None, host=host, fields=fields)


def register(visit: Visit) -> Response:
    with _one_at_a_time:
        tool = _invited(visit)
        try:
            lms = _registered(visit.site, visit.value("openid_configuration"), visit.value("registration_token"))
        except LmsError as error:
            raise HTTPException(400, f"hwgen can't be registered: {error}.") from None
        with tool.database.writing() as db:
            keep_registration(db, lms, visit.site.address)
    return visit.page("lti/registered.html", person=None)


def _registered(site: Site, address: str, token: str) -> Registration:
    headers = {"Accept": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    lms = LmsHosts([address], site.address).ask("GET", address, headers=headers).read(_LmsDescription)
    if origin_of(lms.issuer, site.address) != origin_of(address, site.address):
        raise LmsError(f"the description of {lms.issuer} comes from another host")
    endpoints = lms.authorization_endpoint, lms.token_endpoint, lms.jwks_uri
    hosts = LmsHosts([lms.registration_endpoint, *endpoints], site.address)
    reply = hosts.ask("POST", lms.registration_endpoint, headers=headers, json=_description(site))
    return Registration(lms.issuer, reply.read(_Registered).client_id, *endpoints, lms.authorization_server or "")


def _description(site: Site) -> dict[str, Any]:
    """Describe hwgen to the LMS. Other systems pass over what is meant for Canvas."""
    name = f"{site.course.settings.title or 'Statistics'} homework"
    picking = {
        "type": "LtiDeepLinkingRequest",
        "target_link_uri": site.address + PICK,
        "label": name,
        "placements": ["assignment_selection", "link_selection"],
    }
    return {
        "application_type": "web",
        "client_name": name,
        "grant_types": ["client_credentials", "implicit"],
        "response_types": ["id_token"],
        "initiate_login_uri": site.address + LOGIN,
        "redirect_uris": [site.address + LAUNCH, site.address + PICK],
        "jwks_uri": site.address + KEYS,
        "token_endpoint_auth_method": "private_key_jwt",
        "scope": f"{SCORE_SCOPE} {COLUMNS_SCOPE} {ROSTER_SCOPE}",
        "https://purl.imsglobal.org/spec/lti-tool-configuration": {
            "domain": urlsplit(site.address).netloc,
            "target_link_uri": site.address + LAUNCH,
            "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
            "custom_parameters": {"canvas_id": "$Canvas.user.id", "canvas_login": "$Canvas.user.loginId"},
            "messages": [picking],
            "https://canvas.instructure.com/lti/privacy_level": "public",
        },
    }
