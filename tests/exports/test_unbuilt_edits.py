import shutil
from pathlib import Path

import pytest

from tests.exports.lms import run
from tests.exports.sums_course import export, grades, set_rules
from tests.support import write


def edit(name, old, new):
    text = Path(name).read_text(encoding="utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("target", ["class-page", "print", "gradescope"])
def test_old_wording_is_never_exported(ungraded, target):
    edit("sums.yaml", "Count.", "Count again.")
    said = export(target, code=2)
    assert "sums.yaml has changed" in said and "hwgen build hw" in said
    assert not Path("build/hw/exports").exists()


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("hw.yaml", "HW 2", "HW 3", "hw.yaml (its title)"),
        ("hw.yaml", "title:", "instructions: Work alone.\ntitle:", "hw.yaml (its instructions)"),
        ("hw.yaml", "[sums]", "[{problem: sums, parts: [one]}]", "hw.yaml (its list of problems)"),
        ("course.yaml", "seed:", "decimal_mark: ','\nseed:", "course.yaml (its decimal_mark)"),
    ],
)
def test_the_sets_own_wording_counts_too(ungraded, file, old, new, named):
    edit(file, old, new)
    assert named in export("class-page", code=2)


def test_a_build_mends_it_and_a_due_time_needs_none(ungraded):
    edit("sums.yaml", "Count.", "Count again.")
    run("build", "hw", "--roster", "roster.csv", "--format", "html")
    set_rules("due: 2030-01-01")
    assert "Wrote" in export("class-page")


def test_a_changed_data_file_counts(ungraded):
    shutil.rmtree("records")
    write(Path("ages.csv"), "age\n1\n2\n")
    edit("sums.yaml", "text: Count.", "values:\n  d: csv(\"ages.csv\")\ntext: '{{ table(age=d.age) }}'")
    run("build", "hw", "--roster", "roster.csv", "--format", "html")
    assert "Wrote" in export("class-page")
    edit("ages.csv", "2", "3")
    assert "ages.csv has changed" in export("class-page", code=2)


def test_grades_still_go_out_with_a_note(graded):
    edit("sums.yaml", "answer: 2", "answer: 5")
    assert "sums.yaml has changed since the last build" in export("moodle")
    assert grades("moodle")[1] == ["ann@example.edu", "3"]
