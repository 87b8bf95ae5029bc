import json
import subprocess
import sys

import pytest

from tests.support import hwgen, rows, write


@pytest.mark.parametrize(
    ("problem", "from_the_lecture"),
    [
        (
            "uc-merced-enrollment",
            {"slope": 0.000620335, "intercept": 18.628799, "prediction": 23.571008, "reverse": 28002.93},
        ),
        ("joyces-magnets", {"slope": 0.666677, "intercept": -1.000261, "prediction": 10.999932}),
        ("levittown", {"df": 78, "price": 265360.4}),
    ],
)
def test_original_numbers_give_the_lectures_answers(tmp_path, problem, from_the_lecture):
    answers = json.loads(hwgen(tmp_path, "solve", problem, "--original", "--json"))
    assert {name: answers[name] for name in from_the_lecture} == pytest.approx(from_the_lecture, rel=6e-7)


def test_the_lectures_rounder_answers(tmp_path):
    assert round(json.loads(hwgen(tmp_path, "solve", "moxillation", "--original", "--json"))["prediction"]) == 56
    interval = json.loads(hwgen(tmp_path, "solve", "levittown", "--original", "--json"))["interval"]
    assert interval == pytest.approx([34.091, 97.715], abs=0.0005)


def flat(figures):
    if isinstance(figures, str):
        return {figures: 0}
    if isinstance(figures, dict | list):
        items = figures.items() if isinstance(figures, dict) else enumerate(figures)
        return {f"{key}.{inner}": x for key, value in items for inner, x in flat(value).items()}
    return {"": figures}


@pytest.mark.parametrize("case", range(6))
def test_fit_agrees_with_r(reference, tmp_path, case):
    expected = json.loads((reference / "data/lm-reference.json").read_text())[case]
    data, formula, at = (expected.pop(name) for name in ("data", "formula", "at"))
    found = json.loads(hwgen(tmp_path, "fit", reference / "data/public" / data, formula, "--at", at, "--json"))
    found.pop("dropped")
    assert flat(found) == pytest.approx(flat(expected), rel=1e-6 if "temp" in data else 1e-9, abs=0)


def test_fit_prints_a_table_and_names_a_column_with_text_in_it(tmp_path):
    write(tmp_path / "d.csv", "x,y,z\n1,2,1\n2,4,2\n3,5,oops\n4,4,4\n5,5,5\n6,,6\n")
    output = hwgen(tmp_path, "fit", "d.csv", "y ~ x", "--at", "x=3", "--reverse", "4")
    for words in ("1 row with a missing value", "2.2", "0.6", "Prediction 4", "x = 3"):
        assert words in output
    output = hwgen(tmp_path, "fit", "d.csv", "y ~ x + z", code=2)
    assert "d.csv:4" in output and '"z"' in output


def test_a_new_course_checks_previews_and_builds(tmp_path):
    hwgen(tmp_path, "init", "my course")
    course = tmp_path / "my course"
    assert "0 faults" in hwgen(course, "check", "--variants", "30")
    assert "handout.html" in hwgen(course, "preview", "sleep")
    assert "Sleep and reaction time" in hwgen(course, "list")
    hwgen(course / "problems", "build", "hw1", "--roster", "../roster.csv")
    assert len(list((course / "build/hw1/students").iterdir())) == 3
    assert "a course already" in hwgen(tmp_path, "init", "my course", code=2)


def test_demo_can_be_run_twice(tmp_path):
    hwgen(tmp_path, "demo")
    paths = [line.split()[-1] for line in hwgen(tmp_path, "demo").splitlines() if line.startswith("  ")]
    assert len(paths) >= 5 and all((tmp_path / path).is_file() for path in paths)
    results = tmp_path / "build/demo/build/whw10/results"
    assert {row["verdict"] for row in rows(results / "parts.csv")} >= {"correct", "carried", "wrong", "unreadable"}
    assert len(rows(results / "flags.csv")) == 1


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["solve", "moxilation"], 'did you mean "moxillation"'),
        (["solve", "whw10"], "is a set"),
        (["build", "moxillation", "--roster", "r.csv"], "a problem, not a set"),
        (["build", "whw10", "--roster", "r.csv"], "r.csv: can't be read"),
        (["grade", "whw10"], "no course.yaml"),
    ],
)
def test_bad_input_exits_2_and_leaves_nothing_behind(tmp_path, args, message):
    assert message in hwgen(tmp_path, *args, code=2)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("args", [["--help"], ["build", "--help"], ["validate", "answers.txt"]])
def test_quick_commands_import_neither_numpy_nor_weasyprint(tmp_path, args):
    write(tmp_path / "answers.txt", "1a: 0.5\n")
    command = [sys.executable, "-X", "importtime", "-m", "hwgen", *args]
    imports = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stderr
    assert "click" in imports and "numpy" not in imports and "weasyprint" not in imports
