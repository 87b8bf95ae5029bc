"""Killing a run, a full disk, two runs at once and a damaged record."""

import json
import subprocess
import sys

import pytest

from tests.support import command_line, keys, write_roster

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX limits and signals")

# Dies without warning just before its Nth replacement of a file, so that every moment that matters is tried.
DYING = """
import os, signal, sys
from hwgen.cli.main import main
left, real = int(sys.argv.pop(1)), os.replace
def replace(*args):
    global left
    left -= 1
    if left < 0:
        os.kill(os.getpid(), signal.SIGKILL)
    real(*args)
os.replace = replace
import pathlib
pathlib.Path.replace = lambda self, target: replace(self, target)
main()
"""


def killed_at(room, step, *args):
    done = subprocess.run(
        [sys.executable, "-c", DYING, str(step), *args, "--jobs", "1"], cwd=room.root, capture_output=True
    )
    assert done.returncode in (0, -9), done.stderr
    return done.returncode != 0


def test_a_build_killed_at_any_step_is_finished_by_the_next(room):
    before = keys(room.root, "hw")
    write_roster(room.root, 8)
    room.edit("problems/areas.yaml", "A field", "A meadow")
    for step in range(6):
        assert killed_at(room, step, "build", "hw", "--roster", "roster.csv", "--format", "html")
    room.build()
    assert before.items() < keys(room.root, "hw").items()
    pages = list((room.root / "build/hw/students").glob("*/handout.html"))
    assert len(pages) == 8 and all("A meadow" in page.read_text(encoding="utf-8") for page in pages)


def test_a_grade_killed_at_any_step_loses_no_decision(room):
    room.grade(room.hand_in("1001", c="Squares."))
    room.review("1001,1c,,,3,")
    room.hand_in("1002")
    step = 0
    while killed_at(room, step, "grade", "hw", "in"):
        step += 1
    assert step > 5
    assert list(room.grades().values())[:2] == [("6", "graded"), ("3", "graded")]
    assert [row["student_id"] for row in room.results("changes")] == ["1001", "1002"]
    assert len(room.results("decisions")) == 1


def test_a_full_disk_leaves_the_record_as_it_was(room):
    import resource

    record = room.record()
    write_roster(room.root, 40)
    output = room.build(code=2, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000)))
    assert "disk has room" in output
    assert room.record() == record
    assert "40 students" in room.build()


def test_two_runs_at_once_both_count(room):
    runs = [subprocess.Popen(command_line("grade", "hw", room.hand_in(s, s)), cwd=room.root) for s in ("1001", "1002")]
    assert [run.wait() for run in runs] == [0, 0]
    assert list(room.grades().values())[:2] == [("3", "graded")] * 2


@pytest.mark.parametrize("pattern", ["issue.json", "papers-*.jsonl", "grading.json"])
def test_a_damaged_record_is_refused_and_left_alone(room, pattern):
    room.grade(room.hand_in("1001"))
    room.grade()
    (path,) = (room.root / "records/hw").glob(pattern)
    path.write_bytes(path.read_bytes()[:200])
    record = room.record()
    assert "restore the records folder" in room.grade(code=2)
    assert room.record() == record


def test_a_record_from_a_later_release_is_refused(room):
    path = room.root / "records/hw/issue.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"format": 2}))
    assert "upgrade hwgen" in room.build(code=2)
