"""The instructor's pages inside the LMS: connecting the course, and picking a set to link to."""

from __future__ import annotations

import time
from typing import Any
from urllib.parse import quote

import jwt
from starlette.exceptions import HTTPException
from starlette.responses import Response

from hwgen.records.lti import ClassReading, LmsCourse, end_invitation, forget_setting, is_invited, keep_setting, setting
from hwgen.records.score_queue import columns, forget_columns
from hwgen.runs.built_set import BuiltSet
from hwgen.server.lti.claims import DEEP_LINKING, LTI, SET_PARAMETER, Launch
from hwgen.server.lti.client import LmsError, origin_of
from hwgen.server.lti.login import LAUNCH, refusal, registered
from hwgen.server.lti.scores import full_points
from hwgen.server.lti.tool import Tool, set_up_tool
from hwgen.server.visit import Visit

CONNECTING = "connecting"
_SECONDS = 1800
"""Time enough to find the code."""


def ask_for_code(visit: Visit, tool: Tool, launch: Launch, fault: str = "") -> Response:
    """Ask for the code that `hwgen lti` printed. Every teacher in the LMS may be able to launch, but only one has that."""
    claims = {"launch": launch.model_dump(by_alias=True), "exp": int(time.time()) + _SECONDS}
    sealed = jwt.encode(claims, _sealing_key(tool), "HS256")
    values = {"sealed": sealed, "title": launch.context.title or launch.context.id, "fault": fault}
    return visit.page("lti/connect.html", 403 if fault else 200, person=None, **values)


def _sealing_key(tool: Tool) -> str:
    return tool.key.seal("launch", repr(registered(tool)))


def connect(visit: Visit) -> Response:
    tool = set_up_tool(visit)
    try:
        launch = Launch.model_validate(jwt.decode(visit.value("launch"), _sealing_key(tool), ["HS256"])["launch"])
    except jwt.PyJWTError:
        raise refusal("This page has been open for too long.") from None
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
    """List the sets, each with a button that sends the LMS a signed link to it."""
    if launch.member.role not in ("instructor", "ta"):
        raise HTTPException(403, "Only the course's staff can add a set.")
    if not launch.picking or "ltiResourceLink" not in launch.picking.accept_types:
        raise HTTPException(400, "This place in the LMS takes no links. Add the set as an assignment or an activity.")
    _check_addresses(visit, launch.picking.deep_link_return_url)
    lms = registered(tool)
    reply = {
        "iss": lms.client_id,
        "aud": lms.issuer,
        f"{LTI}message_type": "LtiDeepLinkingResponse",
        f"{LTI}version": "1.3.0",
        f"{LTI}deployment_id": launch.deployment,
        **({} if launch.picking.data is None else {f"{DEEP_LINKING}data": launch.picking.data}),
    }
    choices = [
        (built, tool.key.signed(reply | {f"{DEEP_LINKING}content_items": [_link_to(built, visit.site.address)]}))
        for built in tool.sets()
    ]
    return visit.page("lti/pick.html", person=None, choices=choices, back=launch.picking.deep_link_return_url)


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
