"""Writing build/<set>/ from the record: the second half of `build`. Only what is missing or out of date is made."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hwgen.files.output import safe_name, write_csv, write_file
from hwgen.records.database import content_digest
from hwgen.records.record import Enrolled
from hwgen.render.every_text import set_every_text
from hwgen.render.pages import handout_html, solutions_html
from hwgen.render.pdf import handout_pdf
from hwgen.render.view import PaperView
from hwgen.runs.building.typed_files import clear_folder
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.kept import KeptTexts, discard_kept
from hwgen.runs.stamps import page_stamp, shared_stamp
from hwgen.runs.workers import Workers
from hwgen.variants.key import end_text

_KEY_COLUMNS = ("student_id", "label", "problem", "part", "kind", "answer", "low", "high", "low2", "high2")
_STAMPS = ".made.json"


def student_files(view: PaperView, formats: frozenset[str]) -> dict[str, str | bytes]:
    """Make all that a student may be given."""
    files: dict[str, str | bytes] = {"answers.txt": view.blank_sheet, **view.files}
    if "html" in formats:
        files["handout.html"] = handout_html(view)
    if "pdf" in formats:
        files["handout.pdf"] = handout_pdf(view)
    return files


@dataclass(frozen=True)
class _HandoutWriter:
    built: BuiltSet
    formats: frozenset[str]
    texts: KeptTexts

    def __call__(self, enrolled: Enrolled) -> dict[str, str]:
        """Write one student's files, and give the digest of each."""
        view, name = self.built.view(enrolled), safe_name(enrolled.student.id)
        set_every_text(view)
        files = {f"students/{name}/{file}": content for file, content in student_files(view, self.formats).items()}
        files[f"instructor/solutions/{name}.html"] = solutions_html(view)
        self.texts.keep(enrolled, view)
        contents = {file: c.encode("utf-8", "replace") if isinstance(c, str) else c for file, c in files.items()}
        for file, content in contents.items():
            write_file(self.built.output / file, content)
        return {file: content_digest(content) for file, content in contents.items()}


def _read_stamps(path: Path) -> dict[str, tuple[str, dict[str, str]]]:
    """Read what each student's files were made from, and their digests."""
    try:
        return {name: (stamp, dict(files)) for name, (stamp, files) in json.loads(path.read_bytes()).items()}
    except OSError, ValueError, TypeError, AttributeError:
        return {}


@dataclass(frozen=True)
class WrittenHandouts:
    students: int
    set_aside: list[Path]
    """Files that someone had typed into, under their new names."""


def write_handouts(built: BuiltSet, formats: frozenset[str], workers: Workers) -> WrittenHandouts:
    output, shared = built.output, shared_stamp(built)
    made, stamps, stale, set_aside = _read_stamps(output / _STAMPS), {}, [], []
    for enrolled in built.students:
        id_, folder = enrolled.student.id, f"students/{safe_name(enrolled.student.id)}"
        stamps[id_] = page_stamp(built, enrolled, shared)
        stamp, files = made.get(id_, ("", {}))
        wanted = {*files, *(f"{folder}/handout.{kind}" for kind in formats)}
        if stamp != stamps[id_] or not all((output / file).is_file() for file in wanted):
            digests = {output / file: digest for file, digest in files.items()}
            # An outdated PDF must not lie beside a new page, whichever formats are asked for now.
            is_kept = stamp == stamps[id_] and "pdf" not in formats
            set_aside += clear_folder(output / folder, digests, keep_pdf=is_kept)
            made.pop(id_, None)
            stale.append(enrolled)
    for id_ in built.dropped & made.keys():
        digests = {output / file: digest for file, digest in made.pop(id_)[1].items()}
        set_aside += clear_folder(output / "students" / safe_name(id_), digests, keep_pdf=False)
        (output / "instructor" / "solutions" / f"{safe_name(id_)}.html").unlink(missing_ok=True)
        discard_kept(built, id_)
        with suppress(OSError):  # The folder stays if it holds something that a person typed.
            (output / "students" / safe_name(id_)).rmdir()
    write_file(output / _STAMPS, json.dumps(made))
    writer, held_open = _HandoutWriter(built, formats, KeptTexts(built)), built.record.database.held_open
    results = workers.map(writer, stale, "Writing handouts", warm=False, within=held_open)
    for files, enrolled in zip(results, stale, strict=True):
        made[enrolled.student.id] = (stamps[enrolled.student.id], files)
    write_csv(output / "instructor" / "key.csv", _KEY_COLUMNS, _key_rows(built))
    write_file(output / _STAMPS, json.dumps(made))
    return WrittenHandouts(len(stale), set_aside)


class BuiltHandouts:
    """The PDFs that `build` has made, for a command that would otherwise make them again."""

    def __init__(self, built: BuiltSet) -> None:
        self._built, self._shared, self._made = built, shared_stamp(built), _read_stamps(built.output / _STAMPS)

    def pdf(self, enrolled: Enrolled) -> bytes | None:
        """Give a student's handout, unless it is missing, is out of date or has been typed into."""
        stamp, digests = self._made.get(enrolled.student.id, ("", {}))
        name = f"students/{safe_name(enrolled.student.id)}/handout.pdf"
        if stamp != page_stamp(self._built, enrolled, self._shared) or not (self._built.output / name).is_file():
            return None
        content = (self._built.output / name).read_bytes()
        return content if content_digest(content) == digests.get(name) else None


def _key_rows(built: BuiltSet) -> Iterator[list[object]]:
    mark = built.record.edition.decimal_mark
    for enrolled, paper in zip(built.students, built.record.all_keys(built.students), strict=True):
        for label, item in paper.items.items():
            ends = [end_text(end) for r in item.key.ranges for end in (r.low, r.high)]
            names = (enrolled.student.id, label, item.variant.problem.name, item.part.name, item.part.kind.name)
            yield [*names, item.typed_key(mark), *ends, *[""] * (4 - len(ends))]
