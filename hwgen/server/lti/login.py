"""The start of a launch, and the checks that tie its end to that start.

Signing in needs a cookie, both for the session and to show that the browser which ends a launch also began it. A frame
may have no cookies, so the launch moves to a window of its own first. Picking a set signs nobody in, and stays put.
Nothing is stored until the LMS's signature has been checked, so strangers can't fill the disk.
"""

import hmac
import re
import secrets
import time
from urllib.parse import urlencode

import httpx
import jwt
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from hwgen.records.online.lti import Registration, use_nonce
from hwgen.server.lti.claims import Launch
from hwgen.server.lti.client import LmsError
from hwgen.server.lti.tool import Tool, set_up_tool
from hwgen.server.sessions import is_https
from hwgen.server.site import log
from hwgen.server.visit import Visit, redirect

LOGIN, LAUNCH, PICK, KEYS = "/lti/login", "/lti/launch", "/lti/pick", "/lti/keys"
_STATE = re.compile(r"([0-9]{1,12})-[0-9a-f]{32}")
_STATE_SECONDS = 600
"""From the start of a launch to its end. It takes a second, unless the LMS asks for a password in between."""
_CLOCK_SECONDS = 60
"""How far the LMS's clock may be from this one."""
_PASSED_ON = ("iss", "client_id", "login_hint", "lti_message_hint")


def refusal(cause: str) -> HTTPException:
    return HTTPException(403, f"{cause} Go back to your course's site, load the page again, and click the link.")


def registered(tool: Tool) -> Registration:
    if not (lms := tool.lms):
        raise HTTPException(404, "This course has not been registered with an LMS yet.")
    return lms


def begin(visit: Visit) -> Response:
    """Send the browser back to the LMS for a signed launch, or first out of the LMS's frame."""
    tool = set_up_tool(visit)
    lms, given = registered(tool), {name: text for name in _PASSED_ON if (text := visit.value(name))}
    if given.get("iss") != lms.issuer or given.get("client_id", lms.client_id) != lms.client_id:
        raise HTTPException(403, "This link comes from an LMS with which the course is not registered.")
    if "login_hint" not in given:
        raise HTTPException(400, "The LMS did not say who is coming.")
    is_picking = visit.value("target_link_uri").partition("?")[0] == visit.site.address + PICK
    has_window = visit.request.headers.get("sec-fetch-dest") == "document" or visit.value("window")
    if not (is_picking or has_window):
        return visit.page("lti/window.html", person=None, address=f"{LOGIN}?{urlencode(given | {'window': 'own'})}")
    state = f"{int(time.time())}-{secrets.token_hex(16)}"
    query = {name: text for name, text in given.items() if name != "iss"} | {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": lms.client_id,
        "redirect_uri": visit.site.address + (PICK if is_picking else LAUNCH),
        "state": state,
        "nonce": tool.key.seal("nonce", state),
    }
    response = redirect(str(httpx.URL(lms.auth_url).copy_merge_params(query)))
    if not is_picking:
        name, secure = _cookie_name(visit, state), is_https(visit.site, visit.request)
        response.set_cookie(name, tool.key.seal("cookie", state), _STATE_SECONDS, secure=secure, httponly=True)
    return response


def _cookie_name(visit: Visit, state: str) -> str:
    """Each launch has a cookie of its own, so that two tabs don't get in each other's way."""
    return f"{'__Host-' if is_https(visit.site, visit.request) else ''}lti-{state}"


def began_here(visit: Visit, tool: Tool) -> bool:
    """Whether this browser has the cookie that was set when the launch began."""
    state = visit.value("state")
    return _are_equal(visit.request.cookies.get(_cookie_name(visit, state), ""), tool.key.seal("cookie", state))


def forget_start(visit: Visit, response: Response) -> Response:
    name = _cookie_name(visit, visit.value("state"))
    response.delete_cookie(name, secure=is_https(visit.site, visit.request), httponly=True)
    return response


def _are_equal(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode("utf-8", "replace"), other.encode())


def checked_launch(visit: Visit, tool: Tool) -> Launch:
    """Read the launch that the LMS has sent, and use up its nonce. Whose course it is from is not checked here."""
    if error := visit.value("error"):
        raise refusal(f"The LMS would not sign you in ({re.sub('[^a-z_]', '', error)[:40]}).")
    state = _STATE.fullmatch(visit.value("state"))
    if not state or time.time() - int(state[1]) > _STATE_SECONDS:
        raise refusal("This launch has no state, or began too long ago.")
    launch = _signed_launch(tool, visit.value("id_token"))
    if not _are_equal(launch.nonce, tool.key.seal("nonce", state[0])):
        raise refusal("This launch's nonce does not belong to its state.")
    with tool.database.writing() as db:
        is_first_use = use_nonce(db, launch.nonce, 2 * _STATE_SECONDS)
    if not is_first_use:
        raise refusal("This launch has been used already.")
    return launch


def _signed_launch(tool: Tool, token: str) -> Launch:
    lms = registered(tool)
    try:
        key = tool.lms_keys(lms).find(jwt.get_unverified_header(token).get("kid"))
        if key is None:
            raise refusal("This launch is signed with a key that the LMS does not list.")
        required: jwt.types.Options = {"require": ["exp", "iat", "iss", "aud"]}
        claims = jwt.decode(
            token,
            key,
            ["RS256"],
            required,
            audience=lms.client_id,
            issuer=lms.issuer,
            leeway=_CLOCK_SECONDS,
        )
        has_other_audience = claims["aud"] not in (lms.client_id, [lms.client_id])
        if claims.get("azp", "" if has_other_audience else lms.client_id) != lms.client_id:
            raise refusal("This launch was made for another tool.")
        launch = Launch.model_validate(claims)
        _ = launch.member
    except jwt.PyJWTError as error:
        raise refusal(f"This launch can't be trusted ({error}).") from None
    except ValidationError as error:
        claim = str(error.errors()[0]["loc"][0]).rpartition("/")[2]
        raise refusal(f"This is not an LTI 1.3 launch from a course (see its {claim}).") from None
    except LmsError as error:
        log.warning("The LMS's keys could not be fetched: %s", error)
        raise HTTPException(502, "The LMS's keys could not be fetched. Please try again in a minute.") from None
    return launch
