"""Finding a set's record in its folder, in whichever format it was stored."""

from pathlib import Path

from hwgen.records.database import FILE, Database
from hwgen.records.format_1 import is_unmigrated, migrate
from hwgen.records.record import Record
from hwgen.spec.homework import Homework


def has_record(folder: Path) -> bool:
    return (folder / FILE).exists() or (folder / "issue.json").exists()


def open_record(folder: Path, current: Homework | None = None) -> Record | None:
    """Open the record in this folder; None if the set has never been built."""
    if is_unmigrated(folder):
        migrate(folder)
    return Record.read(Database(folder / FILE), current) if (folder / FILE).exists() else None
