"""The marking on every problem of the bank."""

import random
from pathlib import Path

import pytest

from hwgen.marking.by_hand.pilots import same_numbers
from hwgen.marking.by_hand.worked_problem import worked_problem
from hwgen.render.view import Heading, PaperView, Reader
from hwgen.variants.paper import draw_paper
from tests.marking.sheets import marks
from tests.support import homework_of

BANK = Path(__file__).parents[2] / "problems"


class DataFiles:
    def __getitem__(self, name):
        return (BANK / name).read_bytes()


def view_from(path, seed="s"):
    paper = draw_paper(homework_of(path.read_text(encoding="utf-8"), DataFiles()), (seed,))
    return PaperView(paper, Heading("hw", "HW"), Reader("1", "A"))


@pytest.mark.parametrize("path", sorted(BANK.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_written_out_working_gives_the_key_and_wrong_answers_are_marked(path):
    view, chance = view_from(path), random.Random(1)
    items = list(view.paper.items.values())
    worked = worked_problem(items[0].variant.problem)
    values = worked.values_from(items[0].variant.values)
    for item in items:
        if item.key.exact:
            assert same_numbers(worked.problem.steps[item.part.name].expression(values), values[item.part.name])
    typed = [
        " to ".join(item.part.precision.text(x * factor) for x in item.key.exact) or item.typed_key()
        for item in items
        for factor in [chance.choice([1, 1.02, 0.7, 3])]
    ]
    for item, text, mark in zip(items, typed, marks(view, *typed), strict=True):
        assert 0 <= mark.points <= item.part.points
        assert mark.verdict == "correct" or text != item.typed_key() or mark.verdict in ("blank", "manual")
