"""One student's view of a problem, and the marks for what they type."""

from pathlib import Path

from hwgen.marking.sheet import mark_sheet
from hwgen.reading.sheet import Sheet
from hwgen.render.view import Heading, PaperView, Reader
from hwgen.spec.policy import Credit
from hwgen.variants.paper import draw_paper
from tests.support import homework_of

DIETS = Path(__file__).with_name("diets.yaml").read_text(encoding="utf-8")
"""A problem with a table, a word, a match, hints, and a unit from a value."""


def view_of(problem_yaml, student="1"):
    paper = draw_paper(homework_of(problem_yaml), ("seed", "term", "hw", student))
    return PaperView(paper, Heading("hw", "Homework"), Reader(student, "Al Ames"))


def marks_of(view, answers):
    return mark_sheet(view.paper, view.boxes, Sheet(answers=answers), Credit())
