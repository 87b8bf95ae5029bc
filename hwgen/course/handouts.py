"""Writing build/<set>/ from the record: the second half of `build`. Only what is missing or out of date is made."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from hwgen.course.issued import Issued
from hwgen.course.record import Enrolled
from hwgen.course.workers import Crew
from hwgen.files.output import safe_name, write_csv, write_file
from hwgen.render.pages import handout_html, solutions_html
from hwgen.render.pdf import handout_pdf
from hwgen.render.view import PaperView
from hwgen.resources import TEMPLATES
from hwgen.variants.key import end_text

_KEY_COLUMNS = ("student_id", "label", "problem", "part", "kind", "answer", "low", "high", "low2", "high2")
_STAMPS = ".made.json"


def student_files(view: PaperView, formats: frozenset[str]) -> dict[str, str | bytes]:
    """All that a student may be given."""
    files: dict[str, str | bytes] = {"answers.txt": view.blank_sheet, **view.files}
    if "html" in formats:
        files["handout.html"] = handout_html(view)
    if "pdf" in formats:
        files["handout.pdf"] = handout_pdf(view)
    return files


@dataclass(frozen=True)
class _Printer:
    issued: Issued
    formats: frozenset[str]

    def __call__(self, enrolled: Enrolled) -> list[str]:
        view, name = self.issued.view(enrolled), safe_name(enrolled.student.id)
        files = {f"students/{name}/{file}": content for file, content in student_files(view, self.formats).items()}
        files[f"instructor/solutions/{name}.html"] = solutions_html(view)
        for file, content in files.items():
            write_file(self.issued.output / file, content)
        return list(files)


def _shared_stamp(issued: Issued) -> str:
    folders = (TEMPLATES, issued.course.templates or TEMPLATES)
    templates = [path.read_bytes() for folder in folders for path in sorted(folder.rglob("*")) if path.is_file()]
    settings, fields = issued.course.settings, issued.record.homework.fields
    heading = (settings.title, settings.term, settings.paper, fields.title, fields.instructions)
    return hashlib.sha256(
        repr((version("hwgen"), heading, issued.record.issue.problems, templates)).encode()
    ).hexdigest()


def _read_stamps(path: Path) -> dict[str, tuple[str, list[str]]]:
    try:
        return {name: (stamp, list(files)) for name, (stamp, files) in json.loads(path.read_bytes()).items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def write_handouts(issued: Issued, formats: frozenset[str], crew: Crew) -> int:
    """Gives the number of students whose files were written."""
    output, shared = issued.output, _shared_stamp(issued)
    made, stamps, stale = _read_stamps(output / _STAMPS), {}, []
    for enrolled in issued.students:
        student = enrolled.student
        stamps[student.id] = hashlib.sha256(repr((shared, issued.reader(student), enrolled.place)).encode()).hexdigest()
        stamp, files = made.get(student.id, ("", []))
        folder = f"students/{safe_name(student.id)}"
        if stamp != stamps[student.id]:
            made.pop(student.id, None)
            # An outdated PDF must not lie beside a new page, whichever formats are asked for now.
            for path in (*(output / folder).glob("handout.*"), *(output / folder).glob("*.csv")):
                path.unlink()
        wanted = {*files, *(f"{folder}/handout.{kind}" for kind in formats)}
        if student.id not in made or not all((output / file).is_file() for file in wanted):
            stale.append(enrolled)
    write_file(output / _STAMPS, json.dumps(made))
    results = crew.map(_Printer(issued, formats), stale, "Writing handouts", warm=False)
    for files, enrolled in zip(results, stale, strict=True):
        made[enrolled.student.id] = (stamps[enrolled.student.id], files)
    write_csv(output / "instructor" / "key.csv", _KEY_COLUMNS, _key_rows(issued))
    write_file(output / _STAMPS, json.dumps(made))
    return len(stale)


def _key_rows(issued: Issued) -> Iterator[list[object]]:
    mark = issued.record.issue.decimal_mark
    for enrolled in issued.students:
        for label, item in issued.record.keys(enrolled).items.items():
            ends = [end_text(end) for r in item.key.ranges for end in (r.low, r.high)]
            names = (enrolled.student.id, label, item.variant.problem.name, item.part.name, item.part.kind.name)
            yield [*names, item.variant.typed_key(item.part, mark), *ends, *[""] * (4 - len(ends))]
