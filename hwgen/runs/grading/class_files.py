"""From the record's files to each student's files, under today's roster, settings and rulings."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from hwgen.errors import HwgenError
from hwgen.intake.matching.copies import other_forms, replaced_rows
from hwgen.intake.matching.moodle_times import GivenWorksheet, with_worksheets
from hwgen.intake.matching.owners import MatchedFile, Ruling, match_files
from hwgen.intake.roster.directory import Directory
from hwgen.intake.roster.merging import merge
from hwgen.intake.roster.student import Student
from hwgen.intake.sources.submission import Collected, GivenRoster, Skipped, Submission
from hwgen.records.database import Connection
from hwgen.records.decisions import fingerprint, made_decisions
from hwgen.records.derived import recall, remember
from hwgen.records.files import last_file_id, runs_with_work
from hwgen.records.record import all_editions
from hwgen.records.runs import Run, all_runs, withdrawals, withdrawn
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.earlier_numbers import with_outdated
from hwgen.runs.grading.standing import Standing
from hwgen.runs.grading.taking_in import read_run, reading_stamp
from hwgen.runs.term.version_letters import with_letters_checked
from hwgen.runs.workers import Track, untracked
from hwgen.spec.fields import validated
from hwgen.spec.homework import SetFields
from hwgen.spec.source import Source

_ONE_MATCH_AT_A_TIME = threading.Lock()
"""When new files come, one of a server's threads matches the class, and the others wait for its result."""


@dataclass(frozen=True)
class StudentFiles:
    student: Student
    """With all that later rosters have said of them."""
    files: list[MatchedFile] = field(default_factory=list)
    lms_due: str = ""
    """An extension that the LMS has given them."""


@dataclass(frozen=True)
class ClassFiles:
    students: dict[str, StudentFiles]
    unowned: list[MatchedFile]
    skipped: list[Skipped]
    notes: dict[int, list[str]]
    """Doubts about whole files, by the run that brought them."""
    unowned_due: str = ""
    """The latest extension that the LMS has given to someone unknown, such as an anonymous participant with no file."""


@dataclass(frozen=True)
class _LmsDues:
    by_student: dict[str, str]


def student_files(built: BuiltSet, student_id: str) -> StudentFiles:
    """Give one student's files. The class is loaded only if a file, a ruling or a setting has changed since."""
    with _ONE_MATCH_AT_A_TIME:
        with built.record.database.reading() as db:
            has_files = bool(last_file_id(db))
            known = recall(db, StudentFiles, student_id, _stamp(built, db)) if has_files else None
        if not has_files:
            return StudentFiles(built.record.find(student_id).student)
        return known or class_files(built).students[student_id]


def lms_dues(built: BuiltSet) -> dict[str, str]:
    """Give the extensions that the LMS has given, by student id, and under "" the latest of anyone unknown.

    The class is loaded as seldom as for one student.
    """
    with _ONE_MATCH_AT_A_TIME:
        with built.record.database.reading() as db:
            stamp = _stamp(built, db)
            known = recall(db, _LmsDues, "", stamp) if last_file_id(db) else _LmsDues({})
        if known is None:
            files = class_files(built)
            dues = {"": files.unowned_due} | {id_: each.lms_due for id_, each in files.students.items()}
            known = _LmsDues({id_: due for id_, due in dues.items() if due})
            remember(built.record.database, {"": known}, stamp)
        return known.by_student


def _stamp(built: BuiltSet, db: Connection) -> str:
    rulings = [made.id for made in made_decisions(db, [""])]
    facts = (built.record.as_of, last_file_id(db), len(withdrawals(db)), rulings[-1:], built.class_due)
    return fingerprint(f"{reading_stamp(built)} {facts}")


def class_files(built: BuiltSet, track: Track = untracked) -> ClassFiles:
    database = built.record.database
    with database.reading() as db:
        stamp, gone, runs = _stamp(built, db), withdrawn(db), {run.id: run for run in all_runs(db)}
        read = {runs[id_]: read_run(built, db, runs[id_], track) for id_ in runs_with_work(db) if f"r{id_}" not in gone}
        rulings = Standing(made_decisions(db, [""])).file_rulings()
        dues = _past_dues(built, db) if any(found.worksheets for found, _ in read.values()) else []
        is_known = all(recall(db, StudentFiles, enrolled.student.id, stamp) for enrolled in built.record.students[-1:])
    if fresh := {str(run.id): found for run, (found, is_fresh) in read.items() if is_fresh}:
        remember(database, fresh, reading_stamp(built))
    standing = {run: _without(found, gone) for run, (found, _) in read.items()}
    files = _sorted_out(built, standing, rulings, dues, {run.id: run.time for run in runs.values()})
    if not is_known:
        remember(database, files.students, stamp)
    return files


def _without(found: Collected, gone: set[str]) -> Collected:
    """Leave out what came from files that have been withdrawn."""
    return replace(
        found,
        submissions=[sent for sent in found.submissions if f"f{sent.file}" not in gone],
        rosters=[roster for roster in found.rosters if f"f{roster.file}" not in gone],
        worksheets=[worksheet for worksheet in found.worksheets if f"f{worksheet.file}" not in gone],
        questions={file: asked for file, asked in found.questions.items() if f"f{file}" not in gone},
    )


def _past_dues(built: BuiltSet, db: Connection) -> list[datetime]:
    """List the set's present due time, and then those that it had when it was built."""
    texts = {edition.set_file.text for _, edition in all_editions(db)}
    dues = [built.policy.due, *(validated(Source(built.name, text), SetFields).due for text in texts)]
    return [built.in_zone(due) for due in dues if due] if built.policy.due else []


def _sorted_out(
    built: BuiltSet, runs: dict[Run, Collected], rulings: dict[str, Ruling], dues: list[datetime], times: dict[int, str]
) -> ClassFiles:
    notes = {run.id: list(found.notes) for run, found in runs.items()}
    students = [enrolled.student for enrolled in built.record.students]
    for run, found in runs.items():
        for roster in found.rosters:
            students = _linked(students, roster, notes[run.id], is_newest=run.id > built.record.as_of)
    worksheets = [GivenWorksheet(each, run.id, run.time) for run, found in runs.items() for each in found.worksheets]
    timed = with_worksheets(_submissions(built, runs), worksheets, dues, built.course.zone)
    for given in worksheets[-1:]:
        notes[given.run] += timed.notes[-1:]
    matched = matched_for(built, students, timed.submissions, rulings, times)

    owned: dict[str, list[MatchedFile]] = {"": [], **{student.id: [] for student in students}}
    for file in matched:
        owned[file.student_id].append(file)
    by_student, unowned_dues = {}, dict(timed.dues)
    for student in students:
        senders = [f.sent.sender.user for f in owned[student.id] if f.sent.system == "moodle" and f.sent.sender]
        participant = senders[-1] if senders else student.links.get("moodle", "")
        by_student[student.id] = StudentFiles(student, owned[student.id], timed.dues.get(participant, ""))
        unowned_dues.pop(participant, None)
    skipped = [each for found in runs.values() for each in found.skipped]
    unowned_due = max(unowned_dues.values(), key=datetime.fromisoformat, default="")
    return ClassFiles(by_student, owned[""], skipped, notes, unowned_due)


def matched_for(
    built: BuiltSet,
    students: Sequence[Student],
    submissions: Sequence[Submission],
    rulings: dict[str, Ruling],
    times: dict[int, str],
) -> list[MatchedFile]:
    """Match submissions to these students of the set. `times` has the time of each run."""
    histories = built.record.reissued_papers()
    earlier_codes = {paper.code: id_ for id_, papers in histories.items() for paper in papers}
    directory = Directory(students, {enrolled.student.id: enrolled.code for enrolled in built.record.students})
    replaced = replaced_rows(submissions)
    matched = [
        replace(file, replaced_by=replaced[file.sent.place]) if file.sent.place in replaced else file
        for file in match_files(submissions, directory, built.name, earlier_codes, rulings)
    ]
    if built.record.edition.is_paper_quiz:
        return with_letters_checked(matched, built.record)
    return with_outdated(matched, built.record, histories, times)


def _submissions(built: BuiltSet, runs: dict[Run, Collected]) -> list[Submission]:
    """List every submission, with a fault on the rows of a form that seems to be another set's."""
    others = other_forms({file: asked for found in runs.values() for file, asked in found.questions.items()})
    submissions = [sent for found in runs.values() for sent in found.submissions]
    names = {sent.file: sent.path for sent in submissions if sent.line}
    for place, sent in enumerate(submissions):
        if first := others.get(sent.file):
            cause = (
                f"this form (f{sent.file}) asks other questions than {names.get(first, 'an earlier one')} (f{first}); "
                f"withdraw the one that is not this set's, as in hwgen undo {built.name} f{sent.file}"
            )
            submissions[place] = replace(sent, cause=cause)
    return submissions


def _linked(students: list[Student], roster: GivenRoster, notes: list[str], *, is_newest: bool) -> list[Student]:
    """Add what a roster knows of these students. One from before the last build only fills gaps."""
    try:
        merged = merge(students, roster.students)
    except HwgenError as error:
        notes.append(f"{roster.source} is not used as a roster: {error.cause}.")
        return students
    notes += merged.notes
    if merged.new:
        notes.append(
            f"{len(merged.new)} on that roster have no handout, such as {merged.new[0].name}; build adds them."
        )
    if is_newest:
        return merged.known
    pairs = zip(students, merged.known, strict=True)
    return [replace(old, email=old.email or new.email, links=new.links | old.links) for old, new in pairs]
