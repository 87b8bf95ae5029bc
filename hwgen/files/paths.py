"""Paths that mean the same on Windows, macOS and Linux, so that a course folder can move between them."""

import os
from pathlib import Path


def stored_path(path: Path, start: Path) -> str:
    """Write the way from `start` to `path` with forward slashes. A path on another drive is given in full."""
    try:
        return os.path.relpath(path, start).replace(os.sep, "/")
    except ValueError:
        return path.as_posix()


def as_on_disk(path: Path) -> Path:
    """Spell an existing path as the disk does. Windows and macOS also open a file by its name in another case."""
    if not path.name:
        return path
    folder = as_on_disk(path.parent)
    try:
        names = [each.name for each in folder.iterdir()]
    except OSError:
        names = []
    alike = (name for name in names if name.casefold() == path.name.casefold())
    return folder / (path.name if path.name in names else next(alike, path.name))
