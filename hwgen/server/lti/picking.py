"""The instructor's pages inside the LMS: connecting the course, and picking a set to link to."""

import time
from typing import Any
from urllib.parse import quote

import jwt
from starlette.exceptions import HTTPException
from starlette.responses import Response

from hwgen.records.online.lti import (
    ClassReading,
    LmsCourse,
    end_invitation,
    forget_setting,
    is_invited,
    keep_setting,
    setting,
)
from hwgen.records.online.score_queue import columns, forget_columns
from hwgen.runs.built_set import BuiltSet
from hwgen.server.lti.background.scores import full_points
from hwgen.server.lti.claims import DEEP_LINKING, LTI, SET_PARAMETER, Launch
from hwgen.server.lti.client import LmsError, origin_of
from hwgen.server.lti.login import LAUNCH, refusal, registered
from hwgen.server.lti.tool import Tool, set_up_tool
from hwgen.server.visit import Visit

CONNECTING = "connecting"
_SECONDS = 1800
"""Time enough to find the code, or to pick a set."""


def ask_for_code(visit: Visit, tool: Tool, launch: Launch, fault: str = "") -> Response:
    """Ask for the code that `hwgen lti` printed. Any teacher in the LMS may be able to launch, but only one has it."""
    values = {"sealed": _sealed(tool, launch, "connect"), "title": launch.context.title or launch.context.id}
    return visit.page("lti/connect.html", 403 if fault else 200, person=None, fault=fault, **values)


def _sealing_key(tool: Tool, purpose: str) -> jwt.Key:
    return jwt.Key.load(tool.key.seal(purpose, repr(registered(tool))), "HS256")


def _sealed(tool: Tool, launch: Launch, purpose: str) -> str:
    """Wrap a checked launch for a form to carry, since a frame may have no cookies."""
    claims = {"launch": launch.model_dump(by_alias=True), "exp": int(time.time()) + _SECONDS}
    return jwt.encode(claims, _sealing_key(tool, purpose), "HS256")


def _unsealed(visit: Visit, tool: Tool, purpose: str) -> Launch:
    try:
        claims = jwt.decode(visit.value("launch"), _sealing_key(tool, purpose), ["HS256"])
    except jwt.PyJWTError:
        raise refusal("This page has been open for too long.") from None
    return Launch.model_validate(claims["launch"])


def connect(visit: Visit) -> Response:
    tool = set_up_tool(visit)
    launch = _unsealed(visit, tool, "connect")
    course = launch.course(registered(tool))
    _check_addresses(visit, course.members_url, course.columns_url)
    with tool.database.writing() as db:
        if is_right := is_invited(db, CONNECTING, visit.value("code")):
            earlier = setting(db, LmsCourse)
            if not (earlier and earlier.is_same(course)):
                forget_columns(db, columns(db))
            keep_setting(db, course)
            forget_setting(db, ClassReading)
            end_invitation(db, CONNECTING)
    if not is_right:
        return ask_for_code(visit, tool, launch, "That is not the code, or it is no longer valid.")
    tool.has_work.set()
    if launch.is_picking:
        return offer_sets(visit, tool, launch)
    message = "The course is connected. Go back to it, and click the link again."
    return visit.page("message.html", person=None, heading="Connected", message=message)


def _check_addresses(visit: Visit, *addresses: str) -> None:
    try:
        for address in filter(None, addresses):
            origin_of(address, visit.site.address)
    except LmsError as error:
        raise HTTPException(400, f"The LMS's launch can't be used: {error}.") from None


def offer_sets(visit: Visit, tool: Tool, launch: Launch) -> Response:
    """Show the list of sets to a member of staff who is adding a link in the LMS."""
    if launch.member.role not in ("instructor", "ta"):
        raise HTTPException(403, "Only the course's staff can add a set.")
    if not launch.picking or "ltiResourceLink" not in launch.picking.accept_types:
        raise HTTPException(400, "This place in the LMS takes no links. Add the set as an assignment or an activity.")
    _check_addresses(visit, launch.picking.deep_link_return_url)
    return visit.page("lti/pick.html", person=None, sets=tool.site.sets(), sealed=_sealed(tool, launch, "pick"))


def send_link(visit: Visit) -> Response:
    """Send the browser back to the LMS with a signed link to the set that was picked."""
    tool = set_up_tool(visit)
    lms, launch = registered(tool), _unsealed(visit, tool, "pick")
    if not (launch.picking and (built := tool.site.built(visit.value("name")))):
        raise HTTPException(404, "There is no such set.")
    reply = {
        "iss": lms.client_id,
        "aud": lms.issuer,
        f"{LTI}message_type": "LtiDeepLinkingResponse",
        f"{LTI}version": "1.3.0",
        f"{LTI}deployment_id": launch.deployment,
        f"{DEEP_LINKING}content_items": [_link_to(built, visit.site.address)],
        **({} if launch.picking.data is None else {f"{DEEP_LINKING}data": launch.picking.data}),
    }
    fields = {"JWT": tool.key.signed(reply)}
    return visit.page("lti/onward.html", person=None, address=launch.picking.deep_link_return_url, fields=fields)


def _link_to(built: BuiltSet, address: str) -> dict[str, Any]:
    title, name = built.record.homework.title or built.name, quote(built.name, safe="")
    link = {
        "type": "ltiResourceLink",
        "title": title,
        "url": address + LAUNCH,
        "custom": {SET_PARAMETER: name},
        "window": {"targetName": "_blank"},
    }
    points = float(full_points(built))
    return link | {"lineItem": {"label": title, "scoreMaximum": points, "resourceId": name}} if points else link
