"""hwgen as an LMS's tool: all of that which outlives a request."""

import threading
from functools import cached_property
from typing import Any

from starlette.exceptions import HTTPException

from hwgen.records.database import Database
from hwgen.records.online.lti import FILE, LmsCourse, Registration, connected_course, setting
from hwgen.server.lti.claims import LmsMessage
from hwgen.server.lti.client import LmsHosts, LmsServices
from hwgen.server.lti.keys import LmsKeys, OwnKey
from hwgen.server.site import Site
from hwgen.server.visit import Visit


class _KeySet(LmsMessage):
    keys: list[dict[str, Any]]


class Tool:
    """Any thread may use it. Settings are read when they are needed, so `hwgen lti` takes effect at once."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.database = Database(site.root / "records" / FILE)
        self.has_work = threading.Event()
        """Wakes the courier."""
        self.matching = threading.RLock()
        """Held while accounts are matched to students, so that two can't take the same one."""
        self.score_faults: dict[str, str] = {}
        """Why a set's scores can't be worked out, by its name."""
        self._keys: dict[Registration, LmsKeys] = {}
        self._services: dict[tuple[Registration, LmsCourse], LmsServices] = {}

    @property
    def is_set_up(self) -> bool:
        return self.database.path.exists()

    @cached_property
    def key(self) -> OwnKey:
        return OwnKey(self.database.path.parent)

    @property
    def lms(self) -> Registration | None:
        if not self.is_set_up:
            return None
        with self.database.reading() as db:
            return setting(db, Registration)

    @property
    def course(self) -> LmsCourse | None:
        if not self.is_set_up:
            return None
        with self.database.reading() as db:
            return connected_course(db)

    def lms_keys(self, lms: Registration) -> LmsKeys:
        hosts = LmsHosts([lms.keys_url], self.site.address)
        return self._keys.setdefault(lms, LmsKeys(lambda: hosts.ask("GET", lms.keys_url).read(_KeySet).keys))

    def services(self, course: LmsCourse) -> LmsServices:
        """Give the course's services. Canvas has them on the school's own host, which was noted at connection."""
        lms = self.lms
        assert lms
        hosts = LmsHosts([lms.token_url, course.members_url, course.columns_url], self.site.address)
        return self._services.setdefault((lms, course), LmsServices(lms, hosts, self.key.signed))


def tool_of(visit: Visit) -> Tool:
    tool: Tool = visit.request.state.lti
    return tool


def set_up_tool(visit: Visit) -> Tool:
    if not (tool := tool_of(visit)).is_set_up:
        raise HTTPException(404, "This course has not been set up for an LMS.")
    return tool
