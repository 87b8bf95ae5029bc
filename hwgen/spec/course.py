"""The fields of course.yaml."""

from importlib.resources import files
from typing import Annotated, Literal
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from hwgen.errors import suggest
from hwgen.reading.answer import DecimalMark
from hwgen.spec.fields import Fields
from hwgen.spec.policy import Policy, Rules, Students
from hwgen.spec.problem_fields import OneOrMore, Words
from hwgen.spec.term import Duration, GradebookRules


def _zone(name: str) -> str:
    """Check a time zone, and spell it in its usual case, since Linux finds it by no other."""
    usual = files("tzdata").joinpath("zones").read_text(encoding="ascii").split()
    name = next((zone for zone in usual if zone.lower() == name.lower()), name)
    try:
        ZoneInfo(name)
    except KeyError, ValueError, OSError:
        raise ValueError(f"use a name such as America/Los_Angeles; {suggest(name, available_timezones())}") from None
    return name


def _mark(given: object) -> object:
    return {"point": ".", "comma": ","}.get(str(given).lower(), given)


class StaffMember(Fields):
    name: Words = Field(min_length=1, description="Goes into the record with each decision.")
    role: Literal["instructor", "ta"] = Field(default="ta", description="instructor or ta.")
    email: Words = Field(default="", description="Written beside their link.")
    sections: Annotated[list[Words], OneOrMore] = Field(
        default=[], description="The sections whose students a TA sees; by default all."
    )

    short = "name"


def _distinct(staff: list[StaffMember]) -> list[StaffMember]:
    names = [member.name for member in staff]
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f'"{name}" is listed twice; give each person a name of their own')
    return staff


class Settings(Rules):
    format: Annotated[Literal["1"], WithJsonSchema({"const": 1})] = Field(
        default="1", description="The format's version."
    )
    title: Words = Field(default="", description="Printed on every page.")
    term: Words = Field(default="", description="Printed too. Each term's students get other numbers.")
    time_zone: Annotated[str, AfterValidator(_zone)] = Field(
        default="UTC", description="Of due dates and of an LMS's times."
    )
    decimal_mark: Annotated[
        DecimalMark, BeforeValidator(_mark), WithJsonSchema({"enum": ["point", "comma", ".", ","]})
    ] = Field(default=".", description="point or comma.")
    paper: Annotated[Literal["letter", "a4"], BeforeValidator(lambda given: str(given).lower())] = Field(
        default="letter", description="letter or a4."
    )
    seed: Words = Field(description="The secret from which every student's numbers follow.")
    large_print: Students = Field(default=[], description="Ids of students whose handouts are set in 18-point type.")
    staff: Annotated[list[StaffMember], OneOrMore, AfterValidator(_distinct)] = Field(
        default=[], description="Who may use the staff pages of `hwgen serve`."
    )
    dropped: Students = Field(default=[], description="Ids of students who have left. Their work is kept.")
    extra_time: dict[str, Duration] = Field(default={}, description="More time for every set, by student id: 2 days.")
    gradebook: GradebookRules = Field(default_factory=GradebookRules, description="How the sets add up to a term.")
    sets: dict[str, Policy] = Field(
        default={}, description="A set's grading fields, by its name. These beat the set's own."
    )
