"""A set's file, and the problems that it names, to a checked `Homework`."""

import copyreg
from collections.abc import Callable
from functools import partial
from pathlib import PurePath

from hwgen.errors import HwgenError, suggest
from hwgen.loading.problem import load_problem
from hwgen.spec.fields import validated
from hwgen.spec.homework import EntryFields, Group, Homework, SetFields, SetProblem, SpecFile, Specs
from hwgen.spec.prose.markdown_images import has_image
from hwgen.spec.source import Place, Source

Find = Callable[[str], tuple[Source, Callable[[str], bytes]]]
"""Gives the source of a problem that a set names, and the reader of its data files."""


def load_homework(name: str, source: Source, find: Find) -> Homework:
    if isinstance(source.data, dict) and "parts" in source.data:
        raise source.error(("parts",), "this is a problem, not a set", "list it in a set's problems:")
    fields = validated(source, SetFields)
    if has_image(fields.instructions) and not source.format_1:
        raise source.error(("instructions",), "a set's instructions can't hold a picture", "put it in a problem")
    loader = _SetLoader(source, find)
    groups = tuple(loader.group(("problems", i), entry) for i, entry in enumerate(fields.problems))
    return Homework(
        name, fields, groups, Specs(name, SpecFile(source.file, source.text, {}, source.format_1), loader.files)
    )


def _source(spec: SpecFile) -> Source:
    return Source(spec.file, spec.text, format_1=spec.format_1)


def restore_homework(specs: Specs) -> Homework:
    def find(reference: str) -> tuple[Source, Callable[[str], bytes]]:
        kept = specs.problems[reference]
        return _source(kept), partial(_kept_file, kept)

    return load_homework(specs.name, _source(specs.set_file), find)


def _kept_file(kept: SpecFile, name: str) -> bytes:
    if name not in kept.data:
        raise HwgenError("is not in the record")
    return kept.data[name]


# Compiled formulas can't be pickled, so a worker process loads the set again from its text.
copyreg.pickle(Homework, lambda homework: (restore_homework, (homework.specs,)))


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
        self.files[fields.problem] = SpecFile(source.file, source.text, data, source.format_1)
        questions = {part.name: part.question_name for part in problem.parts.values()}
        for part in fields.parts:
            if part not in questions.values():
                mend = suggest(part, dict.fromkeys(questions.values()))
                if part in questions:
                    mend = f'it belongs to "{questions[part]}", which is asked whole'
                raise self.source.error((*place, "parts"), f'{name} has no part "{part}"', mend)
        self.uses.append(name)
        key = name if self.uses.count(name) == 1 else f"{name}#{self.uses.count(name)}"
        asked = fields.parts or questions.values()
        return SetProblem(key, problem, tuple(part for part, question in questions.items() if question in asked))
