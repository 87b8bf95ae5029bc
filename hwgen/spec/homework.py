"""A set of problems, and the files that it is made from."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePath
from typing import Annotated, Any, Literal

from pydantic import Field, WithJsonSchema

from hwgen.errors import HwgenError, suggest
from hwgen.loading.problem import load_problem
from hwgen.spec.fields import Fields, validated
from hwgen.spec.policy import Policy
from hwgen.spec.problem import Problem
from hwgen.spec.problem_fields import OneOrMore, Words
from hwgen.spec.source import Place, Source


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

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_homework, (self.specs,)


Find = Callable[[str], tuple[Source, Callable[[str], bytes]]]
"""Gives the source of a problem that a set names, and the reader of its data files."""


def load_homework(name: str, source: Source, find: Find) -> Homework:
    if isinstance(source.data, dict) and "parts" in source.data:
        raise source.error(("parts",), "this is a problem, not a set", "list it in a set's problems:")
    fields = validated(source, SetFields)
    loader = _SetLoader(source, find)
    groups = tuple(loader.group(("problems", i), entry) for i, entry in enumerate(fields.problems))
    return Homework(name, fields, groups, Specs(name, SpecFile(source.file, source.text, {}), loader.files))


def restore_homework(specs: Specs) -> Homework:
    def find(reference: str) -> tuple[Source, Callable[[str], bytes]]:
        kept = specs.problems[reference]
        return Source(kept.file, kept.text), kept.data.__getitem__

    return load_homework(specs.name, Source(specs.set_file.file, specs.set_file.text), find)


class _SetLoader:
    def __init__(self, source: Source, find: Find) -> None:
        self.source, self.find = source, find
        self.files: dict[str, SpecFile] = {}
        self.uses: list[str] = []

    def group(self, place: Place, fields: EntryFields) -> Group:
        if not fields.among:
            return Group((self._entry(place, fields),), 1)
        if fields.problem or fields.parts or fields.pick > len(fields.among):
            raise self.source.error(place, "this pick is not valid", "give pick: N, and from: with N entries or more")
        return Group(tuple(self._entry((*place, "from", i), e) for i, e in enumerate(fields.among)), fields.pick)

    def _entry(self, place: Place, fields: EntryFields) -> SetProblem:
        if not fields.problem or fields.among or fields.pick != 1:
            raise self.source.error(place, "this entry names no single problem", "give problem:, or pick: and from:")
        try:
            source, read = self.find(fields.problem)
        except HwgenError as error:
            raise HwgenError(error.cause, error.mend, error.where or self.source.where(place)) from None
        data: dict[str, bytes] = {}
        name = PurePath(source.file.replace("\\", "/")).stem
        problem = load_problem(name, source, lambda file: data.setdefault(file, read(file)))
        self.files[fields.problem] = SpecFile(source.file, source.text, data)
        for part in fields.parts:
            if part not in problem.parts:
                raise self.source.error((*place, "parts"), f'{name} has no part "{part}"', suggest(part, problem.parts))
        self.uses.append(name)
        key = name if self.uses.count(name) == 1 else f"{name}#{self.uses.count(name)}"
        return SetProblem(
            key, problem, tuple(part for part in problem.parts if part in (fields.parts or problem.parts))
        )
