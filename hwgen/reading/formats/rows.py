"""A sheet that has become a table: labels beside their answers, or answers.txt with a line in each row."""

import csv
import io
import re
from collections.abc import Sequence

from hwgen.files.delimited import SEPARATORS, find_separator
from hwgen.reading.blank_sheet import answer_line
from hwgen.reading.labels import split_label

_HEADING = re.compile(r"(set|student|variant)(?:[ _]?(?:id|code))?\s*:?", re.IGNORECASE)
_ANSWER_COLUMN = re.compile(r"(?:your |my )?(?:answers?|responses?):?", re.IGNORECASE)
_LABEL = r"[Qq]?\d{1,3}[.(]?[A-Za-z]{1,2}\)?"
_LINE_START = re.compile(rf'^ *"?{_LABEL}(?![A-Za-z]) ?[:=.]? ?"? ?(.?)', re.MULTILINE)
_QUOTED_LINE = re.compile(rf'^"(?:#|{_LABEL}:|set:)', re.MULTILINE)


def text_of_delimited(text: str) -> str:
    """The sheet in a CSV file's text. Any other text comes back as it is."""
    followers = _LINE_START.findall(text)
    tables = [separator for separator in SEPARATORS if _is_table(text, separator, followers)]
    if not tables or (separator := find_separator(text, _count_names)) not in tables:
        # With one column, only the quotation marks around some lines show that this is CSV.
        if not _QUOTED_LINE.search(text):
            return text
        separator = "\t"
    rows = _split(text, separator)
    # An unclosed quotation mark would swallow the answers below it.
    if rows is None:
        rows = [line.split(separator) for line in text.split("\n")]
    return text_of_rows(rows, separator)


def _split(text: str, separator: str) -> list[list[str]] | None:
    try:
        return list(csv.reader(io.StringIO(text), delimiter=separator, strict=True))
    except csv.Error:
        return None


def _is_table(text: str, separator: str, followers: list[str]) -> bool:
    """Whether the separator is most of the signs that follow labels, or pads every row to one width."""
    if followers.count(separator) * 2 > len(followers):
        return True
    if separator not in text.lstrip("\n").partition("\n")[0]:
        return False
    rows = [row for row in _split(text, separator) or () if row]
    if len(rows) < 2 or len(set(map(len, rows))) > 1:
        return False
    return any(row[-1] == "" for row in rows) or _is_label_row(rows[0]) or _answer_column(rows[0]) is not None


def text_of_rows(rows: Sequence[Sequence[str]], separator: str = ";") -> str:
    """A table as the lines of a sheet. `separator` is what a spreadsheet may have split a line at."""
    rows = [row for row in rows if any(cell.strip() for cell in row)]
    if len(rows) == 2 and _is_label_row(rows[0]):
        rows = list(zip(*rows, strict=False))
    lines = []
    column, width = None, 0
    for row in rows:
        if column is not None and len(row) > 1:
            lines.append(_line_by_column(row, column, width) or _line(row, separator))
        elif (found := _answer_column(row)) is not None:
            column, width = found, len(row)
            lines.append("# " + " ".join(" ".join(row).split()))
        else:
            lines.append(_line(row, separator))
    return "\n".join(lines)


def _line(row: Sequence[str], separator: str) -> str:
    places = [place for place, cell in enumerate(row) if cell.strip()]
    if not places:
        return ""
    first, *rest = (row[place].strip() for place in places)
    if name := _name_in(first):
        # The space keeps the cells 5 and 3 from becoming the number 5,3.
        return answer_line(name, (", " if separator == "," else "; ").join(rest))
    if rest and (start := split_label(first)) and start.end != ":" and start.rest[:1].isalpha():
        return answer_line(start.label, "; ".join(rest))
    return (separator if separator in ",;" else "; ").join(row[places[0] : places[-1] + 1])


def _line_by_column(row: Sequence[str], column: int, width: int) -> str:
    others = [cell.strip() for place, cell in enumerate(row) if place != column]
    # Beside an empty answer cell, "1a: 0.5" is an answer typed in the wrong column, and not a question's title.
    answered = any(cell.strip() for cell in row[column : column + 1])
    labels = (start.label for start in map(split_label, others) if start and (answered or start.end == "."))
    name = next(filter(None, map(_name_in, others)), "") or next(labels, "")
    # A row longer than the header has an answer that was split at an unquoted separator.
    return answer_line(name, ", ".join(row[column:][: 1 + max(0, len(row) - width)])) if name else ""


def _answer_column(row: Sequence[str]) -> int | None:
    """Where a header row has its answers."""
    if sum(bool(cell.strip()) for cell in row) < 2 or any(split_label(cell.strip()) for cell in row):
        return None
    return next((place for place, cell in enumerate(row) if _ANSWER_COLUMN.fullmatch(cell.strip())), None)


def _name_in(cell: str) -> str:
    """The label or heading that is the whole of a cell."""
    if heading := _HEADING.fullmatch(cell):
        return heading[1].lower()
    start = split_label(cell)
    return start.label if start and not start.rest else ""


def _count_names(row: Sequence[str]) -> int:
    return sum(bool(_name_in(cell.strip())) for cell in row)


def _is_label_row(row: Sequence[str]) -> bool:
    return _count_names(row) >= max(2, len(row) / 2 + 0.5)
