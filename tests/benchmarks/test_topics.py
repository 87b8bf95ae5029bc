"""The topics benchmark's working agrees with its YAML."""

import re
from pathlib import Path

import pytest

from benchmarks import topics
from benchmarks.topics.calculator import Habits
from benchmarks.topics.problems import HALVES, load_half
from benchmarks.topics.report import misses
from benchmarks.topics.rows import run


@pytest.fixture(scope="module", params=HALVES)
def problems(request):
    return load_half(request.param)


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


def test_no_problem_helps_the_marker(problems):
    for problem in problems:
        assert not re.search(r"\b(mistakes|tolerance):", problem.path.read_text(encoding="utf-8")), problem.name


def test_the_students_import_nothing_from_hwgen():
    for path in Path(topics.__file__).parent.rglob("*.py"):
        assert not re.search(r"^\s*(from|import) hwgen", path.read_text(encoding="utf-8"), re.M), path
