"""On Windows and macOS a worker starts afresh, so its work is pickled and it must import all that it needs."""

import shutil
import subprocess
import sys
from zipfile import ZipFile

from hwgen.runs import workers
from tests.support import filled_sheet, keys, need_pdfs, rows, write, write_roster

RUNNER = """
import sys
from hwgen.cli.main import cli
from hwgen.runs import workers
workers.START_METHOD = sys.argv[1]
for command in sys.argv[2:]:
    assert not cli([*command.split(), "--jobs", "2"], standalone_mode=False), command
"""


def run(root, method, *commands):
    subprocess.run([sys.executable, "-c", RUNNER, method, *commands], cwd=root, check=True)


def made_files(root):
    """All that is under build/, but for what holds a time or a random salt."""
    files = {path.relative_to(root).as_posix(): path for path in (root / "build").rglob("[!.]*.*")}
    zipped = {}
    for name in [name for name in files if name.endswith(".zip")]:
        with ZipFile(files.pop(name)) as archive:
            zipped |= {f"{name}/{entry}": archive.read(entry) for entry in archive.namelist()}
    return zipped | {name: path.read_bytes() for name, path in files.items() if "class-page" not in name}


def test_spawned_workers_make_the_same_files_as_forked_ones(room, tmp_path):
    need_pdfs()
    write_roster(room.root, 12)
    room.edit("problems/areas.yaml", "A field", "A meadow")
    write(room.root / "sets/bank.yaml", "problems: [joyces-magnets]")
    made = {}
    for method in {"spawn", workers.START_METHOD}:
        root = shutil.copytree(room.root, tmp_path / method)
        run(root, method, "build hw --roster roster.csv --format html", "build bank --roster roster.csv")
        for student, key in keys(root, "bank").items():
            answers = key | {"1a": "7"} if int(student) % 2 else key
            write(root / f"in/{student}.txt", filled_sheet(root, "bank", student, answers))
        exports = (f"export bank --to {target}" for target in ("class-page", "moodle-quiz --variants 60"))
        run(root, method, "grade bank in", "check hw --variants 9", *exports)
        parts = rows(root / "build/bank/results/parts.csv")
        assert sum(row["verdict"] == "correct" for row in parts if row["label"] == "1a") == 6
        made[method] = made_files(root)
    spawned, usual = made["spawn"], made[workers.START_METHOD]
    assert spawned.keys() == usual.keys() > {"build/bank/students/1012/handout.pdf"}
    assert [name for name in spawned if spawned[name] != usual[name]] == []


def test_no_pool_is_larger_than_windows_allows(monkeypatch):
    sizes = []
    monkeypatch.setattr(workers, "_pooled", lambda work, tasks, jobs: sizes.append(jobs) or map(work, tasks))
    assert list(workers.Workers(128).map(abs, range(1000), "")) == list(range(1000))
    assert sizes == [61]
