"""A set of problems, and the files that it is made from."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, WithJsonSchema

from hwgen.spec.fields import Fields
from hwgen.spec.policy import Policy
from hwgen.spec.problem import Part, Problem
from hwgen.spec.problem_fields import OneOrMore, Words


class EntryFields(Fields):
    problem: str = Field(
        default="", description="A path, or a name in the course or the bank. An entry may be just this."
    )
    parts: Annotated[list[str], OneOrMore] = Field(default=[], description="Ask only these parts of it.")
    pick: int = Field(default=1, ge=1, description="How many of `from` each student gets.")
    among: list[EntryFields] = Field(default=[], alias="from", max_length=99, description="Entries to pick from.")

    short = "problem"


class SetFields(Policy):
    format: Annotated[Literal["1"], WithJsonSchema({"const": 1})] = Field(
        default="1", description="The format's version."
    )
    title: Words = Field(default="", description="The heading; by default the set's name.")
    instructions: Words = Field(default="", description="Printed under the heading: Markdown with maths.")
    problems: Annotated[list[EntryFields], OneOrMore] = Field(min_length=1, max_length=99, description="The entries.")


@dataclass(frozen=True)
class SpecFile:
    """A YAML file as it was read, and the data files that it names."""

    file: str
    text: str
    data: dict[str, bytes]
    format_1: bool = False


@dataclass(frozen=True)
class Specs:
    """All that a set is made from, so that it can be made again without the files."""

    name: str
    set_file: SpecFile
    problems: dict[str, SpecFile]
    """By the words with which the set names each."""


@dataclass(frozen=True, eq=False)
class SetProblem:
    key: str
    """The problem's name, with a number if the set has it more than once."""
    problem: Problem
    parts: tuple[str, ...]
    """The names of those that the set asks."""

    @property
    def asked(self) -> list[Part]:
        return [self.problem.parts[name] for name in self.parts]


@dataclass(frozen=True)
class Group:
    entries: tuple[SetProblem, ...]
    pick: int


@dataclass(frozen=True, eq=False)
class Homework:
    name: str
    fields: SetFields
    groups: tuple[Group, ...]
    specs: Specs

    @property
    def title(self) -> str:
        return self.fields.title or self.name

    @property
    def entries(self) -> dict[str, SetProblem]:
        return {entry.key: entry for group in self.groups for entry in group.entries}
