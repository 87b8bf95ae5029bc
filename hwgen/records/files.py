"""The files that were given to `grade`, byte for byte, with where each came from."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from hwgen.intake.sources.unpacking import Unpacked
from hwgen.records.database import Connection, Database, keep_content

Role = Literal["given", "roster", "review", "format 1", "uploaded"]
"""How a file came: among the submissions, with --roster, as a filled review file, as format 1 had read it, or from
its own student on the site."""

_TO_BE_MATCHED = "role NOT IN ('review', 'uploaded')"
_BATCH_BYTES = 16_000_000
"""Contents are stored this much at a time, so that a large download keeps no other writer waiting long."""


@dataclass(frozen=True)
class KeptUpload:
    role: Role
    root: int
    """Which of the run's paths it came under."""
    path: tuple[str, ...]
    """That path's name, then each folder or zip on the way, then its own name."""
    digest: str
    fault: str = ""
    id: int = 0
    run: int = 0

    @property
    def source(self) -> str:
        return "/".join(self.path)


def keep_contents(database: Database, role: Role, files: Iterable[Unpacked]) -> list[KeptUpload]:
    """Store the bytes of these files. They are part of no run, and so count for nothing, until `add_files`."""
    kept = []
    for batch in _batches(files):
        with database.writing() as db:
            kept += [
                KeptUpload(role, file.root, file.path, keep_content(db, file.content), file.fault) for file in batch
            ]
    return kept


def _batches(files: Iterable[Unpacked]) -> Iterator[list[Unpacked]]:
    batch, size = [], 0
    for file in files:
        batch.append(file)
        size += len(file.content)
        if size > _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def add_files(db: Connection, run: int, files: Iterable[KeptUpload]) -> None:
    rows = ((run, file.role, file.root, json.dumps(file.path), file.digest, file.fault) for file in files)
    db.executemany("INSERT INTO files (run, role, root, path, digest, fault) VALUES (?, ?, ?, ?, ?, ?)", rows)


def files_of(db: Connection, run: int) -> list[KeptUpload]:
    rows = db.execute("SELECT role, root, path, digest, fault, id FROM files WHERE run = ? ORDER BY id", (run,))
    return [
        KeptUpload(role, root, tuple(json.loads(path)), digest, fault, id_, run)
        for role, root, path, digest, fault, id_ in rows
    ]


def file_numbered(db: Connection, id_: int) -> KeptUpload | None:
    row = db.execute("SELECT run FROM files WHERE id = ?", (id_,)).fetchone()
    return next(file for file in files_of(db, row[0]) if file.id == id_) if row else None


def stored_bytes(db: Connection, run: int) -> int:
    query = "SELECT total(length(content)) FROM files JOIN contents USING (digest) WHERE run = ?"
    return int(db.execute(query, (run,)).fetchone()[0])


def runs_with_work(db: Connection) -> list[int]:
    """List the runs that brought submissions or rosters, other than students' own uploads."""
    return [run for (run,) in db.execute(f"SELECT DISTINCT run FROM files WHERE {_TO_BE_MATCHED} ORDER BY run")]


def last_file_id(db: Connection) -> int:
    """Give a number that changes whenever a submission or a roster comes in that has to be matched to the class."""
    row = db.execute(f"SELECT id FROM files WHERE {_TO_BE_MATCHED} ORDER BY id DESC LIMIT 1").fetchone()
    return int(row[0]) if row else 0
