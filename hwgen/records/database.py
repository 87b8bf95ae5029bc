"""The SQLite file that holds a set's record.

Each transaction has a connection to itself, so threads and forked workers need share nothing.
"""

import hashlib
import json
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pydantic import TypeAdapter, ValidationError

from hwgen.errors import HwgenError, Where
from hwgen.files.output import move

FORMAT = 2
FILE = "record.sqlite"
_SCHEMA = Path(__file__).with_name("schema.sql")
_PATIENCE = 60.0
"""Seconds that one writer waits for another. The longest write, a large class's papers, takes a few."""

Connection = sqlite3.Connection


class NotWrittenError(HwgenError):
    """The record could not be written to just now. It is as it was."""


def damaged(path: Path) -> HwgenError:
    mend = "restore the records folder from a backup; hwgen has not changed it"
    return HwgenError("this file of the record is damaged or missing", mend, Where(str(path)))


def too_new(path: Path, stored_format: object) -> HwgenError:
    cause = f"this record has format {stored_format}, and this hwgen reads up to format {FORMAT}"
    return HwgenError(cause, "upgrade hwgen", Where(str(path)))


@dataclass
class _Pool:
    """The connections to one file that a server keeps between transactions."""

    idle: list[Connection] = field(default_factory=list)
    turn: threading.RLock = field(default_factory=threading.RLock)
    """Writers queue here. In SQLite they would sleep and try again, which leaves some waiting long."""


_pools: dict[tuple[int, Path], _Pool] = {}
"""By process too, since a connection must not be used after a fork."""


@dataclass(frozen=True)
class Database:
    path: Path

    @classmethod
    @contextmanager
    def creating(cls, path: Path, schema_file: Path = _SCHEMA) -> Iterator[Database]:
        """Give a new, empty record, which takes its name only if all that is done with it succeeds."""
        partial = cls(path.with_name(f".{path.name}.partial"))
        path.parent.mkdir(parents=True, exist_ok=True)
        for leftover in path.parent.glob(f"{partial.path.name}*"):
            leftover.unlink()
        schema = schema_file.read_text(encoding="utf-8")
        with partial._errors_explained(), closing(sqlite3.connect(partial.path)) as connection:
            connection.executescript(f"BEGIN; {schema} PRAGMA user_version = {FORMAT}; COMMIT;")
            connection.execute("PRAGMA journal_mode = WAL")  # In this mode readers never wait for a writer.
        yield partial
        move(partial.path, path)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Give one consistent view of the record."""
        with self._errors_explained(), self._connection() as connection:
            connection.execute("BEGIN")
            yield connection

    @contextmanager
    def writing(self, *, wait: bool = True) -> Iterator[Connection]:
        """Give a transaction that is wholly on the disk when the block ends, or has not happened at all."""
        pool = _pools.get((os.getpid(), self.path))
        turn = pool.turn if pool else nullcontext()
        with turn, self._errors_explained(), self._connection() as connection:
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA fullfsync = ON")  # Or macOS would leave the data in the disk's cache.
            connection.execute(f"PRAGMA busy_timeout = {int(1000 * _PATIENCE) if wait else 0}")
            connection.execute("BEGIN IMMEDIATE")
            yield connection
            connection.execute("COMMIT")

    @contextmanager
    def held_open(self) -> Iterator[None]:
        """Reuse connections during the block. Opening one costs more than most of a server's queries do."""
        key, pool = (os.getpid(), self.path), _Pool()
        _pools.setdefault(key, pool)
        try:
            yield
        finally:
            if _pools.get(key) is pool:
                del _pools[key]
            while pool.idle:
                pool.idle.pop().close()

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        pool = _pools.get((os.getpid(), self.path))
        if pool is None:
            with closing(self.connect()) as connection:
                yield connection
            return
        try:
            connection = pool.idle.pop()
        except IndexError:
            connection = self.connect()
            connection.execute("PRAGMA cache_size = -500")  # In kilobytes; every thread may have one for every set.
        try:
            yield connection
        finally:
            connection.rollback()
            pool.idle.append(connection)

    def connect(self) -> Connection:
        # Slashes are escaped too, or SQLite would take a Windows share's server for a host, and refuse it.
        address = f"file:{quote(os.fsencode(self.path), safe='')}?mode=rw"
        connection = sqlite3.connect(
            address, timeout=_PATIENCE, isolation_level=None, check_same_thread=False, uri=True
        )
        try:
            (stored_format,) = connection.execute("PRAGMA user_version").fetchone()
            if stored_format != FORMAT:
                raise too_new(self.path, stored_format) if stored_format > FORMAT else damaged(self.path)
        except BaseException:
            connection.close()
            raise
        return connection

    @contextmanager
    def _errors_explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            mend = "check that the disk has room and that no other program holds the record, then try again"
            raise NotWrittenError(f"the record can't be used ({error})", mend, Where(str(self.path))) from None
        except sqlite3.DatabaseError, ValidationError, json.JSONDecodeError:
            raise damaged(self.path) from None


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def to_json(stored: object) -> str:
    """Write a dataclass as JSON. Python's own writer can escape the broken characters that some files hold."""
    return json.dumps(_adapter(type(stored)).dump_python(stored, mode="json"), separators=(",", ":"))  # type: ignore[arg-type]


def from_json[Stored](kind: type[Stored], text: str | bytes) -> Stored:
    stored: Stored = _adapter(kind).validate_python(json.loads(text))  # type: ignore[arg-type]
    return stored


def content_digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def keep_content(db: Connection, content: bytes) -> str:
    """Store a file's bytes, once however often they come, and give the digest that names them."""
    digest = content_digest(content)
    db.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", (digest, content))
    return digest


def kept_content(db: Connection, digest: str) -> bytes:
    row = db.execute("SELECT content FROM contents WHERE digest = ?", (digest,)).fetchone()
    if row is None or content_digest(row[0]) != digest:
        raise sqlite3.DatabaseError("a file's content is not what was stored")
    return bytes(row[0])
