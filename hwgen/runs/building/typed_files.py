"""Clearing a student's folder for new handouts, without losing anything that someone has typed there."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path

from hwgen.errors import HwgenError
from hwgen.intake.matching.owners import has_answers
from hwgen.reading.documents import read_document
from hwgen.records.database import content_digest

_USUAL = ("answers.txt", "handout.html", "handout.pdf")


def clear_folder(folder: Path, digests: Mapping[Path, str], *, keep_pdf: bool) -> list[Path]:
    """Remove the files that `build` wrote. Rename those that have been changed since, and give their new names."""
    set_aside = []
    for path in sorted({*(folder / name for name in _USUAL), *(path for path in digests if path.parent == folder)}):
        if not path.is_file() or (keep_pdf and path.suffix == ".pdf"):
            continue
        if _is_changed(path, digests.get(path)):
            names = (path.with_stem(f"{path.stem}-typed-{number}") for number in count(1))
            set_aside.append(path.rename(next(name for name in names if not name.exists())))
        else:
            path.unlink()
    return set_aside


def _is_changed(path: Path, digest: str | None) -> bool:
    """Whether the file differs from what was written. Where that is not known, whether it has answers."""
    content = path.read_bytes()
    if digest:
        return content_digest(content) != digest
    try:
        return path.suffix != ".html" and has_answers(read_document(path.name, content))
    except HwgenError:
        return True
