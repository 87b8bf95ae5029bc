"""One run at a time in a folder of records."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from hwgen.errors import HwgenError, Where

_PATIENCE = 600


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system drops the lock when its holder dies, so a killed run leaves nothing to clear up."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".lock")
    try:
        try:
            lock.acquire(timeout=1)
        except Timeout:
            print("Waiting for another hwgen run to finish...", file=sys.stderr)
            lock.acquire(timeout=_PATIENCE)
    except Timeout:
        raise HwgenError("another run is using this record", "try again when it ends", Where(str(folder))) from None
    try:
        yield
    finally:
        lock.release()
