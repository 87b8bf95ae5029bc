"""The Starlette application: from a request to its handler, and from any failure to a page that explains it."""

from collections.abc import Awaitable, Callable

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.convertors import IntegerConvertor, register_url_convertor
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from hwgen.errors import HwgenError
from hwgen.records.database import NotWrittenError
from hwgen.server.endpoint import Endpoint
from hwgen.server.guard import Allowances, admit, check_csrf, limited, secured
from hwgen.server.lti.background.courier import lti_lifespan
from hwgen.server.site import Site, log
from hwgen.server.table import ROUTES
from hwgen.server.visit import Visit

_MOST_FIELDS = 10_000
"""More than the boxes of the longest set, or a mark and a comment for each student of a large class."""
_REFUSALS = {
    400: ("That did not work", "The request could not be understood."),
    401: ("Please sign in", "Open the link that your instructor sent you, or come here from your course's site."),
    403: ("Not allowed", "This page is not for you."),
    404: ("Not found", "There is no such page."),
    413: ("Too large", "That is too large to send."),
    429: ("Too fast", "That was too many requests at once. Wait a few seconds, and try again."),
    500: ("Something went wrong", "Something went wrong on the server. Please tell your instructor."),
    503: ("Not saved", "The server can't save anything just now. Keep your work, and try again in a few minutes."),
}


class _ShortInteger(IntegerConvertor):
    regex = "[0-9]{1,9}"
    """Starlette's own has no limit, and fails on more digits than Python will read."""


def make_app(site: Site) -> Starlette:
    register_url_convertor("int", _ShortInteger())
    allowances = Allowances()
    routes = [Route(each.path, _responder(site, each, allowances), methods=[each.method]) for each in ROUTES]

    def unrouted(request: Request, error: Exception) -> Response:
        visit = Visit(site, request, site.now())
        return secured(_explained(visit, error), visit, None)

    return Starlette(routes=routes, exception_handlers={HTTPException: unrouted}, lifespan=lti_lifespan(site))


def _responder(site: Site, endpoint: Endpoint, allowances: Allowances) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        request = Request(request.scope, limited(request.receive, endpoint.most_bytes))
        visit = Visit(site, request, site.now())
        try:
            await run_in_threadpool(admit, visit, endpoint, allowances)
            if endpoint.method == "POST":
                visit.form = await request.form(max_files=endpoint.most_files, max_fields=_MOST_FIELDS)
                visit.now = site.now()
                if endpoint.checks_csrf:
                    check_csrf(visit)
            response = await run_in_threadpool(endpoint.handler, visit)
        except Exception as error:
            response = await run_in_threadpool(_explained, visit, error)
        finally:
            await visit.form.close()
        return secured(response, visit, endpoint)

    return respond


def _explained(visit: Visit, error: Exception) -> Response:
    """Turn a failure into a response. A message of hwgen's may quote a problem's file, so only staff see one."""
    status, message, headers = 500, "", None
    if isinstance(error, HTTPException):
        status, headers = error.status_code, error.headers
        message = "" if error.detail == HTTPException(status).detail else error.detail
    elif isinstance(error, ClientDisconnect):
        status = 400
    elif isinstance(error, HwgenError):
        is_staff = visit.session is not None and visit.session.person.is_staff
        status = 503 if isinstance(error, NotWrittenError) else 400 if is_staff else 500
        message = error.text(visit.site.root) if is_staff else ""
        log.warning("%s", error.text(visit.site.root))
    else:
        log.error("A request failed", exc_info=error)
    heading, usual = _REFUSALS.get(status, _REFUSALS[400])
    if visit.wants_json:
        return JSONResponse({"error": message or usual}, status, headers)
    response = visit.page("message.html", status, heading=heading, message=message or usual)
    response.headers.update(headers or {})
    return response
