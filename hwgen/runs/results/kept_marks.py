"""Each student's last result, kept under build/ so that `grade` marks only those whose work or rules have changed.

Nothing here is a fact of the record: a file that is missing, damaged or out of date only costs the marking again.
"""

from compression import zstd
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from hwgen.files.output import safe_name, write_file
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.result import Result

_CHECKED: dict[int, int] = {zstd.CompressionParameter.checksum_flag: 1, zstd.CompressionParameter.compression_level: 1}


@dataclass(frozen=True)
class KeptMarks:
    stamp: str
    """Of the work and the rules."""
    page: str
    """The stamp of the feedback page as it was written, by which any later change to that file shows."""
    result: Result


@cache
def _adapter() -> TypeAdapter[KeptMarks]:
    return TypeAdapter(KeptMarks)


def _path(built: BuiltSet, student_id: str) -> Path:
    return built.output / ".marks" / f"{safe_name(student_id)}.json.zst"


def kept_marks(built: BuiltSet, student_id: str) -> KeptMarks | None:
    try:
        return _adapter().validate_json(zstd.decompress(_path(built, student_id).read_bytes()))
    except OSError, ValueError, zstd.ZstdError:
        return None


def keep_marks(built: BuiltSet, marks: KeptMarks) -> None:
    with suppress(ValueError):  # JSON can't hold the broken characters of some files.
        write_file(_path(built, marks.result.student.id), zstd.compress(_adapter().dump_json(marks), options=_CHECKED))
