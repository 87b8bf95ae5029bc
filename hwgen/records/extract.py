"""A copy of a record that can mark work but holds none, and has no seed."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from hwgen.intake.roster.student import Student
from hwgen.records.database import Database, keep_content
from hwgen.records.record import Record, add_edition, add_students

WITHHELD = "withheld"
_COPIED = ("runs", "withdrawals", "papers", "decisions")


def write_extract(record: Record, students: Iterable[Student], path: Path) -> None:
    with Database.creating(path) as extract, extract.writing() as db, record.database.reading() as source:
        for table in _COPIED:
            rows = source.execute(f"SELECT * FROM {table}")
            db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows.description))})", rows)
        for spec in record.homework.specs.problems.values():
            for content in spec.data.values():
                keep_content(db, content)
        add_edition(db, record.as_of, replace(record.edition, seed=WITHHELD, set_path=""))
        add_students(db, record.as_of, students)
