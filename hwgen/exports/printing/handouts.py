"""The class's handouts as one PDF for a printer, and the same with solutions."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from hwgen.errors import HwgenError
from hwgen.exports.printing.binder import Binder
from hwgen.exports.target import Exported, Request
from hwgen.files.output import replacing, safe_name
from hwgen.files.tables import heading_key
from hwgen.intake.roster.student import Student
from hwgen.records.record import Enrolled
from hwgen.render.pdf import handout_pdf, pdf_obstacle
from hwgen.runs.building.handouts import BuiltHandouts
from hwgen.runs.built_set import BuiltSet, opened
from hwgen.runs.edits import require_fit_to_hand_out
from hwgen.runs.workers import Workers


@dataclass(frozen=True)
class _Printer:
    built: BuiltSet
    solutions: bool

    def __call__(self, enrolled: Enrolled) -> bytes:
        return handout_pdf(self.built.view(enrolled), form=not self.solutions, solutions=self.solutions)


def _handouts(built: BuiltSet, students: list[Enrolled], workers: Workers) -> Iterator[bytes]:
    """Give each student's PDF as `build` made it, and make those that it did not."""
    printer, made = _Printer(built, solutions=False), BuiltHandouts(built)
    lacking = {enrolled.student.id: enrolled for enrolled in students if not made.pdf(enrolled)}
    fresh = iter(workers.map(printer, list(lacking.values()), "Setting handouts"))
    for enrolled in students if lacking else workers.track(students, len(students), "Joining handouts"):
        yield next(fresh) if enrolled.student.id in lacking else made.pdf(enrolled) or printer(enrolled)
    next(fresh, None)  # Lets the workers go.


def _sort_name(student: Student) -> str:
    given, _, family = student.name.rpartition(" ")
    return student.sort_name or ", ".join(filter(None, (family, given)))


def _natural(text: str) -> list[tuple[int, str]]:
    """Give a key to sort by, so that Lab 2 comes before Lab 10, and É among the Es."""
    runs = re.findall(r"[0-9]+|[^0-9]+", text)
    return [(len(run.lstrip("0")), run.lstrip("0")) if run.isdecimal() else (0, heading_key(run)) for run in runs]


def _place(enrolled: Enrolled) -> tuple[object, ...]:
    student = enrolled.student
    section, names = student.section, _sort_name(student).split(",")
    return not section, _natural(section), section, [_natural(name) for name in names], student.id


def export(request: Request) -> Exported:
    with opened(request.set_reference, request.workplace.required_course()) as built:
        require_fit_to_hand_out(built)
        if obstacle := pdf_obstacle():
            raise HwgenError(obstacle)
        folder, stem = built.output / "exports" / request.folder_name, safe_name(built.name)
        handouts, solved = folder / f"{stem}-handouts.pdf", folder / f"{stem}-solutions.pdf"
        students, notes = sorted(built.students, key=_place), []
        for path, kind in ((handouts, "handouts"), (solved, "solutions")):
            pdfs: Iterable[bytes] = _handouts(built, students, request.workers)
            if path == solved:
                pdfs = request.workers.map(_Printer(built, solutions=True), students, "Setting solutions")
            with replacing(path) as file:
                binder = Binder(file, f"{built.heading.title}: {kind}")
                for pdf, enrolled in zip(pdfs, students, strict=True):
                    student = enrolled.student
                    binder.add(pdf, f"{_sort_name(student)} ({student.id})", student.section)
                binder.finish()
            notes.append(f"The {kind} take {binder.pages // 2:,} sheets, printed on both sides.")
        if any(entry.problem.files for entry in built.record.homework.entries.values()):
            notes.append("This set has data files, which are not printed; --to class-page hands them out.")
    steps = [
        f"Print {handouts.name} double-sided; its bookmarks give each section's and student's first page.",
        f"Collect the answers as files or through a form, and run hwgen grade {built.name} on them.",
        f"Keep {solved.name} to yourself until all work is in.",
    ]
    return Exported([handouts, solved], steps, notes)
