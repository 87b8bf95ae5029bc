"""Marking a few typed answers to a problem whose drawn numbers the test chooses."""

from dataclasses import dataclass

from hwgen.marking.sheet import mark_sheet
from hwgen.reading.sheet import Sheet
from hwgen.render.view import Heading, PaperView, Reader
from hwgen.spec.policy import Credit
from hwgen.variants.draw import original
from hwgen.variants.paper import draw_paper
from tests.support import homework_of


@dataclass(frozen=True)
class Marked:
    verdict: str
    points: float
    message: str
    mistakes: tuple[str, ...]
    rule: str


def view_of(problem):
    """The paper with the problem's `original` values, if it has any."""
    paper = draw_paper(homework_of(problem), ("s",), make=lambda e: original(e.problem) if e.problem.original else None)
    return PaperView(paper, Heading("hw", "HW"), Reader("1", "A"))


def marks(problem, *typed):
    """Mark the answers to 1a, 1b and so on."""
    view = view_of(problem) if isinstance(problem, str) else problem
    answers = dict(zip(view.parts, typed, strict=False))
    found = mark_sheet(view.paper, view.boxes, Sheet(answers=answers), Credit())
    return [
        Marked(
            found[label].finding.verdict,
            float(found[label].points),
            " ".join(map(view.parts[label].writer.plain, found[label].finding.says)),
            found[label].finding.mistakes,
            found[label].finding.rule,
        )
        for label in answers
    ]


def verdicts(problem, *typed):
    return " ".join(mark.verdict for mark in marks(problem, *typed))
