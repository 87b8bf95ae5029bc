"""`grade` marks only the students whose work has changed, and writes just what a whole run would."""

import shutil

import pytest

from hwgen.runs.results import marking
from tests.support import write

CHANGES = {
    "nothing": (lambda room: None, []),
    "a new file": (lambda room: room.hand_in("1002", a="1.00"), ["1002"]),
    "a decision": (lambda room: room.add_row("1001,1a,,,0.5,Well tried"), ["1001"]),
    "an extension": (lambda room: room.set_rules("due: 2020-01-01\nextensions: {1003: 2020-02-02}"), ["1003"]),
    "a deleted page": (lambda room: (room.root / "build/hw/results/feedback/1001.html").unlink(), ["1001"]),
    "an edited page": (lambda room: write(room.root / "build/hw/results/feedback/1002.html", "x"), ["1002"]),
    "damaged marks": (lambda room: write(room.root / "build/hw/.kept/marks/1003.json.zst", "x"), ["1003"]),
    "a corrected solution": (lambda room: (room.edit("problems/areas.yaml", "Multiply", "Times"), room.build()), "all"),
    "the credit": (lambda room: room.set_rules("due: 2020-01-01\ncredit: {carried: 0.5}"), "all"),
    "the solutions": (lambda room: room.set_rules("due: 2099-01-01"), "all"),
    "a template": (lambda room: write(room.root / "templates/feedback.html", "{{ result.score }}"), "all"),
}


def outputs(room):
    folder = room.root / "build/hw/results"
    return {path.name: path.read_bytes() for path in folder.rglob("*.*") if path.name != "changes.csv"}


@pytest.mark.parametrize("name", CHANGES)
def test_only_what_has_changed_is_marked_again(room, monkeypatch, name):
    change, expected = CHANGES[name]
    room.set_rules("due: 2020-01-01")
    for student in ("1001", "1002", "1003"):
        room.hand_in(student, folder="first", a="10.00", b="5.00", c="Because.")
    room.grade("first")
    change(room)
    marked, assess = [], marking.assess
    monkeypatch.setattr(marking, "assess", lambda *given: marked.append(given[2].student.id) or assess(*given))
    room.grade(*["in"] * (room.root / "in").exists())
    assert marked == ([str(1001 + i) for i in range(6)] if expected == "all" else expected)

    spared = outputs(room)
    shutil.rmtree(room.root / "build/hw/.kept")
    room.grade()
    assert outputs(room) == spared
