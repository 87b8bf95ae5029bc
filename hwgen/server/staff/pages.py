"""What all the staff's pages of a set share: their addresses, and the way back to one after a form is sent."""

import re
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from starlette.exceptions import HTTPException
from starlette.responses import Response

from hwgen.marking.mark import points_text
from hwgen.runs.built_set import moment_text
from hwgen.server.staff.sight import is_limited
from hwgen.server.visit import Visit, redirect, url

_NEWS = ("saved", "agreed", "undone")
"""Names in a query that say what the last form did."""


def address(visit: Visit, *pieces: object, **query: object) -> str:
    """Give the address of a page of the visit's set."""
    return url("staff", "sets", visit.built.name, *pieces) + (f"?{urlencode(query)}" if query else "")


def staff_page(visit: Visit, template: str, /, **values: object) -> Response:
    query = urlencode([pair for pair in visit.request.query_params.multi_items() if pair[0] not in _NEWS])
    common = {
        "built": visit.built,
        "here": lambda *pieces, **query: address(visit, *pieces, **query),
        "back": f"{quote(visit.request.scope['path'])}?{query}",
        "news": {name: visit.value(name) for name in _NEWS if visit.value(name).isdecimal()},
        "is_limited": is_limited(visit.person),
        "points_text": points_text,
        "moment_text": moment_text,
    }
    return visit.page(f"staff/{template}", 200, **common | values)


def way_back(visit: Visit, **news: object) -> str:
    """Give the address that the form names under `back`, if it is one of the staff's pages, and else the set's."""
    back = visit.value("back")
    parts = urlsplit(back if back.startswith("/staff/") else address(visit))
    query = urlencode([*parse_qsl(parts.query), *((name, value) for name, value in news.items() if value)])
    return parts._replace(query=query).geturl()


def go_back(visit: Visit, **news: object) -> Response:
    return redirect(way_back(visit, **news))


def number(visit: Visit, name: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", visit.value(name)):
        raise HTTPException(400, "The address or the form is incomplete. Load the page again.")
    return int(visit.value(name))
