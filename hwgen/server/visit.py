"""One request, as a handler sees it."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from urllib.parse import quote

from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from hwgen.records.record import Enrolled
from hwgen.render.templates import render
from hwgen.runs.built_set import BuiltSet
from hwgen.server.assets import asset_url
from hwgen.server.people import Person
from hwgen.server.sessions import Session
from hwgen.server.site import Site


def url(*pieces: object) -> str:
    """Join names into a path on this site, whatever characters they hold. Templates have it too."""
    return "/" + "/".join(quote(str(piece), safe="") for piece in pieces)


def redirect(path: str) -> Response:
    return RedirectResponse(path, 303)


def download(name: str, content: bytes, media_type: str = "application/octet-stream") -> Response:
    """Send a file for saving. A browser never shows it as a page."""
    return Response(
        content, 200, {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}, media_type
    )


@dataclass
class Visit:
    """A request that its `Endpoint` allows, with its form already read.

    To refuse it, raise `HTTPException(status, "A sentence for the person.")`. A `HwgenError` becomes a 400 (503 if the
    record can't be written), whose message only staff see. Who asks for JSON gets either as `{"error": ...}`.
    """

    site: Site
    request: Request
    now: datetime
    """When the whole request had arrived."""
    session: Session | None = None
    form: FormData = field(default_factory=FormData)

    @property
    def person(self) -> Person:
        if self.session is None:
            raise HTTPException(401)
        return self.session.person

    @property
    def wants_json(self) -> bool:
        return self.request.headers.get("accept", "").startswith("application/json")

    def value(self, name: str) -> str:
        """Give the text of this name in the path, the form or the query; empty if there is none."""
        found = self.request.path_params.get(name, self.form.get(name, self.request.query_params.get(name)))
        return "" if found is None or isinstance(found, UploadFile) else str(found)

    def files(self, name: str) -> list[UploadFile]:
        """Give the files that were chosen in this field. Read one with `.file.read()`."""
        return [each for each in self.form.getlist(name) if isinstance(each, UploadFile) and each.filename]

    @cached_property
    def built(self) -> BuiltSet:
        """The set that the path names. For a student, one that is not theirs or has not opened does not exist."""
        built = self.site.built(self.request.path_params["set"])
        if built is None or not self.may_open(built):
            raise HTTPException(404)
        return built

    def may_open(self, built: BuiltSet) -> bool:
        if self.person.is_staff:
            return True
        has_opened = built.policy.opens is None or built.in_zone(built.policy.opens) <= self.now
        return has_opened and self.site.enrolled(built, self.person.id) is not None

    def enrolled(self, student_id: str) -> Enrolled:
        """Find a student of the set. One whom this person may not see, as in another TA's section, does not exist."""
        enrolled = self.site.enrolled(self.built, student_id)
        if enrolled is None or not self.person.may_see(enrolled.student):
            raise HTTPException(404)
        return enrolled

    def page(self, template: str, /, status: int = 200, **values: object) -> Response:
        """Render a template under templates/server/, which should extend "server/base.html"."""
        course, session = self.site.course, self.session
        common = {
            "course": course.settings.title or "hwgen",
            "person": session and session.person,
            "csrf": session.csrf if session else "",
            "faults": list(self.site.faults.values()) if session and session.person.is_staff else [],
            "asset": asset_url,
            "url": url,
        }
        return HTMLResponse(render(course.templates, f"server/{template}", **common | values), status)
