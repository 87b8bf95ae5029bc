"""What students have done on the site of `hwgen serve`. Each step is a row, whose ref is s and its number."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from hwgen.records.database import Connection
from hwgen.records.runs import withdrawn

Act = Literal["saved", "checked", "uploaded", "finished", "asked"]
"""To finish a problem is to give up answering it, in return for its marks and solution. To ask is to ask for a part
to be looked at again."""


@dataclass(frozen=True)
class ServedStep:
    student_id: str
    act: Act
    time: datetime
    problem: int = 0
    """Its number on the student's paper; 0 for an upload."""
    issue: int = 0
    """In which that problem got the numbers that the student saw."""
    texts: dict[str, str] = field(default_factory=dict)
    """By label: the boxes that a save changed, the answers that a check marked, or the reason for asking."""
    tried: tuple[str, ...] = ()
    """The labels for which a check used a try."""
    run: int | None = None
    """Of an upload, which holds its files, or of a request, which places it among the decisions."""
    id: int = 0
    is_withdrawn: bool = False


def add_step(db: Connection, step: ServedStep) -> int:
    texts = json.dumps(step.texts, separators=(",", ":"))
    cursor = db.execute(
        "INSERT INTO served (student_id, act, time, problem, issue, texts, tried, run) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            step.student_id,
            step.act,
            step.time.isoformat(),
            step.problem,
            step.issue,
            texts,
            " ".join(step.tried),
            step.run,
        ),
    )
    return int(cursor.lastrowid or 0)


def served_steps(db: Connection, student_id: str | None = None) -> list[ServedStep]:
    """List one student's steps, or everyone's, in the order taken. Those that were undone are among them."""
    if student_id is None:
        return _steps(db, "", ())
    return _steps(db, "WHERE student_id = ?", (student_id,))


def requests(db: Connection) -> list[ServedStep]:
    """List every request for another look."""
    return _steps(db, "WHERE act = 'asked'", ())


def students_active_after(db: Connection, step: int) -> set[str]:
    return {id_ for (id_,) in db.execute("SELECT student_id FROM served WHERE id > ?", (step,))}


def step_numbered(db: Connection, id_: int) -> ServedStep | None:
    return next(iter(_steps(db, "WHERE id = ?", (id_,))), None)


def _steps(db: Connection, condition: str, values: tuple[object, ...]) -> list[ServedStep]:
    gone, steps = withdrawn(db), []
    query = f"SELECT student_id, act, time, problem, issue, texts, tried, run, id FROM served {condition} ORDER BY id"
    for student_id, act, time, problem, issue, texts, tried, run, id_ in db.execute(query, values):
        is_withdrawn = f"s{id_}" in gone or f"r{run}" in gone
        said = (json.loads(texts), tuple(tried.split()))
        steps.append(
            ServedStep(student_id, act, datetime.fromisoformat(time), problem, issue, *said, run, id_, is_withdrawn)
        )
    return steps


def last_step_id(db: Connection) -> int:
    """Give a number that changes whenever a student does anything on the site; 0 if nobody has."""
    return int(db.execute("SELECT coalesce(max(id), 0) FROM served").fetchone()[0])
