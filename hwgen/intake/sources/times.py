"""The times that systems and forms write, as ISO 8601 with an offset."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

lazy import dateparser
lazy from dateutil import parser

_HOURS_EAST = {
    "UTC": 0, "GMT": 0, "Z": 0, "BST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "AEST": 10, "AEDT": 11,
    "EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7, "HST": -10,
}  # fmt: skip
_ZONE = re.compile(r" (?![AP]M$)([A-Z]{1,5})(?:([-+])(\d\d?)(?::?(\d\d))?)?$")
_BLACKBOARD = re.compile(r"(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)")
_BRIGHTSPACE = re.compile(r"(?<=\d{4}),? (\d{1,2})_?(\d\d)(?= ?[AaPp][Mm]$|$)")
_SERIAL = re.compile(r"[3-7]\d{4}[.,]\d+")
_DAY_AND_MONTH = re.compile(r"(\d\d?)([/.-])(\d\d?)\2\d")
_NAMED_MONTH = re.compile(r"\d.*[^\W\d]{3}.*\d{4}")
_YEARS = range(1901, 9997)
"""Others stand for "none" or "never", and leave no room for sums."""
_LANGUAGES = ["de", "fr", "es", "it", "nl", "pt", "pl", "sv", "da", "cs", "tr"]
_MONTH_FIRST_ZONES = ("America/", "US/", "Canada/", "Pacific/Honolulu", "Asia/Manila", "UTC", "Etc/")


def read_time(text: str, zone: ZoneInfo, *, day_first: bool = False) -> str:
    """Read a whole date and time, which is in `zone` unless it names its own; give "" for any other text."""
    text = " ".join(text[:100].split())
    if _SERIAL.fullmatch(text):  # A spreadsheet's count of days, from a cell that lost its format.
        text = str(datetime(1899, 12, 30) + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400)))
    text = _BRIGHTSPACE.sub(r" \1:\2", _BLACKBOARD.sub(r"\1 \2:\3:\4", text))
    named = _ZONE.search(text)
    time = _parse(text[: named.start()] if named else text, day_first) if ":" in text else None
    if time is None or time.year not in _YEARS:
        return ""
    return (time if time.tzinfo else time.replace(tzinfo=_zone(named, zone, time))).isoformat(timespec="seconds")


def read_times(cells: Sequence[str], zone: ZoneInfo) -> tuple[list[str], str]:
    """Read a column of times, and give and a note on any doubt about them."""
    dates = [date for cell in cells if (date := _DAY_AND_MONTH.match(cell))]
    day_first = any(int(date[1]) > 12 or date[2] == "." for date in dates)
    note = ""
    if not day_first and all(int(date[3]) <= 12 for date in dates):
        day_first = not zone.key.startswith(_MONTH_FIRST_ZONES)
        if doubtful := next((date for date in dates if int(date[1]) != int(date[3])), None):
            order = "day/month" if day_first else "month/day"
            note = f'"{doubtful.string}" was read as {order}; if that is wrong, write the dates as 2027-12-31'
    times = [read_time(cell, zone, day_first=day_first) for cell in cells]
    if unread := [cell for cell, time in zip(cells, times, strict=True) if not time and cell not in ("", "-")]:
        note = (
            f'times such as "{unread[0][:60]}" could not be read, and count as on time; write them as 2027-12-31 23:59'
        )
    return times, note


def _parse(text: str, day_first: bool) -> datetime | None:
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    try:
        # dateutil would read 2027/04/05 as year, day, month; and it fills a missing date from the default.
        time = parser.parse(
            text,
            default=datetime(1900, 1, 1),
            dayfirst=day_first and bool(_DAY_AND_MONTH.match(text)),
            tzinfos=lambda name, offset: offset,
        )
        return time if time.year > 1900 and abs(time.utcoffset() or timedelta()) < timedelta(days=1) else None
    except ValueError, ArithmeticError:
        return _parse_translated(text)


@lru_cache(maxsize=4096)
def _parse_translated(text: str) -> datetime | None:
    """Read a date whose month is named in another language. The library is slow to load, so it comes last."""
    if not _NAMED_MONTH.search(text):
        return None
    return dateparser.parse(text, languages=_LANGUAGES, settings={"STRICT_PARSING": True, "PARSERS": ["absolute-time"]})


def _zone(named: re.Match[str] | None, zone: ZoneInfo, time: datetime) -> tzinfo:
    if named and named[2]:  # dateutil reverses the sign of "GMT+5:30", as POSIX does and Google does not.
        offset = timedelta(hours=int(named[3]) % 24, minutes=int(named[4] or 0) % 60)
        return timezone(offset if named[2] == "+" else -offset)
    # The course's own zone has the first claim on an abbreviation: CST is also China's.
    if named and named[1] in _HOURS_EAST and named[1] != zone.tzname(time):
        return timezone(timedelta(hours=_HOURS_EAST[named[1]]))
    return zone
