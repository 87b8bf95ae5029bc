"""Who took a paper quiz, and which version each of them had.

Neither is stored. Both follow from the rosters and tables in the record, so a correction or an undo changes them too.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from hwgen.errors import HwgenError
from hwgen.intake.matching.copies import replaced_rows
from hwgen.intake.matching.counting import choose_what_counts
from hwgen.intake.roster.directory import Directory
from hwgen.intake.roster.student import Student
from hwgen.intake.sources.submission import Submission
from hwgen.records.decisions import made_decisions
from hwgen.records.files import runs_with_work
from hwgen.records.record import Enrolled
from hwgen.records.runs import all_runs, withdrawn
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.class_files import class_files
from hwgen.runs.grading.standing import Standing
from hwgen.runs.grading.taking_in import read_run
from hwgen.runs.term.people import People
from hwgen.runs.term.version_letters import letter_of, versions_in


def with_quiz_class(built: BuiltSet) -> BuiltSet:
    """Give a paper quiz its students, each with their version as their paper. Any other set is given back as it is."""
    if not built.record.edition.is_paper_quiz:
        return built
    versions = versions_in(built.record)
    # Those with no answers to mark get the first version, which only says what the quiz is out of.
    first = next(iter(versions.values()))
    unsorted = _with_class(built, [Enrolled(student, first.paper) for student in _students(built)])
    enrolled = []
    for own in class_files(unsorted).students.values():
        hand_in = choose_what_counts(own.files).hand_in
        letter = letter_of(hand_in.submissions[0]) if hand_in else ""
        enrolled.append(Enrolled(own.student, versions.get(letter, first).paper))
    return _with_class(built, enrolled)


def _with_class(built: BuiltSet, enrolled: list[Enrolled]) -> BuiltSet:
    return replace(built, record=replace(built.record, at_hand=enrolled))


def _students(built: BuiltSet) -> list[Student]:
    """List everyone on a roster, and everyone in a table that came before the first roster."""
    with built.record.database.reading() as db:
        gone, runs = withdrawn(db), {run.id: run for run in all_runs(db)}
        read = [read_run(built, db, runs[id_])[0] for id_ in runs_with_work(db) if f"r{id_}" not in gone]
        rulings = Standing(made_decisions(db, [""])).file_rulings()
    rows = [[sent for sent in found.submissions if sent.line and f"f{sent.file}" not in gone] for found in read]
    # A mistyped name must not live on as a student once its row has been corrected or set aside.
    replaced = replaced_rows([sent for table in rows for sent in table])
    set_aside = {key for key, ruling in rulings.items() if ruling.action == "ignore"}
    kept = {sent.key for table in rows for sent in table if sent.place not in replaced} - set_aside
    people, has_roster = People(), False
    for found, table in zip(read, rows, strict=True):
        for roster in (roster for roster in found.rosters if f"f{roster.file}" not in gone):
            with suppress(HwgenError):  # `grade` says why such a roster is not used.
                people.add(roster.students)
                has_roster = True
        if not has_roster:
            people.students += _newcomers(people.students, (sent for sent in table if sent.key in kept))
    return people.students


def _newcomers(known: list[Student], rows: Iterable[Submission]) -> list[Student]:
    """Make a student of each row that names somebody new. A name stands in for an id that is not given."""
    found = list(known)
    directory = Directory(found)
    for sent in rows:
        login = sent.sender.login if sent.sender else ""
        id_ = " ".join(((sent.sheet.student if sent.sheet else "") or login).split())
        if id_ and not (directory.called(id_) or directory.named(id_)):
            found.append(Student(id_, " ".join(sent.name.split()) or id_, login if "@" in login else ""))
            directory = Directory(found)
    return found[len(known) :]
