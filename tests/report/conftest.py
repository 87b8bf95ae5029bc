"""A graded class of six, with a copy, a shared mistake, written answers and a student who handed in nothing."""

import shutil
from pathlib import Path

import pytest

from tests.kinds.marks import DIETS
from tests.support import filled_sheet, hwgen_in_process, keys, write, write_roster

FIELDS = """
title: Fields
values:
  width: round(uniform(20, 90), 2)
  height: round(uniform(20, 90), 2)
text: A field is {{ width }} by {{ height }} metres.
parts:
  area:
    ask: Find its area.
    answer: width * height
    decimals: 2
    solution: The secret working.
    mistakes: [{answer: 2 * width * height, say: You doubled it.}]
  fence:
    ask: Find its perimeter.
    answer: 2 * (width + height)
    decimals: 2
    mistakes: [{answer: 4 * (width + height), say: You doubled it.}]
  diagonal:
    ask: Find its diagonal.
    answer: sqrt(width**2 + height**2)
    decimals: 2
    mistakes: [{answer: 2 * sqrt(width**2 + height**2), say: 'Halve that to get {{ diagonal }}.'}]
  square: {ask: Square the width., answer: width**2, decimals: 2}
  shapes:
    kind: select-all
    ask: Which is it?
    options:
      rectangle: {text: A rectangle, when: true, say: It has four right angles.}
      polygon: {text: A polygon, when: true, say: It has straight sides.}
      circle: A circle
  why: {ask: Why?, kind: text, rubric: Mentions squares., points: 5}
"""


def doubled(key, *labels):
    return {label: f"{2 * float(key[label]):.2f}" for label in labels}


@pytest.fixture(scope="session")
def graded_class(tmp_path_factory):
    """Of 18 points, 1001 has all but the 5 for 1f, which waits. 1002 loses 2, 1003 loses 3, and 1004 copies 1006."""
    root = tmp_path_factory.mktemp("class")
    write(root / "course.yaml", "title: Stats\nseed: abc\n")
    write(root / "problems/fields.yaml", FIELDS)
    write(root / "problems/diets.yaml", DIETS)
    write(root / "sets/hw.yaml", "title: HW\nproblems: [fields, diets]\nexcused: [1005]\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(root)
        hwgen_in_process("build", "hw", "--roster", write_roster(root, 6), "--format", "html", "--jobs", "1")
        key = {id_: each | {"1f": ""} for id_, each in keys(root, "hw").items()}
        sheets = {
            "1001": key["1001"] | {"1f": "Because."},
            "1002": key["1002"] | doubled(key["1002"], "1a", "1b"),
            "1003": key["1003"] | doubled(key["1003"], "1a", "1c") | {"1e": key["1003"]["1e"][0]},
            "1004": dict.fromkeys(key["1004"], "") | {label: key["1006"][label] for label in ("1a", "1b", "1c", "1d")},
        }
        for id_, answers in sheets.items():
            write(root / f"in/{id_}.txt", filled_sheet(root, "hw", id_, answers))
        hwgen_in_process("grade", "hw", "in", "--jobs", "1")
    return root


@pytest.fixture
def results(graded_class):
    return graded_class / "build/hw/results"


@pytest.fixture
def regrade(graded_class, tmp_path, run_here):
    """Grades a copy of the class again, with these rows of review.csv, and gives its results folder."""
    shutil.copytree(graded_class, tmp_path, dirs_exist_ok=True)

    def again(*decisions):
        write(Path("build/hw/results/review.csv"), "\n".join(["student_id,label,points,comment", *decisions]))
        run_here("grade", "hw", "--jobs", "1")
        return tmp_path / "build/hw/results"

    return again
