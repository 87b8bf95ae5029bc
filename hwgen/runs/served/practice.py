"""A student's problem with fresh numbers, which nothing records."""

from dataclasses import replace

from hwgen.records.record import Enrolled
from hwgen.render.view import PaperView
from hwgen.runs.built_set import BuiltSet
from hwgen.spec.homework import SetProblem
from hwgen.variants.draw import draw
from hwgen.variants.paper import Paper
from hwgen.variants.variant import Variant

_DRAWS = 20
"""Enough to get away from the student's own numbers in a problem that has only two sets of them."""


def practice_view(built: BuiltSet, enrolled: Enrolled, number: int, round_: int) -> PaperView | None:
    """Give the student's paper with other numbers in this problem. The same round gives the same numbers again.

    Give None if every draw has the student's own answers, since its solution would then be their key.
    """
    problems = list(built.record.keys(enrolled).problems)
    entry, own = problems[number - 1]
    stream = (*built.record.edition.stream(enrolled.student.id), entry.key, "practice", str(round_))
    for attempt in range(_DRAWS):
        variant = draw(entry.problem, (*stream, str(attempt)))
        if _answers(entry, variant) != _answers(entry, own):
            problems[number - 1] = entry, variant
            return PaperView(Paper("", tuple(problems)), built.heading, replace(built.reader(enrolled.student), due=""))
    return None


def _answers(entry: SetProblem, variant: Variant) -> list[object]:
    """List the right answers to the parts that the set asks."""
    return [(variant.keys[name].exact, variant.keys[name].selections[:1]) for name in entry.parts]
