"""Writing the queue as review.csv, and as shares for several markers."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from hwgen.files.output import safe_name, write_csv
from hwgen.marking.mark import points_text
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.review.layout import COLUMNS, file_ref, part_ref, state_heading
from hwgen.runs.review.queue import Waiting

Split = int | Literal["section"] | None

MAIN_FILE = "review.csv"
_LONGEST_CELL = 8000
"""Characters: more than any honest answer, and well within a spreadsheet's limit for a cell."""


def write_review_files(
    built: BuiltSet, waiting: Sequence[Waiting], as_of: int, split: Split, as_read: Mapping[Path, bytes]
) -> tuple[list[Path], list[Path]]:
    """Write the files. Give the shares that were written, and the files that were left because someone has saved them.

    `as_read` is what each file held when its decisions were taken in.
    """
    folder, shares, left = built.output / "results", _shares(waiting, split), []
    header = (*COLUMNS, state_heading(built, as_of))
    files = {folder / name: items for name, items in {MAIN_FILE: waiting, **shares}.items()}
    outdated = [path for path in as_read if split and path not in files and path.match("review-*.csv")]
    for path in (*files, *outdated):
        if path.exists() and path.read_bytes() != as_read.get(path):
            left.append(path)
        elif path in files:
            write_csv(path, header, (review_row(built, item, as_of) for item in files[path]))
        else:
            path.unlink(missing_ok=True)
    return [folder / name for name in shares if folder / name not in left], left


def _shares(waiting: Sequence[Waiting], split: Split) -> dict[str, list[Waiting]]:
    """Share the rows out by section, or into runs of equal length, which keep each part with few markers."""
    shares, spellings = defaultdict(list), dict[str, str]()
    for place, item in enumerate(waiting if split else ()):
        if isinstance(split, int):
            name = str(1 + place * min(split, len(waiting)) // len(waiting))
        else:
            name = safe_name((item.students[0].section if item.students else "").replace(" ", "-") or "no-section")
        name = spellings.setdefault(name.casefold(), name)  # On Windows and macOS, "A" and "a" name one file.
        shares[f"review-{name}.csv"].append(item)
    return shares


def review_row(built: BuiltSet, item: Waiting, as_of: int) -> list[str]:
    ref = (
        part_ref(built, item.ids, item.label, item.seen, as_of) if item.label else file_ref(item.seen, item.ids, as_of)
    )
    names = "; ".join(student.name for student in item.students)
    sections = "; ".join(dict.fromkeys(student.section for student in item.students))
    out_of = "" if item.out_of is None else points_text(item.out_of)
    about = [_cell(text) for text in (out_of, names, item.ask, item.key, item.what_to_do, sections)]
    return [item.ids, item.label, _cell(item.typed), _cell(item.reason), "", item.comment, *about, ref, ""]


def _cell(text: str) -> str:
    """Keep a student's text from making the file unreadable, by its length or by control characters."""
    if len(text) > _LONGEST_CELL:
        text = f"{text[:_LONGEST_CELL]} [cut short here; hwgen explain shows all of it]"
    return text if text.isprintable() else "".join(c if c.isprintable() or c == "\n" else " " for c in text)
