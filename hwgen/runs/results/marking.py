"""Marking the whole class, on every core."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from hwgen.files.output import safe_name, write_file
from hwgen.marking.copying import Flag, Response, copy_flags
from hwgen.render.pages import feedback_html
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.assessment import assess
from hwgen.runs.grading.result import Result
from hwgen.runs.grading.work import ClassWork, StudentWork
from hwgen.runs.kept import KeptTexts, shelf
from hwgen.runs.stamps import marking_stamp, shared_stamp, stamp_of
from hwgen.runs.workers import Workers


@dataclass(frozen=True)
class FeedbackPages:
    """A request to write each student's page as they are marked, which spares loading their paper twice."""

    solutions: bool


class _Marker:
    def __init__(self, built: BuiltSet, pages: FeedbackPages | None) -> None:
        self.built, self.pages, self.texts = built, pages, KeptTexts(built)
        self.rules = stamp_of(marking_stamp(built), shared_stamp(built))
        self.shelf = shelf(built, "marks", tuple[Result, str])
        """Each result, with the stamp of its page as it was written, by which any later change to that file shows."""

    def __call__(self, work: StudentWork) -> Result:
        view = self.texts.view(work.enrolled)
        result = assess(self.built, view, work)
        if self.pages:
            if result.lines or result.notes:
                write_file(self._page(work), feedback_html(view, result, solutions=self.pages.solutions))
            else:
                self._page(work).unlink(missing_ok=True)
            self.shelf.put(work.student.id, stamp_of(self.rules, work), (result, self._page_stamp(work)))
        return result

    def kept(self, work: StudentWork) -> Result | None:
        """Give the result of an earlier run, if neither it nor its page would come out otherwise now."""
        result, page = self.shelf.get(work.student.id, stamp_of(self.rules, work)) or (None, "")
        return result if result and (not self.pages or page == self._page_stamp(work)) else None

    def _page(self, work: StudentWork) -> Path:
        return self.built.output / "results" / "feedback" / f"{safe_name(work.student.id)}.html"

    def _page_stamp(self, work: StudentWork) -> str:
        try:
            file = self._page(work).stat()
        except FileNotFoundError:
            return stamp_of(self.pages)
        return stamp_of(self.pages, self.built.reader(work.enrolled.student), file.st_size, file.st_mtime_ns)


def mark_class(built: BuiltSet, work: ClassWork, workers: Workers, pages: FeedbackPages | None = None) -> list[Result]:
    """Give each student's result, and mark afresh those who have none that still holds."""
    marker = _Marker(built, pages)
    kept = {id_: result for id_, own in work.students.items() if (result := marker.kept(own))}
    stale = {id_: own for id_, own in work.students.items() if id_ not in kept}
    marked = workers.map(marker, list(stale.values()), "Marking", within=built.record.database.held_open)
    results = kept | dict(zip(stale, marked, strict=True))
    return [results[id_] for id_ in work.students]


def class_flags(built: BuiltSet, work: ClassWork, results: Sequence[Result]) -> list[Flag]:
    """Flag sheets that name someone other than their sender, and answers that fit a classmate's numbers."""
    if built.record.edition.is_paper_quiz:  # Students share versions. Answers that fit another one go to review.
        return []
    files = (fate.file for fate in work.fates if fate.outcome != "ignored")
    mismatches = {
        (file.student_id, file.sent.key): Flag(file.student_id, *file.mismatch) for file in files if file.mismatch
    }
    return [*mismatches.values(), *copy_flags(_responses(built, results))]


def _responses(built: BuiltSet, results: Sequence[Result]) -> Iterator[Response]:
    """Give every student's ranges. A sheet may be copied from a classmate who never hands it in."""
    for result in results:
        for line in result.lines.values():
            astray = () if line.verdict == "correct" else line.numbers
            yield Response(result.student.id, (line.problem, line.part), line.label, line.ranges, astray, line.typed)
    absent = [built.record.find(result.student.id) for result in results if not result.lines]
    for enrolled, paper in zip(absent, built.record.all_keys(absent), strict=True):
        for label, item in paper.items.items():
            ranges = tuple((float(r.low), float(r.high)) for r in item.key.ranges)
            yield Response(enrolled.student.id, (item.entry.key, item.part.name), label, ranges)
