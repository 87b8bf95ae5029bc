"""A store for what is costly to work out from the record's facts. Each entry says what it was worked out from."""

from collections.abc import Mapping
from contextlib import suppress

from hwgen.records.database import Connection, Database, NotWrittenError, from_json, to_json


def recall[Stored](db: Connection, kind: type[Stored], key: str, stamp: str) -> Stored | None:
    """Give the entry of this class and key, unless it was worked out from something other than `stamp`."""
    query = "SELECT body FROM derived WHERE name = ? AND key = ? AND stamp = ?"
    row = db.execute(query, (kind.__name__, key, stamp)).fetchone()
    return from_json(kind, row[0]) if row else None


def remember(database: Database, entries: Mapping[str, object], stamp: str) -> None:
    """Store entries by key. If a writer is busy they are dropped, so that a reader never waits."""
    rows = [(type(entry).__name__, key, stamp, to_json(entry)) for key, entry in entries.items()]
    with suppress(NotWrittenError), database.writing(wait=False) as db:
        db.executemany("INSERT OR REPLACE INTO derived VALUES (?, ?, ?, ?)", rows)
