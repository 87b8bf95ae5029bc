"""Killing a run, a full disk, two runs at once and a damaged record."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from hwgen.course.folder import Course
from hwgen.files.locking import locked
from hwgen.records.database import Database
from hwgen.runs.built_set import open_built
from hwgen.runs.grading.assessment import assess
from hwgen.runs.grading.work import student_work
from tests.support import command_line, keys, rows, write_roster

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX limits and signals")

# Dies without warning just before its Nth replacement of a file or commit, so that every moment that matters is tried.
DYING = """
import contextlib, os, pathlib, signal, sys
from hwgen.cli.main import main
from hwgen.records.database import Database
left, real_replace, real_writing = int(sys.argv.pop(1)), os.replace, Database.writing
def step():
    global left
    left -= 1
    if left < 0:
        os.kill(os.getpid(), signal.SIGKILL)
def replace(*args):
    step()
    real_replace(*args)
@contextlib.contextmanager
def writing(self, **options):
    with real_writing(self, **options) as db:
        yield db
        step()
os.replace, Database.writing = replace, writing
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
    for step in range(4):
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
    write_roster(room.root, 200)
    output = room.build(code=2, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000)))
    assert "disk has room" in output
    assert room.record() == record
    assert "200 students" in room.build()


def test_two_runs_at_once_both_count(room):
    runs = [subprocess.Popen(command_line("grade", "hw", room.hand_in(s, s)), cwd=room.root) for s in ("1001", "1002")]
    assert [run.wait() for run in runs] == [0, 0]
    assert list(room.grades().values())[:2] == [("3", "graded")] * 2


@pytest.mark.parametrize(
    "damage", [lambda data: data[:5000], lambda data: b"", lambda data: data.replace(b'"code"', b'"cade"')]
)
def test_a_damaged_record_is_refused_and_left_alone(room, damage):
    room.grade(room.hand_in("1001"))
    path = room.root / "records/hw/record.sqlite"
    path.write_bytes(damaged := damage(path.read_bytes()))
    assert "restore the records folder" in room.grade(code=2)
    assert path.read_bytes() == damaged


def test_a_record_from_a_later_release_is_refused(room):
    with closing(sqlite3.connect(room.root / "records/hw/record.sqlite")) as db:
        db.execute("PRAGMA user_version = 3")
    assert "upgrade hwgen" in room.build(code=2)


def test_readers_never_wait_for_a_writer_or_a_run(room):
    room.grade(room.hand_in("1001"))
    room.edit("course.yaml", "Denver", "Chicago")  # All that was worked out is now out of date.
    with locked(room.root / "records/hw"), Database(room.root / "records/hw/record.sqlite").writing():
        assert "3 of 6" in room.run("explain", "hw", "1001", timeout=50)
        assert "1001.txt" in room.run("history", "hw", timeout=50)


def test_one_student_is_marked_without_loading_the_class(room):
    room.grade(room.hand_in("1001"), room.hand_in("1002"))
    built = open_built("hw", Course.at(room.root))
    enrolled = built.record.find("1002")
    assert assess(built, built.view(enrolled), student_work(built, enrolled)).points == 3
    assert "students" not in vars(built.record)


def test_a_copy_of_the_folder_is_a_whole_backup(room, tmp_path):
    room.grade(room.hand_in("1001", c="Squares."))
    room.fill("Squares", points="2")
    room.grade()
    assert [path.name for path in room.root.glob("records/hw/[!.]*")] == ["record.sqlite"]
    room.root = shutil.copytree(room.root, tmp_path / "moved #1?", ignore=shutil.ignore_patterns("build", "in"))
    room.grade()
    assert room.grades()["1001"] == ("5", "graded")


def test_a_migration_killed_at_any_step_is_finished_by_the_next(room, tmp_path):
    frozen = Path(__file__).parents[1] / "records/format-1-week"
    for step in (0, 1, 2, 3, 5, 9):
        room.root = shutil.copytree(frozen, tmp_path / str(step))
        assert killed_at(room, step, "grade", "hw")
        room.grade()
        assert [row["points"] for row in room.results("grades")] == [
            row["points"] for row in rows(frozen / "results-then/grades.csv")
        ]
        for old in (path for path in frozen.glob("records/hw/**/*") if path.is_file()):
            assert (
                room.root / "records/hw/format-1" / old.relative_to(frozen / "records/hw")
            ).read_bytes() == old.read_bytes()
