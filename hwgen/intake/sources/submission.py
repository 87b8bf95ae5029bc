"""One file or form response as it arrived, and what else came with a run's files."""

import hashlib
import json
from dataclasses import dataclass, field

from hwgen.intake.roster.student import Student
from hwgen.reading.sheet import Sheet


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
    """Whether the sender is a download's word, and not just a name that anyone could have given a file."""
    time: str = ""
    """ISO 8601 with an offset; empty where the source gives none."""
    late: bool = False
    path: str = ""
    """Where a loose file, a table or a download lay, from the folder that was given. It may hold a student's id."""
    has_company: bool = True
    """Whether it came in a download with other senders' work, or in a table that staff named."""
    is_draft: bool = False
    file: int = 0
    """The number of its file in the record."""
    line: int = 0
    """Of a table's row."""
    run: int = 0
    received: str = ""
    """When hwgen was given it."""
    format_1_key: str = ""
    """Its key in a record of format 1, if it comes from one. A review file of that time names it so."""
    group: tuple[Sender, ...] = ()
    """All who sent it, if several did. It then has no sender."""
    name: str = ""
    version: str = ""
    """These two are a row's cells. A version is the letter on a paper quiz."""

    @property
    def place(self) -> tuple[int, int]:
        """What tells this arrival from any other, even of the same file."""
        return self.file, self.line


@dataclass(frozen=True)
class Skipped:
    """A file that is nobody's work."""

    file: int
    source: str
    reason: str


@dataclass(frozen=True)
class GivenRoster:
    file: int
    source: str
    students: list[Student]


@dataclass(frozen=True)
class WorksheetRow:
    """What Moodle's grading worksheet says of one participant. Its times are on the downloading teacher's clock."""

    participant: str
    time: str = ""
    due: str = ""
    extension: str = ""
    minutes_late: tuple[int, int] | None = None
    """The least and the most that the status's wording allows."""
    is_draft: bool = False
    is_overdue: bool = False
    """Whether they have handed in nothing although Moodle's due time has passed."""


@dataclass(frozen=True)
class Worksheet:
    file: int
    source: str
    rows: list[WorksheetRow]


@dataclass(frozen=True)
class Collected:
    """All that one run's files hold."""

    submissions: list[Submission] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    rosters: list[GivenRoster] = field(default_factory=list)
    worksheets: list[Worksheet] = field(default_factory=list)
    questions: dict[int, dict[str, str]] = field(default_factory=dict)
    """For each table of responses, by its file's number: the words that follow each label in its headings."""
    notes: list[str] = field(default_factory=list)
    """Doubts about a whole file, such as dates that could be read two ways."""


def make_key(name: str, content: bytes) -> str:
    """Name a file. The key starts with a letter and has a dash, so that no spreadsheet takes it for a number."""
    return "f-" + hashlib.sha256(name.encode() + b"\0" + content).hexdigest()[:16]


def row_key(sender: Sender | None, sheet: Sheet, version: str = "") -> str:
    """Name a table's row by who sent it and what it says, which stay the same in any copy of the table."""
    said = [sheet.student, sheet.variant, answers_of(sheet), *([version] if version else [])]
    return make_key(sender.login if sender else "", json.dumps(said).encode())


def answers_of(sheet: Sheet | None) -> tuple[tuple[str, str], ...]:
    """List a sheet's answers by label, without its blanks, so that sheets that say the same compare equal."""
    typed = ((label, sheet.typed(label)) for label in (*sheet.answers, *sheet.conflicts)) if sheet else ()
    return tuple(sorted((label, " ".join(text.split())) for label, text in typed if text.strip()))
