"""One file or form response as it arrived, and what becomes of them all."""

import hashlib
from dataclasses import dataclass, field

from hwgen.intake.roster.student import Student
from hwgen.reading.sheet import Sheet

IGNORE = "-"
"""In place of a student's id, a TA's ruling that a file is to be left out."""

COUNTED = "counted"
SUPERSEDED = "superseded"
DUPLICATE = "duplicate"
SCRATCH = "scratch file"
TO_REVIEW = "to review"
IGNORED = "ignored"


@dataclass(frozen=True)
class Sender:
    """Who the source says sent a file, in the source's own terms."""

    user: str = ""
    """The system's number for them. Blackboard has none: there it is the assignment's title joined to the login."""
    name: str = ""
    login: str = ""
    """A username or an email."""


@dataclass(frozen=True)
class Submission:
    key: str
    """From the name and the content, so the same file has the same key in any later download."""
    source: str
    """For people: "submissions.zip/doejo_501_9904_answers.txt"."""
    sheet: Sheet | None = None
    cause: str = ""
    """Why there is no sheet."""
    system: str = ""
    """"canvas", "moodle", "blackboard", "brightspace", "gradescope", "form" or "table"; empty for a loose file."""
    entry: str = ""
    """The system's own name for the file or folder that is, or holds, this file."""
    sender: Sender | None = None
    vouched: bool = False
    """The sender is a download's word, and not just a name that anyone could have given a file."""
    time: str = ""
    """ISO 8601 with an offset; empty where the source gives none."""
    late: bool = False
    path: str = ""
    """Where a loose file or a table lay, from the folder that was given. It may hold the student's id."""
    beside: tuple[str, ...] = ()
    """The keys of the sender's other sheets in the same download."""
    batch: int = 0
    issue: int = 0
    """The number of the issue that stood when it arrived; 0 if that is the present one."""


@dataclass(frozen=True)
class Collected:
    submissions: list[Submission] = field(default_factory=list)
    skipped: list[tuple[str, str]] = field(default_factory=list)
    """Name and reason, for files that are nobody's work."""
    roster: list[Student] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Doubts about a whole file, such as dates that could be read two ways; to be shown."""


@dataclass(frozen=True)
class HandIn:
    sheet: Sheet | None
    """None if nothing that the student sent can be marked."""
    submissions: tuple[Submission, ...]
    """Those that the sheet came from; without a sheet, those that were sent."""
    time: str = ""
    late: bool = False


@dataclass(frozen=True)
class Query:
    """Something for a person to decide."""

    key: str
    source: str
    student_id: str
    reason: str


@dataclass(frozen=True)
class Matching:
    handed_in: dict[str, HandIn] = field(default_factory=dict)
    queries: list[Query] = field(default_factory=list)
    flags: list[tuple[str, str, str]] = field(default_factory=list)
    """Student id, other id or "", and reason."""
    outcomes: dict[str, str] = field(default_factory=dict)


def make_key(name: str, content: bytes) -> str:
    """It starts with a letter and has a dash, so that no spreadsheet takes it for a number."""
    return "f-" + hashlib.sha256(name.encode() + b"\0" + content).hexdigest()[:16]
