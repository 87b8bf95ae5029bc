"""Edits to a set's files that no build has taken into its record."""

from collections.abc import Iterator
from contextlib import suppress

from hwgen.course.catalog import problem_path
from hwgen.course.folder import SETTINGS
from hwgen.errors import HwgenError
from hwgen.files.tables import MAX_BYTES
from hwgen.files.text import read_bytes
from hwgen.resources import BANK
from hwgen.runs.built_set import BuiltSet
from hwgen.spec.fields import validated
from hwgen.spec.homework import SetFields
from hwgen.spec.source import Source

_HANDED_OUT = {"title": "title", "instructions": "instructions", "problems": "list of problems"}
"""The set's other fields, such as its due time, apply without a build."""


def unbuilt_edit(built: BuiltSet) -> str:
    """Name something that students see and that has changed since the last build; "" if nothing has."""
    return next(filter(None, _edits(built)), "")


def require_fit_to_hand_out(built: BuiltSet) -> None:
    """Stop an export of a paper quiz, or one that would show students the old wording."""
    if built.record.edition.is_paper_quiz:
        raise HwgenError(f"{built.name} is a paper quiz", "hwgen versions has made the sheets to print")
    if edited := unbuilt_edit(built):
        cause = f"{edited} has changed since {built.name} was built, so the export would show the old version"
        raise HwgenError(cause, f"run hwgen build {built.name} --roster FILE and export again, or undo the edit")


def _edits(built: BuiltSet) -> Iterator[str]:
    edition, root = built.record.edition, built.course.root
    set_path = root / edition.set_path if edition.set_path else BANK / "sets" / edition.set_file.file
    if edition.set_path:
        now, then = validated(Source.read(set_path), SetFields), built.record.homework.fields
        for field, words in _HANDED_OUT.items():
            if now.model_dump(include={field}) != then.model_dump(include={field}):
                yield f"{edition.set_path} (its {words})"
    if built.course.settings.decimal_mark != edition.decimal_mark:
        yield f"{SETTINGS} (its decimal_mark)"
    yield built.edited_problem()
    for reference, spec in built.record.homework.specs.problems.items():
        for name, content in spec.data.items():
            # A file that has gone has no newer wording, and a newer hwgen's bank is no edit.
            with suppress(HwgenError):
                path = problem_path(reference, set_path, root).parent / name
                if not path.is_relative_to(BANK) and read_bytes(path, MAX_BYTES) != content:
                    yield name
