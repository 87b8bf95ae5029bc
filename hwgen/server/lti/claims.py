"""What an LMS says in a launch or a class list, and what its roles mean here."""

import unicodedata
from typing import Any, Literal
from urllib.parse import unquote

from pydantic import BaseModel, ConfigDict, Field

from hwgen.intake.roster.student import Student
from hwgen.records.database import content_digest
from hwgen.records.online.lti import LmsCourse, Registration
from hwgen.server.people import PersonRole

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
SET_PARAMETER = "hwgen_set"
_COURSE_ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
_TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"


class LmsMessage(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)


class Member(LmsMessage):
    """A person, as the roster service lists them."""

    user_id: str = Field(min_length=1)
    roles: list[str] = []
    status: str = "Active"
    name: str | None = None
    given_name: str | None = None
    family_name: str | None = None
    email: str | None = None
    lis_person_sourcedid: str | None = None
    ext_user_username: str | None = None
    canvas_user_id: str | None = None

    @property
    def role(self) -> PersonRole | None:
        """Their role in this course. One in the institution, such as teaching some other course, counts for nothing."""
        names = {role.removeprefix(_COURSE_ROLE).lstrip("#/") for role in self.roles}
        if _TEST_USER in names:
            return None
        # Canvas calls a TA an Instructor as well.
        if any(name.startswith(("Instructor#TeachingAssistant", "Instructor#Grader")) for name in names):
            return "ta"
        principal = {name.partition("#")[0] for name in names}
        if "Instructor" in principal:
            return "instructor"
        return "student" if "Learner" in principal else None

    @property
    def as_student(self) -> Student:
        """Make the row that a roster would have for them."""
        ids = {"sis": self.lis_person_sourcedid, "login": self.ext_user_username, "canvas": self.canvas_user_id}
        # A variable for which the LMS has no value comes as its own name, such as $Person.sourcedId.
        links = {system: text for system, id_ in ids.items() if (text := _plain(id_)) and not text.startswith("$")}
        email, given, family = _plain(self.email), _plain(self.given_name), _plain(self.family_name)
        id_ = links.get("sis") or links.get("login") or email or spare_id(self.user_id)
        name = _plain(self.name) or f"{given} {family}".strip() or id_
        return Student(id_, name, email, sort_name=f"{family}, {given}" if given and family else "", links=links)


def spare_id(subject: str) -> str:
    """Make an id for a student who has no other, or whose own is taken."""
    return f"lms-{content_digest(subject.encode())[:10]}"


def _plain(text: str | None) -> str:
    return unicodedata.normalize("NFC", " ".join((text or "").split()))


class _Context(LmsMessage):
    id: str = Field(min_length=1)
    title: str | None = None


class _GradeService(LmsMessage):
    lineitems: str | None = None
    lineitem: str | None = None


class _RosterService(LmsMessage):
    context_memberships_url: str = ""


class PickingSettings(LmsMessage):
    deep_link_return_url: str
    accept_types: list[str]
    data: Any = None


class Launch(LmsMessage):
    """The claims of a launch whose signature has been checked."""

    sub: str = Field(min_length=1)
    nonce: str
    version: Literal["1.3.0"] = Field(alias="https://purl.imsglobal.org/spec/lti/claim/version")
    kind: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = Field(
        alias="https://purl.imsglobal.org/spec/lti/claim/message_type"
    )
    deployment: str = Field(alias="https://purl.imsglobal.org/spec/lti/claim/deployment_id", min_length=1)
    context: _Context = Field(alias="https://purl.imsglobal.org/spec/lti/claim/context")
    roles: list[str] = Field(alias="https://purl.imsglobal.org/spec/lti/claim/roles")
    name: str | None = None
    given_name: str | None = None
    family_name: str | None = None
    email: str | None = None
    lis: dict[str, Any] = Field(default={}, alias="https://purl.imsglobal.org/spec/lti/claim/lis")
    ext: dict[str, Any] = Field(default={}, alias="https://purl.imsglobal.org/spec/lti/claim/ext")
    custom: dict[str, Any] = Field(default={}, alias="https://purl.imsglobal.org/spec/lti/claim/custom")
    picking: PickingSettings | None = Field(
        default=None, alias="https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"
    )
    grades: _GradeService = Field(_GradeService(), alias="https://purl.imsglobal.org/spec/lti-ags/claim/endpoint")
    roster: _RosterService = Field(
        _RosterService(), alias="https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
    )

    @property
    def is_picking(self) -> bool:
        return self.kind == "LtiDeepLinkingRequest"

    @property
    def member(self) -> Member:
        return Member(
            user_id=self.sub,
            roles=self.roles,
            name=self.name,
            given_name=self.given_name,
            family_name=self.family_name,
            email=self.email,
            lis_person_sourcedid=self.lis.get("person_sourcedid"),
            ext_user_username=self.ext.get("user_username") or self.custom.get("canvas_login"),
            canvas_user_id=self.custom.get("canvas_id"),
        )

    @property
    def set_name(self) -> str:
        """The set that the link was made for; empty for a link to the whole course."""
        return unquote(str(self.custom.get(SET_PARAMETER) or ""))

    def course(self, lms: Registration) -> LmsCourse:
        services = self.roster.context_memberships_url, self.grades.lineitems or ""
        return LmsCourse(
            lms.issuer, lms.client_id, self.deployment, self.context.id, self.context.title or "", *services
        )
