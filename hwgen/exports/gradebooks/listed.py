"""Finding the set's students in a gradebook or worksheet that was downloaded from the LMS."""

from dataclasses import dataclass, replace

from hwgen.errors import HwgenError, Where
from hwgen.files.tables import Table
from hwgen.intake.roster import headings
from hwgen.intake.roster.merging import merge
from hwgen.intake.roster.reader import participants, students_in
from hwgen.intake.roster.student import Student
from hwgen.runs.grading.work import ClassWork


@dataclass(frozen=True)
class Listed:
    students: dict[str, Student]
    """By their id in the set, each as the file has them."""
    notes: list[str]
    has_news: bool
    """Whether the file knows something of them that the record does not."""


def is_anonymous(table: Table) -> bool:
    """Whether it is Moodle's worksheet under anonymous marking, which has only the participants' numbers."""
    return any(participants(table)) and table.find(*headings.NAME, *headings.EMAIL) is None


def listed_in(table: Table, work: ClassWork, set_name: str) -> Listed:
    if is_anonymous(table):
        return _by_participant(table, work, set_name)
    known = [each.student for each in work.students.values()]
    merged = merge(known, students_in(table))
    if not merged.rows:
        mend = "pass this course's file, with the ids, logins or emails that the set was built with"
        raise HwgenError(f'lists nobody who has a handout for "{set_name}"', mend, Where(table.name))
    return Listed(merged.rows, merged.notes, has_news=merged.known != known)


def _by_participant(table: Table, work: ClassWork, set_name: str) -> Listed:
    """Find each student's row by the participant number that came with their work."""
    numbers, students = set(participants(table)), {}
    for id_, each in work.students.items():
        files = (fate.file.sent for fate in each.counted.fates if fate.outcome != "ignored")
        own = {sent.sender.user for sent in files if sent.system == "moodle" and sent.sender} & numbers
        if len(own) == 1:
            students[id_] = replace(each.student, links=each.student.links | {"moodle": own.pop()})
    if not students:
        mend = f"run hwgen grade {set_name} on the same assignment's Download all submissions"
        raise HwgenError(
            "this worksheet is anonymous, and no graded file has a number from it", mend, Where(table.name)
        )
    return Listed(students, [], has_news=False)
