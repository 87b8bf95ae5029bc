"""The routes that everyone shares: links, signing out, and static files."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from hwgen.records.online.access import link_owner
from hwgen.server.assets import asset, asset_names
from hwgen.server.endpoint import Endpoint, Who
from hwgen.server.people import Person
from hwgen.server.sessions import sign_in, sign_out
from hwgen.server.visit import Visit, redirect


def home_of(person: Person) -> str:
    return "/staff" if person.is_staff else "/sets"


def home(visit: Visit) -> Response:
    return redirect(home_of(visit.person))


def follow_link(visit: Visit) -> Response:
    """Sign in, and leave the link's address at once. The link is not used up, so a mail scanner does no harm."""
    with visit.site.access.reading() as db:
        owner = link_owner(db, visit.value("secret"))
    if not (owner and (person := visit.site.person(owner))):
        raise HTTPException(404, "This link does not work. Check that you have all of it, or ask for a new one.")
    return sign_in(visit.site, visit.request, redirect(home_of(person)), person)


def leave(visit: Visit) -> Response:
    assert visit.session
    response = Visit(visit.site, visit.request, visit.now).page(
        "message.html", heading="Signed out", message="To come back, open your link again."
    )
    response.headers["Clear-Site-Data"] = '"storage"'
    return sign_out(visit.site, visit.request, response, visit.session)


def static_file(visit: Visit) -> Response:
    if visit.value("name") not in asset_names():
        raise HTTPException(404)
    file = asset(visit.value("name"))
    headers = {"Cache-Control": "public, max-age=2592000", "Vary": "Accept-Encoding"}
    if "gzip" in visit.request.headers.get("accept-encoding", ""):
        return Response(file.zipped, 200, headers | {"Content-Encoding": "gzip"}, file.media_type)
    return Response(file.content, 200, headers, file.media_type)


ROUTES = [
    Endpoint("GET", "/", home, Who.SIGNED_IN),
    Endpoint("GET", "/in/{secret}", follow_link, Who.ANYONE),
    Endpoint("POST", "/out", leave, Who.SIGNED_IN),
    Endpoint("GET", "/static/{name:path}", static_file, Who.ANYONE),
]
