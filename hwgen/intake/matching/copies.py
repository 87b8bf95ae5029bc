"""Which tables of responses are copies of an earlier one, and which are another form altogether."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from difflib import SequenceMatcher
from itertools import groupby
from pathlib import PurePosixPath

from hwgen.intake.sources.submission import Submission, answers_of

_SAME_QUESTION = 0.6
"""Two headings this alike are one question, reworded. Different questions seldom share half their letters in order."""
_OWN_NUMBER = re.compile(r"\d[.,]?\d")
"""Classmates often share a letter, a word or a single digit, but seldom a longer number."""

Place = tuple[int, int]
Questions = Mapping[int, Mapping[str, str]]


def other_forms(questions: Questions) -> dict[int, int]:
    """Find the tables that ask other questions than one given before them. Give that one's number for each."""
    accepted: list[int] = []
    others = {}
    for file, asked in questions.items():
        if (first := next((known for known in accepted if _differ(questions[known], asked)), None)) is None:
            accepted.append(file)
        else:
            others[file] = first
    return others


def _differ(one: Mapping[str, str], other: Mapping[str, str]) -> bool:
    """Whether most labels that both tables put into words are put into different ones."""
    pairs = [(words, other[label]) for label, words in one.items() if words and other.get(label)]
    changed = [a not in b and b not in a and SequenceMatcher(None, a, b).ratio() < _SAME_QUESTION for a, b in pairs]
    return sum(changed) > len(changed) / 2


def replaced_rows(submissions: Sequence[Submission]) -> dict[Place, str]:
    """Find the rows that a later copy of their table has changed or left out. Give that copy's name for each."""
    rows = [sent for sent in submissions if sent.line]
    tables = [list(table) for _, table in groupby(rows, key=lambda row: row.file)]
    replaced: dict[Place, str] = {}
    for position, table in enumerate(tables):
        if table[0].has_company and not table[0].cause:
            later = _LaterTable(table)
            for earlier in tables[:position]:
                if earlier[0].run < table[0].run and later.is_copy_of(earlier):
                    replaced |= {row.place: table[0].path for row in later.replaces(earlier)}
    return replaced


class _LaterTable:
    def __init__(self, rows: list[Submission]) -> None:
        self.name = PurePosixPath(rows[0].path).name
        self.latest = max(map(_moment, rows))
        self.kept = {(row.key, row.time) for row in rows}
        self.answers = Counter((answers_of(row.sheet), _minute(row)) for row in rows)
        self.by_author: dict[tuple[str, str], list[Submission]] = defaultdict(list)
        for row in rows:
            self.by_author[_author(row)].append(row)

    def is_copy_of(self, earlier: list[Submission]) -> bool:
        """Whether the earlier table's rows can mostly be found again here. Under the same name, half will do."""
        found = sum(self._has_from_its_author(row) or self._has_under_another_id(row) for row in earlier)
        has_same_name = self.name == PurePosixPath(earlier[0].path).name
        return found >= len(earlier) / 2 if has_same_name else found > len(earlier) / 2

    def replaces(self, earlier: list[Submission]) -> list[Submission]:
        """List the earlier copy's rows that someone has edited or deleted."""
        known = {(_author(row), _minute(row)) for row in earlier}
        gone = []
        for row in (row for row in earlier if (row.key, row.time) not in self.kept):
            own = self.by_author.get(_author(row), [])
            is_edited = any(_is_same_time(other, row) for other in own)
            # A form lets a student change a response. That is a new attempt, and the first may have been on time.
            is_resent = any(
                _is_next_attempt(other, row) for other in own if (_author(other), _minute(other)) not in known
            )
            # A row that is newer than all of these shows that this is an older download, not an edit.
            is_newer = _moment(row) > self.latest
            if is_edited or not (is_resent or is_newer):
                gone.append(row)
        return gone

    def _has_from_its_author(self, row: Submission) -> bool:
        answers, own = answers_of(row.sheet), self.by_author.get(_author(row), [])
        has_answers = bool(answers) and any(answers_of(other.sheet) == answers for other in own)
        return has_answers or (bool(row.time) and any(_minute(other) == _minute(row) for other in own))

    def _has_under_another_id(self, row: Submission) -> bool:
        answers = answers_of(row.sheet)
        return self.answers[answers, _minute(row)] == 1 and any(_OWN_NUMBER.search(text) for _, text in answers)


def _author(row: Submission) -> tuple[str, str]:
    """Give the row's email and typed id, without the zeros that a spreadsheet drops."""
    return row.sender.login.casefold() if row.sender else "", row.sheet.student.lstrip("0") if row.sheet else ""


def _moment(row: Submission) -> float:
    return datetime.fromisoformat(row.time).timestamp() if row.time else 0.0


def _minute(row: Submission) -> float:
    """Give the row's time without the seconds, which a spreadsheet drops when it saves a CSV file."""
    return _moment(row) // 60


def _is_same_time(row: Submission, earlier: Submission) -> bool:
    return _moment(row) in (_moment(earlier), 60 * _minute(earlier))


def _is_next_attempt(row: Submission, earlier: Submission) -> bool:
    return _moment(row) > _moment(earlier) and answers_of(row.sheet) != answers_of(earlier.sheet)
