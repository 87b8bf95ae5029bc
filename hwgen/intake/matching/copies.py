"""Which tables of responses are copies of an earlier one, and which are another form altogether."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from difflib import SequenceMatcher
from itertools import groupby
from pathlib import PurePosixPath

from hwgen.intake.sources.submission import Submission, answers_of

_SAME_QUESTION = 0.6
"""Two headings this alike are one question, reworded. Different questions seldom share half their letters in order."""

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
    for position, copy in enumerate(tables):
        kept, latest = {(row.key, row.time) for row in copy}, max(map(_moment, copy))
        for table in tables[:position]:
            if table[0].run < copy[0].run and copy[0].has_company and not copy[0].cause and _is_copy(copy, table):
                # A row that is newer than all of the copy's shows that the copy is an older download, not an edit.
                gone = (row for row in table if (row.key, row.time) not in kept and _moment(row) <= latest)
                replaced |= {row.place: copy[0].path for row in gone}
    return replaced


def _moment(row: Submission) -> float:
    return datetime.fromisoformat(row.time).timestamp() if row.time else 0.0


def _is_copy(copy: list[Submission], table: list[Submission]) -> bool:
    """Whether the table's rows can mostly be found again in the copy. Under the same name, half of them will do."""
    answers, times = {answers_of(row.sheet) for row in copy} - {()}, {row.time for row in copy} - {""}
    found = sum(answers_of(row.sheet) in answers or row.time in times for row in table)
    has_same_name = PurePosixPath(copy[0].path).name == PurePosixPath(table[0].path).name
    return found >= len(table) / 2 if has_same_name else found > len(table) / 2
