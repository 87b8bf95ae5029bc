"""A sheet that has become a table: labels beside their answers, or answers.txt with a line in each row."""

import csv
import io
import re
from collections.abc import Sequence

from hwgen.reading.blank_sheet import answer_line
from hwgen.reading.labels import split_label

_HEADING = re.compile(r"(set|student|variant)(?:[ _]?(?:id|code))?\s*:?", re.IGNORECASE)
_ANSWER_COLUMN = re.compile(r"(?:your |my )?(?:answers?|responses?):?", re.IGNORECASE)
_LABEL = r"[Qq]?\d{1,3}[.(]?[A-Za-z]{1,2}\)?"
_LINE_START = re.compile(rf'^ *"?{_LABEL}(?![A-Za-z]) ?[:=.]? ?"? ?(.?)', re.MULTILINE)
_QUOTED_LINE = re.compile(rf'^"(?:#|{_LABEL}:|set:)', re.MULTILINE)
_SEPARATORS = "\t;,|"


def text_of_delimited(text: str) -> str:
    """The sheet in a CSV file's text. Any other text comes back as it is."""
    separator = _find_separator(text)
    if not separator:
        return text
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


def _find_separator(text: str) -> str:
    followers = _LINE_START.findall(text)
    for separator in _SEPARATORS:
        if followers.count(separator) * 2 > len(followers):
            return separator
    # A spreadsheet pads every row to the same width.
    lines = [line for line in text.split("\n") if line.strip()]
    for separator in _SEPARATORS:
        if lines and separator in lines[0] and (rows := _split(text, separator)):
            rows = [row for row in rows if row]
            padded = any(row[-1] == "" for row in rows) or any(map(_is_label_row, rows))
            if padded and len(rows) > 1 and len({len(row) for row in rows}) == 1:
                return separator
    # With one column, only the quotation marks around some lines show that this is CSV.
    return "\t" if _QUOTED_LINE.search(text) else ""


def text_of_rows(rows: Sequence[Sequence[str]], separator: str = ";") -> str:
    """`separator` is what a spreadsheet may have split a line at."""
    rows = [row for row in rows if any(cell.strip() for cell in row)]
    if len(rows) == 2 and _is_label_row(rows[0]):
        rows = list(zip(*rows, strict=False))
    lines = []
    column = 0
    for row in rows:
        places = [place for place, cell in enumerate(row) if cell.strip()]
        if not places:
            continue
        first, rest = row[places[0]].strip(), [row[place].strip() for place in places[1:]]
        if name := _name_in(first):
            if column:
                rest = list(row[column : column + 1]) if name[0].isdigit() else rest[:1]
            # The space keeps the cells 5 and 3 from becoming the number 5,3.
            lines.append(answer_line(name, (", " if separator == "," else "; ").join(rest)))
        elif not split_label(first) and (
            titled := [at for at in places[1:] if _ANSWER_COLUMN.fullmatch(row[at].strip())]
        ):
            column = titled[0]
        elif rest and (start := split_label(first)) and (column or (start.end != ":" and start.rest[:1].isalpha())):
            lines.append(answer_line(start.label, "; ".join(row[column : column + 1] if column else rest)))
        else:
            lines.append((separator if separator in ",;" else "; ").join(row[places[0] : places[-1] + 1]))
    return "\n".join(lines)


def _name_in(cell: str) -> str:
    """The label or heading that is the whole of a cell."""
    if heading := _HEADING.fullmatch(cell):
        return heading[1].lower()
    start = split_label(cell)
    return start.label if start and not start.rest else ""


def _is_label_row(row: Sequence[str]) -> bool:
    return sum(bool(_name_in(cell.strip())) for cell in row) >= max(2, len(row) / 2 + 0.5)
