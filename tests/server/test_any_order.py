"""Whatever a student saves and checks, in any order, against a plain model of the rule."""

import shutil
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hwgen.course.folder import Course
from hwgen.runs.built_set import open_built
from hwgen.runs.grading.assessment import assess
from hwgen.runs.grading.work import student_work
from hwgen.runs.served.acts import answer
from hwgen.runs.served.stage import Stage
from tests.server.school import DURING

ACTS = st.tuples(
    st.sampled_from(["right", "7", "8", "9", "", "7 or 8"]), st.sampled_from(["A", "B", "C", ""]), st.booleans()
)


@pytest.fixture(scope="module")
def built(school_folder, tmp_path_factory):
    root = shutil.copytree(school_folder, tmp_path_factory.mktemp("orders") / "course")
    return open_built("hw", Course.at(root))


def earns(history, right, tries):
    """Whether the right answer is among the first few different ones that were checked or left at the end."""
    offered = [text for text, is_checked in history if is_checked] + [history[-1][0]]
    return right in list(dict.fromkeys(text for text in offered if text not in ("", "7 or 8")))[:tries]


@settings(max_examples=40)
@given(st.lists(ACTS, min_size=1, max_size=7), st.integers(1, 3))
def test_the_grade_is_that_of_the_best_of_the_allowed_tries(built, acts, tries):
    built = replace(built, policy=built.policy.model_copy(update={"tries": tries}))
    with built.record.database.writing() as db:
        db.execute("DELETE FROM served")
    enrolled = built.students[0]
    view = built.view(enrolled)
    number, letter = view.parts["2a"].key, view.parts["2b"].key
    for text, chosen, is_checked in acts:
        typed = {"2a": text.replace("right", number), "2b": chosen}
        answer(Stage(built, student_work(built, enrolled), DURING), view.problems[1], typed, check=is_checked)
    numbers, choices = [(a, check) for a, _, check in acts], [(b, check) for _, b, check in acts]
    expected = earns(numbers, "right", tries) + earns(choices, letter, min(tries, 2))
    assert assess(built, view, student_work(built, enrolled)).points == expected
