"""Tables with a row a response: Google Forms, Microsoft Forms, or one that a TA made."""

import re
from collections import defaultdict
from zoneinfo import ZoneInfo

from hwgen.errors import HwgenError, Where
from hwgen.files.output import from_text
from hwgen.files.tables import Table, heading_key
from hwgen.intake.roster import headings
from hwgen.intake.sources.submission import Sender, Submission, row_key
from hwgen.intake.sources.times import read_times
from hwgen.reading.lines import find_label
from hwgen.reading.sheet import Sheet

TIME = (
    *("Completion time", "Timestamp", "Submitted", "Submitted at", "Submission time"),
    *("Zeitstempel", "Horodateur", "Marca temporal", "Fertigstellungszeit", "Heure de fin", "Hora de finalización"),
)
_VARIANT = ("Variant", "Variant code", "Code")
_VERSION = ("Version", "Version letter", "Quiz version")
HEADINGS = (*headings.ALL, *TIME, *_VARIANT, *_VERSION)

_QUIZ_EXTRA = re.compile(r"^(Points|Feedback) - |\[(Score|Feedback)\]$")
_ASKS_FOR_ID = re.compile(r"student(id|number)")


def labelled(table: Table) -> dict[str, list[int]]:
    """Find the columns of each label."""
    columns = defaultdict(list)
    for index, heading in enumerate(table.header):
        if not _QUIZ_EXTRA.search(heading) and (label := find_label(heading)):
            columns[label].append(index)
    return columns


def questions(table: Table) -> dict[str, str]:
    """Give the words that follow each label in the headings, by which one form is told from another."""
    headed = {label: heading_key(table.header[columns[0]]) for label, columns in labelled(table).items()}
    return {label: words.partition(label)[2] for label, words in headed.items()}


def is_responses(table: Table) -> bool:
    if table.find(*TIME[:2]) is not None:
        return True
    return bool(labelled(table)) and table.find(*headings.ALL, *_VARIANT) is not None and bool(table.rows)


def read_responses(table: Table, zone: ZoneInfo, *, vouched: bool) -> tuple[list[Submission], str]:
    """Give a submission for each row, and a note on any doubt about the times."""
    columns = labelled(table)
    if not columns:
        mend = 'start the title of each question with its label, as in "1a. Slope"'
        raise HwgenError("no column is headed by a label", mend, Where(table.name, table.header_line))
    system = "table" if table.find(*TIME) is None else "form"
    times, note = read_times(table.column(*TIME), zone)
    # A form's own column comes before any question, which could also ask for an email.
    accounts = [index for name in (*headings.EMAIL, *headings.LOGIN) if (index := table.find(name)) is not None]
    claims = zip(table.column("Set"), _typed_ids(table, system), table.column(*_VARIANT), strict=True)
    rows = zip(table.rows, table.lines, times, table.column(*headings.NAME), claims, strict=True)
    submissions = []
    for (row, line, time, name, claim), version in zip(rows, table.column(*_VERSION), strict=True):
        if row == table.header:
            continue
        login = row[min(accounts)] if accounts else ""
        sender = Sender(name=name, login=login) if login.lower() not in ("", "anonymous") else None
        typed = {label: _distinct(row, indexes) for label, indexes in columns.items()}
        sheet = Sheet(
            claim[0],
            claim[1] or ("" if sender else name),
            claim[2],
            answers={label: "".join(texts) for label, texts in typed.items() if len(texts) < 2},
            conflicts={label: texts for label, texts in typed.items() if len(texts) > 1},
        )
        cause = ""
        if table.overhang and any(row[-table.overhang :]):
            cause = "the row has more cells than there are headings; put quotation marks around answers with commas"
        submissions.append(
            Submission(
                row_key(sender, sheet, version),
                f"{table.name}:{line}",
                None if cause else sheet,
                cause,
                system,
                sender=sender,
                vouched=vouched and sender is not None,
                time=time,
                path=table.name,
                has_company=vouched,
                line=line,
                name=name,
                version=version,
            )
        )
    return submissions, note


def _distinct(row: list[str], indexes: list[int]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(from_text(row[index]) for index in indexes if row[index]))


def _typed_ids(table: Table, system: str) -> list[str]:
    asked = [text for text in table.header if _ASKS_FOR_ID.search(heading_key(text)) and not find_label(text)]
    # Microsoft's "ID" only counts the responses.
    is_counter = system == "form" and table.find("ID") == 0
    return table.column(*headings.NUMBER, *asked, *(() if is_counter else headings.ID), "Student")
