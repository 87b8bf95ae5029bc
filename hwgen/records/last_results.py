"""The grades as `grade` last wrote them: what a TA last saw, and what changes.csv compares with."""

from dataclasses import dataclass, field
from decimal import Decimal

from hwgen.records.database import Connection, from_json, to_json


@dataclass(frozen=True)
class PastPart:
    seen: str
    key: str
    """These two are fingerprints."""
    verdict: str
    points: Decimal
    decided: bool


@dataclass(frozen=True)
class PastGrade:
    points: Decimal | None
    status: str
    penalty: Decimal
    seen: str
    parts: dict[str, PastPart]
    sources: tuple[str, ...] = ()
    """The files that counted."""


@dataclass(frozen=True)
class LastResults:
    grades: dict[str, PastGrade] = field(default_factory=dict)
    solutions: bool | None = None
    """What --solutions or --no-solutions said, if either was given."""


def last_results(db: Connection) -> LastResults:
    row = db.execute("SELECT body FROM last_results").fetchone()
    return from_json(LastResults, row[0]) if row else LastResults()


def replace_last_results(db: Connection, results: LastResults) -> None:
    db.execute("DELETE FROM last_results")
    db.execute("INSERT INTO last_results VALUES (?)", (to_json(results),))
