"""The topics benchmark's working agrees with its YAML."""

import re
from pathlib import Path
from random import Random

import pytest

from benchmarks import topics
from benchmarks.topics.calculator import Calculator, Habits
from benchmarks.topics.problems import GROUPS, load_group
from benchmarks.topics.report import misses
from benchmarks.topics.rows import run
from benchmarks.topics.students import STUDENTS


@pytest.fixture(scope="module", params=GROUPS)
def problems(request):
    return load_group(request.param)


@pytest.fixture(scope="module")
def cases(problems):
    return run(problems, ["exact"], size=5, seed="test")["exact"]


def test_exact_students_get_full_marks_on_every_part(problems, cases):
    assert len(cases) == 5 * sum(len(problem.parts) for problem in problems)
    assert not any(case.count for case in cases), misses({"exact": cases})


def test_every_mistake_has_a_pattern_that_needs_words(cases):
    for paper in {case.sheet.paper.problem.name: case.sheet.paper for case in cases}.values():
        for mistake in paper.problem.work(paper.given, Habits()).possible_mistakes:
            assert not re.search(paper.problem.descriptions[mistake], "")


@pytest.mark.parametrize("kind", ["t-table-2", "z-table", "two-decimals", "wrong-answer", "miscopied", "mistaken"])
def test_other_students_fill_every_box(cases, kind):
    papers = {(case.sheet.paper.student, case.sheet.paper.problem.name): case.sheet.paper for case in cases}
    sheets = STUDENTS[kind](list(papers.values()), Random(0))
    assert sheets
    for sheet in sheets:
        assert set(sheet.typed) == set(sheet.paper.problem.parts)
        assert "nan" not in " ".join(sheet.typed.values()).split(), sheet.paper.problem.name


def test_printed_tables_of_critical_values():
    """The expected values are those of any textbook's tables. The q table goes from 24 degrees of freedom to 30."""
    below, nearest = Calculator({}, Habits(t_places=2)), Calculator({}, Habits(t_places=2, nearest_row=True))
    assert below.chi_square_star(0.05, 2) == 5.99
    assert below.q_star(0.95, 4, 28) == 3.90
    assert nearest.q_star(0.95, 4, 28) == 3.85


def test_no_problem_helps_the_marker(problems):
    for problem in problems:
        assert not re.search(r"\b(mistakes|tolerance):", problem.path.read_text(encoding="utf-8")), problem.name


def test_the_students_import_nothing_from_hwgen():
    for path in Path(topics.__file__).parent.rglob("*.py"):
        assert not re.search(r"^\s*(from|import) hwgen", path.read_text(encoding="utf-8"), re.M), path
