"""Work on one student that is kept under build/, so that a later run need not do it again.

Nothing here is a fact of the record: a file that is missing, damaged or out of date only costs the work again.
"""

from compression import zstd
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from hwgen.files.output import safe_name, write_file
from hwgen.records.record import Enrolled
from hwgen.render.prose import SetTexts
from hwgen.render.view import PaperView
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.stamps import code_version, shared_stamp, stamp_of

_FOLDER = ".kept"
_CHECKED: dict[int, int] = {zstd.CompressionParameter.checksum_flag: 1, zstd.CompressionParameter.compression_level: 1}


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(tuple[str, kind])


@dataclass(frozen=True)
class Shelf[Kept]:
    """A folder with one file for each student. Each holds a value, with the stamp of all that it was made from."""

    folder: Path
    kind: Any

    def get(self, student_id: str, stamp: str) -> Kept | None:
        try:
            found, kept = _adapter(self.kind).validate_json(zstd.decompress(self.path(student_id).read_bytes()))
        except OSError, ValueError, zstd.ZstdError:
            return None
        return kept if found == stamp else None

    def put(self, student_id: str, stamp: str, kept: Kept) -> None:
        with suppress(ValueError):  # JSON can't hold the broken characters of some files.
            content = _adapter(self.kind).dump_json((stamp, kept))
            write_file(self.path(student_id), zstd.compress(content, options=_CHECKED))

    def path(self, student_id: str) -> Path:
        return self.folder / f"{safe_name(student_id)}.json.zst"


def discard_kept(built: BuiltSet, student_id: str) -> None:
    """Remove all that is kept of a student who has left the course."""
    for folder in (built.output / _FOLDER).glob("*/"):
        Shelf[object](folder, object).path(student_id).unlink(missing_ok=True)


def shelf[Kept](built: BuiltSet, name: str, kind: type[Kept]) -> Shelf[Kept]:
    return Shelf(built.output / _FOLDER / name, kind)


class KeptTexts:
    """The problems and solutions as `build` set them for each student, which the feedback shows again."""

    def __init__(self, built: BuiltSet) -> None:
        self._built, self._shared = built, stamp_of(code_version(), shared_stamp(built))
        self._shelf = shelf(built, "texts", list[SetTexts])

    def keep(self, enrolled: Enrolled, view: PaperView) -> None:
        texts = [problem.writer.set_texts() for problem in view.problems]
        self._shelf.put(enrolled.student.id, self._stamp(enrolled), texts)

    def view(self, enrolled: Enrolled) -> PaperView:
        view, kept = self._built.view(enrolled), self._shelf.get(enrolled.student.id, self._stamp(enrolled))
        for problem, texts in zip(view.problems, kept or (), strict=False):
            problem.writer.reuse(texts)
        return view

    def _stamp(self, enrolled: Enrolled) -> str:
        return stamp_of(self._shared, enrolled.paper, self._built.record.edition.decimal_mark)
