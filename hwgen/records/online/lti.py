"""The course's connection to an LMS: the registration, the LMS's course, and whose account is which student."""

import hashlib
import secrets
import time
from dataclasses import dataclass
from pathlib import Path

from hwgen.files.locking import locked
from hwgen.intake.roster.student import Student
from hwgen.records.database import Connection, Database, from_json, to_json

FILE = "lti.sqlite"
INVITATION_DAYS = 30
"""An LMS's administrator may take weeks to get to a request."""


@dataclass(frozen=True)
class Registration:
    """The LMS, and the name that it knows hwgen by."""

    issuer: str
    client_id: str
    auth_url: str
    token_url: str
    keys_url: str
    token_audience: str = ""
    """What else a request for a token must name as its audience, besides `token_url`."""


@dataclass(frozen=True)
class LmsCourse:
    issuer: str
    client_id: str
    deployment: str
    id: str
    title: str
    members_url: str
    columns_url: str

    def is_same(self, other: LmsCourse) -> bool:
        ours, theirs = ((each.issuer, each.client_id, each.deployment, each.id) for each in (self, other))
        return ours == theirs


@dataclass(frozen=True)
class ClassReading:
    """The last attempt to read the LMS's class list and grade columns."""

    time: str
    fault: str = ""


@dataclass(frozen=True)
class Account:
    """One of the LMS's users."""

    subject: str
    details: Student
    """What the LMS says of them, as a row of a roster."""
    is_staff: bool = False
    listed_role: str = ""
    """In the LMS's class list. Moodle's non-editing teachers are students there, although they launch as staff."""
    student_id: str = ""
    """Empty while there is a `doubt`, and for those who have always been staff."""
    doubt: str = ""
    """Why the instructor must say who this is."""
    is_newcomer: bool = False
    """Whether they were on no roster."""
    has_left: bool = False


def open_lti(records: Path) -> Database:
    """Open the file in a course's records folder, making it if need be."""
    path = records / FILE
    with locked(records, ".lti.lock"):
        if not path.exists():
            with Database.creating(path, Path(__file__).with_name("lti.sql")) as new:
                new.path.chmod(0o600)
    return Database(path)


def setting[Stored](db: Connection, kind: type[Stored]) -> Stored | None:
    row = db.execute("SELECT body FROM settings WHERE name = ?", (kind.__name__,)).fetchone()
    return from_json(kind, row[0]) if row else None


def keep_setting(db: Connection, value: object) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (type(value).__name__, to_json(value)))


def forget_setting(db: Connection, kind: type) -> None:
    db.execute("DELETE FROM settings WHERE name = ?", (kind.__name__,))


def connected_course(db: Connection) -> LmsCourse | None:
    """Give the LMS's course, if one was connected under the present registration."""
    lms, course = setting(db, Registration), setting(db, LmsCourse)
    return course if lms and course and (course.issuer, course.client_id) == (lms.issuer, lms.client_id) else None


def _digest(secret: str) -> str:
    """Digest a secret, whatever spaces, dashes and capitals it was typed with."""
    return hashlib.sha256("".join(filter(str.isalnum, secret.lower())).encode()).hexdigest()


def invite(db: Connection, purpose: str) -> str:
    """Make a one-time secret of 96 bits, in place of any earlier one for this purpose."""
    secret = "-".join(secrets.token_hex(3) for _ in range(4))
    ends = time.time() + INVITATION_DAYS * 24 * 3600
    db.execute("INSERT OR REPLACE INTO invitations VALUES (?, ?, ?)", (purpose, _digest(secret), ends))
    return secret


def is_invited(db: Connection, purpose: str, secret: str | None = None) -> bool:
    """Whether this secret, or without one any secret, can still be used."""
    row = db.execute("SELECT digest FROM invitations WHERE purpose = ? AND ends > ?", (purpose, time.time())).fetchone()
    return row is not None and (secret is None or row[0] == _digest(secret))


def end_invitation(db: Connection, purpose: str) -> None:
    db.execute("DELETE FROM invitations WHERE purpose = ?", (purpose,))


def use_nonce(db: Connection, nonce: str, seconds: float) -> bool:
    """Remember a nonce for this long, and say whether this was its first use."""
    db.execute("DELETE FROM used_nonces WHERE ends < ?", (time.time(),))
    return db.execute("INSERT OR IGNORE INTO used_nonces VALUES (?, ?)", (nonce, time.time() + seconds)).rowcount == 1


def accounts(db: Connection, issuer: str) -> dict[str, Account]:
    rows = db.execute("SELECT subject, body FROM accounts WHERE issuer = ?", (issuer,))
    return {subject: from_json(Account, body) for subject, body in rows}


def account_of(db: Connection, issuer: str, subject: str) -> Account | None:
    row = db.execute("SELECT body FROM accounts WHERE issuer = ? AND subject = ?", (issuer, subject)).fetchone()
    return from_json(Account, row[0]) if row else None


def keep_account(db: Connection, issuer: str, account: Account) -> None:
    db.execute("INSERT OR REPLACE INTO accounts VALUES (?, ?, ?)", (issuer, account.subject, to_json(account)))
