"""Practice sheets. They come with solutions, so none may have the numbers of anything that is graded."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase

from hwgen.course.folder import Course
from hwgen.errors import HwgenError
from hwgen.records.opening import open_record
from hwgen.render.view import PaperView, Reader
from hwgen.runs.built_set import built_sets, heading_of
from hwgen.spec.homework import Homework, SetProblem
from hwgen.variants.draw import Stream, draw
from hwgen.variants.paper import Paper, entries_for
from hwgen.variants.storage import dump_paper
from hwgen.variants.variant import Variant

_MOST_DRAWS = 50
"""If a tenth of a problem's possible numbers are free, this many draws find some 99 times in 100."""


@dataclass(frozen=True)
class Practice:
    views: dict[str, PaperView]
    left_out: list[str]
    """The problems for which only numbers that someone has were found."""


def practice_sheets(course: Course, homework: Homework, count: int, seed: str | None = None) -> Practice:
    """Draw lettered sheets. They are not recorded, since nothing is marked against them."""
    settings, taken = course.settings, set(_graded_numbers(course, homework))
    heading = heading_of(homework, settings, course.templates, settings.decimal_mark)
    views, left_out = {}, set()
    for letter in ascii_uppercase[:count]:
        stream, problems = (seed or settings.seed, settings.term, homework.name, "practice", letter), []
        for entry in entries_for(homework, stream):
            if variant := _unused(entry, stream, taken):
                problems.append((entry, variant))
            else:
                left_out.add(entry.key)
        if not problems:
            cause = f"every problem of {homework.name} would give away some student's answers"
            raise HwgenError(cause, "let the problems draw from more numbers, or practise with other problems")
        views[letter] = PaperView(Paper(letter, tuple(problems)), heading, Reader("", ""))
    return Practice(views, sorted(left_out))


def _unused(entry: SetProblem, stream: Stream, taken: set[tuple[str, bytes]]) -> Variant | None:
    variants = (draw(entry.problem, (*stream, entry.key, str(attempt))) for attempt in range(_MOST_DRAWS))
    return next((variant for variant in variants if _numbers(entry, variant) not in taken), None)


def _graded_numbers(course: Course, homework: Homework) -> Iterator[tuple[str, bytes]]:
    """Give the numbers that these problems have on any student's paper or version, in any set of the course."""
    names = {entry.problem.name for entry in homework.entries.values()}
    for record in filter(None, (open_record(course.root / "records" / name) for name in built_sets(course))):
        if any(entry.problem.name in names for entry in record.homework.entries.values()):
            for enrolled in record.students:
                yield from (_numbers(entry, variant) for entry, variant in record.paper(enrolled).problems)


def _numbers(entry: SetProblem, variant: Variant) -> tuple[str, bytes]:
    """Give the problem's name with its drawn values, as they would be stored."""
    alone = SetProblem("", entry.problem, entry.parts)
    return entry.problem.name, dump_paper(Paper("", ((alone, variant),))).partition(b"\n")[2]
