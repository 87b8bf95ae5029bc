"""Writing build/<set>/ from the record: the second half of `build`. Only what is missing or out of date is made."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from hwgen.files.output import safe_name, write_csv, write_file
from hwgen.records.database import content_digest
from hwgen.records.record import Enrolled
from hwgen.render.every_text import set_every_text
from hwgen.render.pages import handout_html, solutions_html
from hwgen.render.pdf import handout_pdf
from hwgen.render.view import PaperView
from hwgen.resources import TEMPLATES
from hwgen.runs.building.typed_files import clear_folder
from hwgen.runs.built_set import BuiltSet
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

    def __call__(self, enrolled: Enrolled) -> dict[str, str]:
        """Write one student's files, and give the digest of each."""
        view, name = self.built.view(enrolled), safe_name(enrolled.student.id)
        set_every_text(view)
        files = {f"students/{name}/{file}": content for file, content in student_files(view, self.formats).items()}
        files[f"instructor/solutions/{name}.html"] = solutions_html(view)
        contents = {file: c.encode("utf-8", "replace") if isinstance(c, str) else c for file, c in files.items()}
        for file, content in contents.items():
            write_file(self.built.output / file, content)
        return {file: content_digest(content) for file, content in contents.items()}


def _shared_stamp(built: BuiltSet) -> str:
    folders = (TEMPLATES, built.course.templates or TEMPLATES)
    templates = [path.read_bytes() for folder in folders for path in sorted(folder.rglob("*")) if path.is_file()]
    settings, fields = built.course.settings, built.record.homework.fields
    heading = (settings.title, settings.term, settings.paper, fields.title, fields.instructions)
    return hashlib.sha256(
        repr((version("hwgen"), heading, built.record.edition.problems, templates)).encode()
    ).hexdigest()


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
    output, shared = built.output, _shared_stamp(built)
    made, stamps, stale, set_aside = _read_stamps(output / _STAMPS), {}, [], []
    for enrolled in built.students:
        id_, folder = enrolled.student.id, f"students/{safe_name(enrolled.student.id)}"
        described = (shared, built.reader(enrolled.student), enrolled.paper.id, enrolled.code)
        stamps[id_] = content_digest(repr(described).encode())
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
        with suppress(OSError):  # The folder stays if it holds something that a person typed.
            (output / "students" / safe_name(id_)).rmdir()
    write_file(output / _STAMPS, json.dumps(made))
    results = workers.map(_HandoutWriter(built, formats), stale, "Writing handouts", warm=False)
    for files, enrolled in zip(results, stale, strict=True):
        made[enrolled.student.id] = (stamps[enrolled.student.id], files)
    write_csv(output / "instructor" / "key.csv", _KEY_COLUMNS, _key_rows(built))
    write_file(output / _STAMPS, json.dumps(made))
    return WrittenHandouts(len(stale), set_aside)


def _key_rows(built: BuiltSet) -> Iterator[list[object]]:
    mark = built.record.edition.decimal_mark
    for enrolled, paper in zip(built.students, built.record.all_keys(built.students), strict=True):
        for label, item in paper.items.items():
            ends = [end_text(end) for r in item.key.ranges for end in (r.low, r.high)]
            names = (enrolled.student.id, label, item.variant.problem.name, item.part.name, item.part.kind.name)
            yield [*names, item.typed_key(mark), *ends, *[""] * (4 - len(ends))]
