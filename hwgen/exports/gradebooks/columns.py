"""A gradebook downloaded from an LMS: its columns of grades, and the one that a set's grades go in."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from hwgen.errors import HwgenError, Where
from hwgen.files.numerals import readings
from hwgen.files.output import as_text, write_file
from hwgen.files.tables import MAX_BYTES, Table, heading_key, read_table
from hwgen.files.text import read_bytes
from hwgen.intake.roster import headings

_SUBTITLE = re.compile(r":| [-–—(]")
_COMMA_NUMBER = re.compile(r"[\d. ]*\d,\d+")


@dataclass(frozen=True)
class GradeColumn:
    heading: str
    title: str
    id: str = ""
    maximum: Decimal | None = None
    """None where the file does not say."""
    decimal_mark: str = "."
    is_empty: bool = True


def read_gradebook(path: Path | None) -> Table | None:
    return read_table(str(path), read_bytes(path, MAX_BYTES), headings.ALL) if path else None


def column_of(heading: str, title: str, id_: str, maximum: str, cells: Sequence[str]) -> GradeColumn:
    """Describe a column of grades. `maximum` is as the file has it, and `cells` are the grades that it holds now."""
    mark = "," if any(map(_COMMA_NUMBER.fullmatch, (maximum, *cells))) else "."
    values = readings(maximum)
    most = values.get(mark, next(iter(values.values()), None))
    return GradeColumn(heading, title.strip(), id_, None if most is None else Decimal(repr(most)), mark, not any(cells))


def column_or_new(
    table: Table | None, columns: Sequence[GradeColumn], asked: str | None, titles: Sequence[str]
) -> GradeColumn | None:
    """Choose the column for the grades; None if none fits, for the importers that offer to make a new one."""
    if table is None or not _fitting(columns, asked, titles):
        return None
    return choose_column(table, columns, asked, titles)


def _fitting(columns: Sequence[GradeColumn], asked: str | None, titles: Sequence[str]) -> list[GradeColumn]:
    """Find the columns that `asked` names, or else those with one of the set's `titles`."""
    wanted = [asked] if asked else titles
    keys = set(map(heading_key, wanted)) - {""}
    fits = (
        [column for column in columns if {column.heading, column.title} & set(wanted) or column.id == asked],
        [column for column in columns if heading_key(column.title) in keys],
        [column for column in columns if heading_key(_SUBTITLE.split(column.title)[0]) in keys],
        # Nothing can be overwritten in a file's only column if it is empty.
        [column for column in columns if len(columns) == 1 and column.is_empty and not asked],
    )
    return next(filter(None, fits), [])


def choose_column(
    table: Table, columns: Sequence[GradeColumn], asked: str | None, titles: Sequence[str]
) -> GradeColumn:
    """Choose the one column that fits, or raise."""
    found = _fitting(columns, asked, titles)
    if len(found) == 1:
        return found[0]
    cause = f'{"several columns fit" if found else "no column of grades is named"} "{asked or titles[0]}"'
    names = ", ".join(f'"{column.heading if found else column.title}"' for column in found or columns)
    mend = f"pass --assignment with one of {names}, or " if names else ""
    raise HwgenError(cause, f"{mend}create the assignment and download the file again", Where(table.name))


def write_grades(path: Path, rows: Iterable[Sequence[str]], separator: str = ",", *, quoted: bool = False) -> Path:
    """Write the file for the LMS. With `quoted`, every cell is in quotation marks, after a byte-order mark."""
    buffer = io.StringIO()
    writer = csv.writer(buffer, delimiter=separator, quoting=csv.QUOTE_ALL if quoted else csv.QUOTE_MINIMAL)
    # A lone hyphen, Moodle's "never", is no formula.
    writer.writerows([cell if cell == "-" else as_text(cell) for cell in row] for row in rows)
    write_file(path, buffer.getvalue().encode("utf-8-sig" if quoted else "utf-8", "replace"))
    return path
