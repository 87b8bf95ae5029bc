"""How each system names the entries of its download."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from hwgen.intake.sources.submission import Sender
from hwgen.intake.sources.times import read_time

# Each stops at the first fit from the left: what follows is the student's own file name, which proves nothing.
LAYOUTS = {
    "moodle": re.compile(r"(?P<name>[^_]*)_(?P<user>\d+)_assignsubmission_[a-z]+_?"),
    "blackboard": re.compile(r"(?P<user>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_|(?P<receipt>\.txt$))"),
    "brightspace": re.compile(
        r"(?P<user>\d+)-\d+ - (?P<name>.+?) ?- (?P<time>[^-]*?\d{4},? \d{1,2}[:_]?\d\d(?:\s?[AaPp][Mm])?)(?: - |$)"
    ),
    "canvas": re.compile(
        r"(?:(?P<anonymous>(?:LATE_)?anon_[^_]+)|(?P<name>[^\sA-Z]*?)_(?:(?:LATE|late)_)?(?P<user>\d+))"
        r"_(?:(?P<attachment>\d+)_|(?:text|link)\.html$)"
    ),
}

_CANVAS_LATE = re.compile(r"^LATE_anon_|_(?:LATE|late)_\d")
MANIFEST = "submission_metadata.yml"
_MANIFEST_BLOCK = re.compile(r"^([^\s:]+):\n((?: .*\n?|\n)*)", re.MULTILINE)
_MANIFEST_SENDERS = re.compile(r"^  :submitters:\n(?:  [- ] .*\n?)*", re.MULTILINE)
_MANIFEST_FIELD = re.compile(r"^  [- ] :(name|email): (.*)", re.MULTILINE)
_MANIFEST_TIME = re.compile(
    r"^  :created_at: \W?(\d{4}-\d\d-\d\d[ T][\d:]{8})[.\d]*( ?(?:Z|[-+][\d:]+)|)", re.MULTILINE
)
_RECEIPT_NAME = re.compile(r"[^:\n]+: *(?P<name>.*) \((?P<login>[^()\s]+)\)\s*$", re.MULTILINE)
_RECEIPT_TEXT = re.compile(r"^Submission Field:\n(.*?)(?:^Comments:$|\Z)", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class DownloadEntry:
    """What the name of a download's file or folder says."""

    system: str
    name: str
    sender: Sender | None
    """None for anonymous work and for a group's, where only the sheet says whose it is."""
    time: str
    late: bool
    is_receipt: bool
    group: tuple[Sender, ...] = ()


def read_entries(names: Sequence[str], zone: ZoneInfo) -> list[DownloadEntry | None]:
    """Read the names in one folder by the single layout that fits them best."""
    fits = {system: [pattern.match(name[:500]) for name in names] for system, pattern in LAYOUTS.items()}
    system = max(fits, key=lambda system: _fitness([match for match in fits[system] if match]))
    return [
        _entry(system, name, match, zone) if match else None for name, match in zip(names, fits[system], strict=True)
    ]


def _fitness(matches: list[re.Match[str]]) -> tuple[int, int, int]:
    users = {match["user"] or match["anonymous"] for match in matches}
    return len(users), len(matches), -sum(match.end() for match in matches)


def _entry(system: str, name: str, match: re.Match[str], zone: ZoneInfo) -> DownloadEntry:
    said = match.groupdict("")
    time = read_time(said["time"], zone) if "time" in said else ""
    number, _, person = said.get("name", "").rpartition(" - ")  # Brightspace may put the student number first.
    sender = Sender(said["user"], person, number) if said["user"] else None
    is_late = system == "canvas" and bool(_CANVAS_LATE.search(match[0]))
    return DownloadEntry(system, name, sender, time, is_late, bool(said.get("receipt")))


def attachment_number(entry: str) -> int:
    """Give the number in the name of a file from Canvas, which is higher for a later upload; 0 if it has none."""
    match = LAYOUTS["canvas"].match(entry[:500])
    return int(match["attachment"] or 0) if match else 0


def read_receipt(text: str, sender: Sender) -> tuple[Sender, str]:
    """Read Blackboard's receipt: the sender in full, and what they typed in the text box."""
    who = _RECEIPT_NAME.match(text[:500])
    if who and sender.user.endswith("_" + who["login"]):
        sender = Sender(sender.user, who["name"], who["login"])
    typed = _RECEIPT_TEXT.search(text)
    return sender, typed[1].strip() if typed and not typed[1].startswith("There is no student submission") else ""


def read_manifest(text: str, zone: ZoneInfo) -> dict[str, DownloadEntry]:
    """Read the file in which Gradescope says who sent each of its numbered folders, and when."""
    entries = {}
    for block in _MANIFEST_BLOCK.finditer(text):
        listed, sent = _MANIFEST_SENDERS.search(block[2]), _MANIFEST_TIME.search(block[2])
        if senders := _submitters(listed[0] if listed else ""):
            sender, group = (None, senders) if senders[1:] else (senders[0], ())
            time = read_time(sent[1] + sent[2], zone) if sent else ""
            entries[block[1]] = DownloadEntry("gradescope", block[1], sender, time, False, False, group)
    return entries


def _submitters(text: str) -> tuple[Sender, ...]:
    items = re.split(r"(?m)^(?=  - )", text)
    people = ({key: value.strip("'\" ") for key, value in _MANIFEST_FIELD.findall(item)} for item in items)
    return tuple(Sender(said["email"], said.get("name", ""), said["email"]) for said in people if said.get("email"))
