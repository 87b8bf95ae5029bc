"""Giving Moodle's downloads, which have no times, the times and dates of its grading worksheets."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from hwgen.intake.sources.submission import Submission, Worksheet, WorksheetRow

# The offsets between any two time zones, the likeliest first. A whole day is far likelier to be another due date.
_OFFSETS = [
    timedelta(minutes=minutes)
    for minutes in sorted(range(-23 * 60, 23 * 60 + 1, 15), key=lambda m: (m % 60 != 0, m % 30 != 0, abs(m)))
]
_MEND = "Check that the due times agree, and that your Moodle profile has the course's time zone."


@dataclass(frozen=True)
class GivenWorksheet:
    worksheet: Worksheet
    run: int
    received: str


@dataclass
class MoodleTimes:
    submissions: list[Submission]
    dues: dict[str, str] = field(default_factory=dict)
    """The extension or override of each participant who has one."""
    notes: list[str] = field(default_factory=list)


def with_worksheets(
    submissions: Sequence[Submission], worksheets: Sequence[GivenWorksheet], dues: Sequence[datetime], zone: ZoneInfo
) -> MoodleTimes:
    """Apply worksheets, whether they came before, with or after their download.

    `dues` are the due times that the set has had, the present one first, by which a teacher's time zone is found.
    """
    found, said = MoodleTimes(list(submissions)), defaultdict(list)
    for given in worksheets:
        rows = given.worksheet.rows
        clock_dues = [due.astimezone(zone).replace(tzinfo=None, second=0, microsecond=0) for due in dues]
        usual_due = _usual_due(rows, clock_dues)
        ahead, note = _clock_ahead(rows, usual_due, clock_dues)
        if note:
            found.notes.append(f"{given.worksheet.source}: {note}")
        for row in rows:
            own_due = row.extension or ("" if row.due == usual_due else row.due)
            found.dues.pop(row.participant, None)
            if own_due:
                found.dues[row.participant] = _corrected(own_due, ahead, zone)
            if row.time:
                said[row.participant].append((given, replace(row, time=_corrected(row.time, ahead, zone))))
    downloads: dict[str, dict[int, str]] = defaultdict(dict)
    for sent in submissions:
        if sent.system == "moodle" and sent.sender:
            downloads[sent.sender.user][sent.run] = sent.received
    paired = {(user, run): row for user in said for run, row in _paired(said[user], downloads[user]).items()}
    for place, sent in enumerate(submissions):
        if sent.system == "moodle" and sent.sender and (its := paired.get((sent.sender.user, sent.run))):
            found.submissions[place] = replace(sent, time=its.time, is_draft=its.is_draft)
    return found


def _paired(said: list[tuple[GivenWorksheet, WorksheetRow]], downloads: dict[int, str]) -> dict[int, WorksheetRow]:
    """Choose the row that describes one participant's work in each download, by the download's run."""
    paired = {given.run: row for given, row in said if given.run in downloads}
    for given, row in said:
        before = max((run for run in downloads if run <= given.run), default=None)
        after = min((run for run in downloads if run > given.run), default=None)
        if (before in paired and paired[before].time == row.time) or (
            before is not None and before not in paired and not _is_between(downloads[before], row.time, given.received)
        ):
            paired[before] = row
        elif after is not None and all(other.run != after for other, _ in said):
            paired[after] = row
    return paired


def _is_between(downloaded: str, time: str, given: str) -> bool:
    """Whether work was saved after hwgen had a download, which therefore can't hold it."""
    if not (downloaded and given):
        return False
    return datetime.fromisoformat(downloaded) < datetime.fromisoformat(time) <= datetime.fromisoformat(given)


def _usual_due(rows: Sequence[WorksheetRow], dues: Sequence[datetime]) -> str:
    """Give the class's due time in the worksheet: the set's if anyone has it, or else the commonest and earliest."""
    counts = Counter(row.due for row in rows if row.due)
    return min(counts, key=lambda due: (_on_clock(due) not in dues, -counts[due], due), default="")


def _on_clock(time: str) -> datetime:
    return datetime.fromisoformat(time).replace(tzinfo=None)


def _corrected(time: str, ahead: timedelta, zone: ZoneInfo) -> str:
    return (_on_clock(time) - ahead).replace(tzinfo=zone).isoformat(timespec="seconds")


def _clock_ahead(rows: Sequence[WorksheetRow], usual_due: str, dues: Sequence[datetime]) -> tuple[timedelta, str]:
    """Find how far the worksheet's clock is ahead of the course's, and give a note on it for the TA."""
    if not dues:
        return timedelta(), ""
    span = _due_span(rows, usual_due)
    if span is None:
        return _ahead_of_punctual_class(rows, dues[0])
    earliest, latest = span
    if any(earliest <= due <= latest for due in dues):
        return timedelta(), ""
    ahead = next((offset for offset in _OFFSETS if earliest <= dues[0] + offset <= latest), None)
    if ahead is None:
        return timedelta(), f"Moodle's due time is not the set's, which is the one that counts. {_MEND}"
    hours, side = abs(ahead) / timedelta(hours=1), "ahead of" if ahead > timedelta() else "behind"
    return ahead, (
        f"Moodle's due time is {hours:g} hours {side} the set's, so its times were taken to be in another time zone, "
        "and corrected. If the due times really differ, make them agree."
    )


def _due_span(rows: Sequence[WorksheetRow], usual_due: str) -> tuple[datetime, datetime] | None:
    """Give the earliest and the latest that the due time can be on the worksheet's clock; None if nothing shows."""
    if usual_due:
        return _on_clock(usual_due), _on_clock(usual_due)
    # Moodle has that column only where someone has an override, but its status says how late each one was.
    late = [
        (_on_clock(row.time), row.minutes_late) for row in rows if row.time and row.minutes_late and not row.extension
    ]
    if not late:
        return None
    earliest = max(time - timedelta(minutes=most) for time, (_, most) in late)
    return earliest, min(time - timedelta(minutes=least) for time, (least, _) in late)


def _ahead_of_punctual_class(rows: Sequence[WorksheetRow], due: datetime) -> tuple[timedelta, str]:
    """Where Moodle calls nobody late, find the least offset that agrees with it.

    That needs a sign that Moodle has a due time at all, which it gives by calling someone overdue.
    """
    last = max((_on_clock(row.time) for row in rows if row.time and not (row.extension or row.is_draft)), default=due)
    ahead = next((offset for offset in _OFFSETS if last <= due + offset), timedelta())
    if not ahead:
        return ahead, ""
    if any(row.is_overdue for row in rows):
        return ahead, "Moodle calls nobody late, so its times were taken to be in another time zone, and corrected."
    return timedelta(), f"Moodle calls nobody late, but some times are after the set's due time. {_MEND}"
