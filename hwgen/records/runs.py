"""Runs, to one of which every fact in the record belongs, and the withdrawals that undo them."""

from dataclasses import dataclass
from datetime import UTC, datetime

from hwgen.records.database import Connection

STUDENT_COMMANDS = ("upload", "request")
"""The runs whose author is a student on the site."""
THE_LMS = "the LMS"
"""The author of the builds that give papers to students who come from an LMS."""


@dataclass(frozen=True)
class Run:
    id: int
    command: str
    author: str
    time: str
    """ISO 8601, in UTC. It is empty, as is the author, for what format 1 stored."""


def start_run(db: Connection, command: str, author: str, time: str | None = None) -> int:
    time = datetime.now(UTC).isoformat(timespec="seconds") if time is None else time
    cursor = db.execute("INSERT INTO runs (command, author, time) VALUES (?, ?, ?)", (command, author, time))
    return int(cursor.lastrowid or 0)


def all_runs(db: Connection, after: int = 0) -> list[Run]:
    rows = db.execute("SELECT id, command, author, time FROM runs WHERE id > ? ORDER BY id", (after,))
    return [Run(*row) for row in rows]


def last_run_id(db: Connection) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM runs").fetchone()[0])


def withdraw(db: Connection, run: int, refs: list[str]) -> None:
    """A ref is r, f, d or s, for a run, a file, a decision or a student's step on the site, and then its number."""
    db.executemany("INSERT INTO withdrawals (run, ref) VALUES (?, ?)", [(run, ref) for ref in refs])


def withdrawals(db: Connection) -> list[tuple[int, str]]:
    """List every withdrawal, the oldest first, as the run that made it and the ref that it names."""
    return db.execute("SELECT run, ref FROM withdrawals ORDER BY id").fetchall()


def withdrawn(db: Connection) -> set[str]:
    """Find the refs that are withdrawn now. A withdrawal that has itself been undone has no effect."""
    refs: set[str] = set()
    for run, ref in reversed(withdrawals(db)):
        if f"r{run}" not in refs:
            refs.add(ref)
    return refs
