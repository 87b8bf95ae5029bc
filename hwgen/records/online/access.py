"""The course's links and sessions. Only digests are stored, so a copy of the file lets nobody in."""

import hashlib
import secrets
import time
from pathlib import Path

from hwgen.files.locking import locked
from hwgen.records.database import Connection, Database

_MOST_SESSIONS = 50
"""For one person. It is more than anyone's devices and mail scanners need, and it bounds the file's size."""


def open_access(records: Path) -> Database:
    """Open the file of links and sessions in a course's records folder, making it if need be."""
    path = records / "access.sqlite"
    with locked(records, ".access.lock"):
        if not path.exists():
            with Database.creating(path, Path(__file__).with_name("access.sql")):
                pass
    return Database(path)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode("utf-8", "replace")).hexdigest()


def _new_secret() -> str:
    """Make 160 random bits, in letters and digits that no mail program takes for punctuation."""
    return secrets.token_hex(20)


def add_link(db: Connection, person: str) -> str:
    """Give a person a new link's secret. Their earlier links go on working."""
    secret = _new_secret()
    db.execute("INSERT INTO links VALUES (?, ?)", (_digest(secret), person))
    return secret


def link_owner(db: Connection, secret: str) -> str | None:
    row = db.execute("SELECT person FROM links WHERE digest = ?", (_digest(secret),)).fetchone()
    return row[0] if row else None


def shut_out(db: Connection, person: str) -> None:
    """End all of a person's links and sessions."""
    db.execute("DELETE FROM links WHERE person = ?", (person,))
    db.execute("DELETE FROM sessions WHERE person = ?", (person,))


def add_session(db: Connection, person: str, body: str, seconds: int) -> str:
    secret = _new_secret()
    db.execute("INSERT INTO sessions VALUES (?, ?, ?, ?)", (_digest(secret), person, body, time.time() + seconds))
    oldest = "SELECT digest FROM sessions WHERE person = ? ORDER BY ends DESC LIMIT -1 OFFSET ?"
    db.execute(f"DELETE FROM sessions WHERE digest IN ({oldest})", (person, _MOST_SESSIONS))
    return secret


def session_body(db: Connection, secret: str) -> str | None:
    query = "SELECT body FROM sessions WHERE digest = ? AND ends > ?"
    row = db.execute(query, (_digest(secret), time.time())).fetchone()
    return row[0] if row else None


def end_session(db: Connection, secret: str) -> None:
    db.execute("DELETE FROM sessions WHERE digest = ?", (_digest(secret),))
