"""Marking the whole class, on every core."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hwgen.files.output import safe_name, write_file
from hwgen.marking.copying import Flag, Response, copy_flags
from hwgen.render.pages import feedback_html
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.assessment import assess
from hwgen.runs.grading.result import Result
from hwgen.runs.grading.work import ClassWork, StudentWork
from hwgen.runs.workers import Workers


@dataclass(frozen=True)
class FeedbackPages:
    """A request to write each student's page as they are marked, which spares loading their paper twice."""

    solutions: bool


@dataclass(frozen=True)
class _Marker:
    built: BuiltSet
    pages: FeedbackPages | None

    def __call__(self, work: StudentWork) -> Result:
        view = self.built.view(work.enrolled)
        result = assess(self.built, view, work)
        page = self.built.output / "results" / "feedback" / f"{safe_name(result.student.id)}.html"
        if self.pages and (result.lines or result.notes):
            write_file(page, feedback_html(view, result, solutions=self.pages.solutions))
        elif self.pages:
            page.unlink(missing_ok=True)
        return result


def mark_class(built: BuiltSet, work: ClassWork, workers: Workers, pages: FeedbackPages | None = None) -> list[Result]:
    return list(workers.map(_Marker(built, pages), list(work.students.values()), "Marking"))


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
