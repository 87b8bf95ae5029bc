"""Moodle's grading worksheet: when each participant handed in, and the dates that hold for them."""

import re
from zoneinfo import ZoneInfo

from hwgen.files.tables import Table
from hwgen.intake.roster import headings
from hwgen.intake.roster.reader import participants
from hwgen.intake.sources.submission import WorksheetRow
from hwgen.intake.sources.times import read_time, read_times

# Moodle's own words, in English, German, French and Spanish.
_STATUS = ("Status", "Statut", "Estado")
_DUE = ("Due date", "Fälligkeitsdatum", "Date limite", "Date d'échéance", "Fecha de entrega")
_DRAFT = re.compile(r"(?i)draft|entwurf|brouillon|borrador")
_AMOUNT = re.compile(r"(?i)(\d{1,4})\s(?:(day|tag|jour|día)|(hour|stunde|heure|hora)|(min)|se[ckg]|s\b)")
_MINUTES_IN = (24 * 60, 60, 1)


def read_worksheet(table: Table, zone: ZoneInfo) -> tuple[list[WorksheetRow], str]:
    """Give a row for each participant, and a note on any doubt about the times."""
    times, note = read_times(table.column(*headings.SUBMITTED), zone)
    dues, _ = read_times(table.column(*_DUE), zone)
    rows = []
    for number, time, due, status in zip(participants(table), times, dues, table.column(*_STATUS), strict=True):
        # The status is a few phrases between dashes. After a colon comes an extension, or the time overdue.
        state, *phrases = status.split(" - ")
        extension = next(filter(None, (read_time(phrase.partition(": ")[2], zone) for phrase in phrases)), "")
        is_draft = bool(_DRAFT.match(state))
        if time and not is_draft:
            late, is_overdue = _minutes(" ".join(phrase for phrase in phrases if ":" not in phrase)), False
        else:
            late, is_overdue = None, not extension and _minutes(" ".join(phrases)) is not None
        if number:
            rows.append(WorksheetRow(number, time, due, extension, late, is_draft, is_overdue))
    return rows, note


def _minutes(words: str) -> tuple[int, int] | None:
    """Read "1 day 16 hours late" as the least and the most minutes. Moodle gives two units, and drops the rest."""
    amounts = [
        (int(found[1]), next((size for size, unit in zip(_MINUTES_IN, found.groups()[1:], strict=True) if unit), 0))
        for found in _AMOUNT.finditer(words)
    ]
    if not amounts:
        return None
    least = sum(count * size for count, size in amounts)
    return least, least + (60 if amounts[0][1] == _MINUTES_IN[0] else 1)
