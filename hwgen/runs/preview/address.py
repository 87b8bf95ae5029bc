"""The address of a live preview: the same on every run, and not one that anyone else could guess."""

import hmac
import os
import secrets
from collections.abc import Iterator
from pathlib import Path

# Ports that no common service has, below those that systems hand to outgoing connections.
_PORTS = range(20_000, 32_000)
# More previews of one file than anyone has open at once.
_MOST_TRIES = 20


def own_key(folder: Path) -> bytes:
    """Give this user's secret, from a file that only they can read. It is made at its first use."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with open(folder / "preview.key", "a+b", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
        if not file.tell():
            file.write(secrets.token_bytes())
        file.seek(0)
        return file.read()


def addresses(key: bytes, file: Path) -> Iterator[tuple[int, str]]:
    """Give the ports to try for a file's preview, in order, each with the secret path that goes with it."""
    for attempt in range(_MOST_TRIES):
        digest = hmac.digest(key, os.fsencode(f"{attempt}:{file.resolve()}"), "sha256")
        yield _PORTS[int.from_bytes(digest[:4], "big") % len(_PORTS)], f"/{digest[4:16].hex()}/"
