"""What people have decided: points, extensions and excusals, and what is to become of a file."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from hwgen.records.database import Connection, from_json, to_json
from hwgen.records.runs import Run, withdrawn

EVERYONE = "*"
"""In place of a student's id."""

About = Literal["part", "set", "label", "file", "extension", "excusal"]
"""`set` is a student's whole set, and `label` is one that the set lacks."""
Action = Literal["points", "comment", "auto", "ignore", "owner", "count", "extend", "excuse"]
"""`auto` hands the matter back to hwgen. `owner` says whose a file is, and `count` also makes it the one to mark."""


def fingerprint(text: str) -> str:
    """Name a text in ten characters, whatever its spacing."""
    return hashlib.sha256(" ".join(text.split()).encode("utf-8", "replace")).hexdigest()[:10]


@dataclass(frozen=True)
class Decision:
    about: About
    action: Action
    student_id: str = ""
    subject: str = ""
    """"problem.part" for a part, the label itself for a label, and its key for a file."""
    points: Decimal | None = None
    comment: str = ""
    seen: str = ""
    """The fingerprint of the answer, or of all the work, that was judged."""
    issue: int = 1
    as_of: int | None = None
    """The last run that its author could have known of; None if they saw the record as it stood."""
    label: str = ""
    """What the author called the subject: a part's label, or a file's name."""
    source: str = ""
    """The review file that it came in."""
    until: str = ""
    """The due time that an extension gives, in ISO 8601 with its offset."""

    @property
    def topic(self) -> tuple[str, str, str]:
        """What it decides. A later decision on the same topic replaces it."""
        return self.about, "" if self.about == "file" else self.student_id, self.subject

    @property
    def outcome(self) -> tuple[str, str, Decimal | None, str]:
        return self.action, self.student_id, self.points, self.until


@dataclass(frozen=True)
class _StoredDecision:
    decision: Decision
    is_conflict: bool


@dataclass(frozen=True)
class MadeDecision:
    id: int
    run: Run
    decision: Decision
    is_conflict: bool
    """It contradicts a decision that its author had not seen, so it waits for a person and has no effect."""
    is_withdrawn: bool


def add_decision(db: Connection, run: int, decision: Decision, *, is_conflict: bool = False) -> int:
    body = to_json(_StoredDecision(decision, is_conflict))
    cursor = db.execute(
        "INSERT INTO decisions (run, student_id, body) VALUES (?, ?, ?)", (run, decision.topic[1], body)
    )
    return int(cursor.lastrowid or 0)


def made_decisions(db: Connection, students: Iterable[str] | None = None) -> list[MadeDecision]:
    """List decisions in the order made: all, or those for these ids. Decisions on files have the id ""."""
    ids = list(students or ())
    return _selected(db, "" if students is None else f"WHERE student_id IN ({', '.join('?' * len(ids))})", ids)


def decisions_after(db: Connection, run: int) -> list[MadeDecision]:
    return _selected(db, "WHERE run > ?", [str(run)])


def extensions_and_excusals(db: Connection) -> list[Decision]:
    """List the extensions and excusals that hold now."""
    found = _selected(db, "WHERE json_extract(body, '$.decision.about') IN ('extension', 'excusal')", [])
    latest = {made.decision.topic: made.decision for made in found if not (made.is_withdrawn or made.is_conflict)}
    return [decision for decision in latest.values() if decision.action != "auto"]


def _selected(db: Connection, condition: str, values: list[str]) -> list[MadeDecision]:
    gone = withdrawn(db)
    rows = db.execute(
        "SELECT decisions.id, body, run, command, author, time FROM decisions JOIN runs ON runs.id = run "
        f"{condition} ORDER BY decisions.id",
        values,
    )
    found = []
    for id_, body, *run in rows:
        stored, is_withdrawn = from_json(_StoredDecision, body), bool({f"d{id_}", f"r{run[0]}"} & gone)
        found.append(MadeDecision(id_, Run(*run), stored.decision, stored.is_conflict, is_withdrawn))
    return found
