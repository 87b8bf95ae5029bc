"""A small run of the fairness benchmark, held to the targets of the full one."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from benchmarks.fairness import course, trials
from benchmarks.fairness.scoring import markdown, misses
from hwgen.cli.main import cli


@pytest.fixture(scope="module")
def lines():
    """The commands run in this process, since starting forty of them would take longer than their work."""
    with pytest.MonkeyPatch.context() as patch:

        def in_process(folder, *args):
            with patch.context() as inside:
                inside.chdir(folder)
                done = CliRunner().invoke(cli, [*args, "--jobs", "1"], catch_exceptions=False)
            assert done.exit_code == 0, done.output

        patch.setattr(course, "hwgen", in_process)
        return trials.run(variants=24, classes=1, class_size=60, jobs=1)


def test_the_targets_are_met(lines):
    missed = [line for line in lines if not line.met]
    assert not missed, f"{markdown(missed)}\n{misses(missed)}"


def test_each_fixed_rule_accepts_exact_work_and_denies_follow_through(lines):
    by_name = {line.students: line for line in lines}
    assert not any(by_name["Honest: software, every digit"].counts.values())
    carried = by_name["Correct working after it"]
    assert sorted(carried.counts.values())[-2] < carried.total / 2


def test_the_students_import_nothing_from_hwgen():
    for path in Path(trials.__file__).parent.glob("*.py"):
        assert not re.search(r"^\s*(from|import) hwgen", path.read_text(encoding="utf-8"), re.M), path
