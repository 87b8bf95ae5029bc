"""The scores that an LMS should have, beside what it was last sent.

There is one row for each student and grade column, so a newer score replaces an unsent one and can't be overtaken.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from urllib.parse import urlsplit

from hwgen.records.database import Connection

NO_SCORE = ""
_UNKNOWN = "?"
"""In place of what was sent, from the start of a request until the LMS has said yes."""


@dataclass(frozen=True)
class WantedScore:
    student_id: str
    body: str
    """The fields of the score in JSON, or NO_SCORE."""
    note: str = ""
    """Why it holds no points."""
    keeps_last: bool = False
    """Whether a score that was sent for this student stays, in place of `body`."""


@dataclass(frozen=True)
class QueuedScore:
    path: str
    subject: str
    student_id: str
    wanted: str
    note: str
    sent: str
    sent_at: float
    failures: int
    next_try: float
    fault: str
    url: str
    set_name: str

    @property
    def is_unsent(self) -> bool:
        return self.wanted != self.sent


def columns(db: Connection) -> dict[str, str]:
    """Give the name of each grade column's set, by the path of the column's address."""
    return dict(db.execute("SELECT path, set_name FROM columns"))


def column_path(url: str) -> str:
    """Name a column. An LMS may give its address with different queries, or under several host names."""
    return urlsplit(url).path


def keep_column(db: Connection, url: str, set_name: str) -> None:
    db.execute("INSERT OR REPLACE INTO columns VALUES (?, ?, ?)", (column_path(url), url, set_name))


def forget_columns(db: Connection, paths: Collection[str]) -> None:
    for path in paths:
        db.execute("DELETE FROM columns WHERE path = ?", (path,))
        db.execute("DELETE FROM scores WHERE path = ?", (path,))


def want_scores(db: Connection, path: str, scores: Mapping[str, WantedScore | None]) -> None:
    """Say what a column should hold for each account. None leaves the LMS with whatever it has."""
    for subject, score in scores.items():
        if score is None:
            db.execute(
                "UPDATE scores SET wanted = sent, note = '', fault = '' WHERE path = ? AND subject = ?", (path, subject)
            )
            continue
        query = "SELECT sent FROM scores WHERE path = ? AND subject = ? AND student_id = ?"
        last = db.execute(query, (path, subject, score.student_id)).fetchone() if score.keeps_last else None
        db.execute(
            "INSERT INTO scores (path, subject, student_id, wanted, note) VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT (path, subject) DO UPDATE SET student_id = excluded.student_id, note = excluded.note, "
            "next_try = CASE WHEN wanted = excluded.wanted THEN next_try ELSE 0 END, wanted = excluded.wanted",
            (path, subject, score.student_id, last[0] if last else score.body, score.note),
        )


def queued_scores(db: Connection, due_by: float | None = None) -> list[QueuedScore]:
    """List all rows, or only the unsent ones whose turn has come by this time. Those that failed least come first."""
    condition, values = ("", ()) if due_by is None else ("WHERE wanted != sent AND next_try <= ?", (due_by,))
    query = f"SELECT scores.*, url, set_name FROM scores JOIN columns USING (path) {condition}"
    return [QueuedScore(*row) for row in db.execute(f"{query} ORDER BY failures, set_name, student_id", values)]


def start_sending(db: Connection, score: QueuedScore, stamp: float) -> None:
    """Note that the LMS may now have either score, so that after a crash whatever is wanted then is sent."""
    query = "UPDATE scores SET sent = ?, sent_at = ? WHERE path = ? AND subject = ?"
    db.execute(query, (_UNKNOWN, stamp, score.path, score.subject))


def note_sent(db: Connection, score: QueuedScore) -> None:
    query = "UPDATE scores SET sent = ?, failures = 0, next_try = 0, fault = '' WHERE path = ? AND subject = ?"
    db.execute(query, (score.wanted, score.path, score.subject))


def note_failure(db: Connection, score: QueuedScore, fault: str, next_try: float) -> None:
    query = "UPDATE scores SET failures = failures + 1, next_try = ?, fault = ? WHERE path = ? AND subject = ?"
    db.execute(query, (next_try, fault, score.path, score.subject))


def send_again(db: Connection, set_name: str = "") -> None:
    """End every wait, and also queue this set's scores that the LMS has already taken."""
    db.execute("UPDATE scores SET next_try = 0")
    of_set = "path IN (SELECT path FROM columns WHERE set_name = ?)"
    db.execute(f"UPDATE scores SET sent = ? WHERE sent != ? AND {of_set}", (_UNKNOWN, NO_SCORE, set_name))
