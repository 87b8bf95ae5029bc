"""The lettered versions of a paper quiz, and checking the letter that was typed in with a student's answers.

The record holds each version as the paper of a made-up student, such as "version A", so a version is drawn, kept and
corrected as any paper is.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from hwgen.intake.matching.owners import MatchedFile, Ruling, has_answers
from hwgen.intake.roster.student import Student
from hwgen.intake.sources.submission import Submission
from hwgen.records.record import Enrolled, Record
from hwgen.runs.grading.earlier_numbers import fitting_numbers

_PREFIX = "version "
_MEND = "correct the table and grade it again"


def stand_in(letter: str) -> Student:
    return Student(_PREFIX + letter, f"Version {letter}")


def versions_in(record: Record) -> dict[str, Enrolled]:
    """Give each version by its letter."""
    return {each.student.id.removeprefix(_PREFIX): each for each in replace(record, at_hand=None).students}


def letter_of(sent: Submission) -> str:
    return sent.version.lower().removeprefix(_PREFIX.strip()).strip(" .()").upper()


def is_unused_row(sent: Submission) -> bool:
    """Whether it is a row with neither a version nor answers, as for a student who was away."""
    return bool(sent.line and sent.sheet) and not (sent.version or has_answers(sent.sheet))


def with_letters_checked(files: Sequence[MatchedFile], record: Record) -> list[MatchedFile]:
    """Send to a person each sheet whose version is missing, unknown or unlikely."""
    versions, letters = versions_in(record), defaultdict(set)
    for file in files:
        if file.student_id and not file.is_ignored and not is_unused_row(file.sent):
            letters[file.student_id, file.sent.run].add(letter_of(file.sent))
    return [_checked(file, record, versions, letters[file.student_id, file.sent.run]) for file in files]


def _checked(file: MatchedFile, record: Record, versions: dict[str, Enrolled], its_students: set[str]) -> MatchedFile:
    """`its_students` has the letters of all the rows that came for this student in the same run."""
    sheet, letter = file.sent.sheet, letter_of(file.sent)
    if is_unused_row(file.sent):
        return replace(file, ruling=Ruling("ignore"))
    if sheet is None or not has_answers(sheet):
        return file
    fits = {each: fitting_numbers(sheet, record, version.paper) for each, version in versions.items()}
    best = max(fits, key=lambda each: fits[each])
    if letter not in versions:
        given = f'has the version "{file.sent.version}", which was not printed' if letter else "has no version letter"
        likely = f" (its numbers fit {best} best)" if fits[best] else ""
        # Without a sheet, nobody can have it marked against a version that is only a guess.
        return replace(file, sent=replace(file.sent, sheet=None), fault=f"{given}{likely}; {_MEND}")
    if len(its_students & versions.keys()) > 1:
        return replace(file, fault=f"has version {letter}, but another row gives this student another; {_MEND}")
    if fits[best] > fits[letter]:
        evidence = f"has version {letter}, but its numbers fit {best} better ({fits[best]} right, not {fits[letter]})"
        return replace(file, fault=f"{evidence}; look at the paper, and if the letter is wrong, {_MEND}")
    return file
