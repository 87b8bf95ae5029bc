import subprocess
import sys

from tests.support import keys, write_roster

# As on macOS and Windows, where a worker starts afresh and its work has to be pickled.
SPAWNING = """
import types
from hwgen.cli.main import main
from hwgen.runs import workers
workers.sys = types.SimpleNamespace(platform="darwin")
if __name__ == "__main__":
    main()
"""


def test_workers_that_are_not_forked_do_the_same_work(room):
    (room.root / "spawning.py").write_text(SPAWNING)
    before = keys(room.root, "hw")
    room.hand_in("1006")
    write_roster(room.root, 12)
    room.edit("problems/areas.yaml", "A field", "A meadow")
    for command in (
        "build hw --roster roster.csv --format html",
        "grade hw in",
        "check hw --variants 9",
        "export hw --to class-page",
        "export hw --to moodle-quiz",
    ):
        subprocess.run([sys.executable, "spawning.py", *command.split(), "--jobs", "2"], cwd=room.root, check=True)
    assert before.items() < keys(room.root, "hw").items()
    assert room.grades()["1006"] == ("3", "graded")
