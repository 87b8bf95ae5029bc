"""One run at a time in a folder of records."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from hwgen.errors import HwgenError, Where

_PATIENCE = 600
"""Seconds: about as long as the PDFs of a very large class take."""


@contextmanager
def locked(folder: Path, name: str = ".lock", patience: float = _PATIENCE) -> Iterator[None]:
    """Hold a lock in this folder. The system drops it when its holder dies, so a killed run leaves nothing behind."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / name)
    try:
        try:
            lock.acquire(timeout=1)
        except Timeout:
            print("Waiting for another hwgen run to finish...", file=sys.stderr)
            lock.acquire(timeout=patience)
    except Timeout:
        raise HwgenError("another run is using this record", "try again when it ends", Where(str(folder))) from None
    try:
        yield
    finally:
        lock.release()
