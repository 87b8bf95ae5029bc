"""All that bears on a student's grade, gathered from the record's facts under today's settings."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from hwgen.intake.matching.counting import Counted, Fate, HandIn, fates_of_unowned
from hwgen.intake.roster.student import Student
from hwgen.intake.sources.submission import answers_of
from hwgen.records.decisions import EVERYONE, MadeDecision, fingerprint, made_decisions
from hwgen.records.format_1 import work_fingerprint
from hwgen.records.record import Enrolled
from hwgen.records.runs import last_run_id
from hwgen.records.served import ServedStep, served_steps
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.class_files import ClassFiles, StudentFiles, class_files, lms_dues, student_files
from hwgen.runs.grading.lateness import Lateness, last_moment, lateness, lateness_at
from hwgen.runs.grading.standing import Decided, Standing
from hwgen.runs.served.steps import ServedWork
from hwgen.runs.served.uploads import uploaded_files, what_counts
from hwgen.runs.workers import Track, untracked

_DROPPED = "its student has dropped the course"
SCORED = "a person gave the score for the whole set"
"""Why a file that could not be marked counts all the same."""


@dataclass(frozen=True)
class StudentWork:
    enrolled: Enrolled
    student: Student
    """With all that later rosters have said of them."""
    counted: Counted
    decisions: Sequence[MadeDecision]
    """For this student, and for everyone."""
    due: datetime | None
    is_extended: bool
    is_excused: bool
    served: ServedWork
    """What they have done on the site, apart from uploads, which are among `counted`."""

    @property
    def hand_in(self) -> HandIn | None:
        return self.counted.hand_in

    @property
    def fingerprints(self) -> tuple[str, ...]:
        """The names of the work that counts, by which a score for the whole set refers to it. The first is in use."""
        if self.served.has_answers:
            filed = answers_of(self.hand_in.sheet if self.hand_in else None)
            return (fingerprint(json.dumps([filed, [step.id for step in self.served.answering[-1:]]])),)
        if self.hand_in is None:
            return ("",)
        sheet, keys = self.hand_in.sheet, sorted(sent.key for sent in self.hand_in.submissions)
        return fingerprint(json.dumps(answers_of(sheet) if sheet else keys)), work_fingerprint(sheet, keys)

    @property
    def whole_set(self) -> Decided:
        """What people have said of the work that counts, as a whole."""
        since = min(self.enrolled.paper.issues)
        return Standing(self.decisions).on("set", self.student.id, "", self.fingerprints, since)

    def counted_by(self, run: int) -> Counted:
        """Choose among the files that had come by this run."""
        files = [replace(fate.file, replaced_by="") for fate in self.counted.fates if fate.file.sent.run <= run]
        return what_counts(files, self.served)


@dataclass(frozen=True)
class ClassWork:
    students: dict[str, StudentWork]
    files: ClassFiles
    unowned: list[Fate]
    """The files that are nobody's, and those of students who have dropped the course."""
    decisions: list[MadeDecision]
    as_of: int
    """A run by which all of this was in the record."""

    @property
    def fates(self) -> list[Fate]:
        """What became of every submission, in the order in which they came."""
        owned = (fate for work in self.students.values() for fate in work.counted.fates)
        return sorted((*self.unowned, *owned), key=lambda fate: fate.file.sent.place)


def class_work(built: BuiltSet, track: Track = untracked) -> ClassWork:
    with built.record.database.reading() as db:
        as_of, decisions, steps = last_run_id(db), made_decisions(db), served_steps(db)
    files, by_student = class_files(built, track), defaultdict(list)
    for made in decisions:
        by_student[made.decision.topic[1]].append(made)
    steps_of = defaultdict(list)
    for step in steps:
        steps_of[step.student_id].append(step)
    students = {
        id_: work_from(built, enrolled, files.students[id_], [*by_student[id_], *by_student[EVERYONE]], steps_of[id_])
        for enrolled in built.students
        for id_ in (enrolled.student.id,)
    }
    left_out = [Fate(file, "ignored", _DROPPED) for id_ in built.dropped for file in files.students[id_].files]
    decisions = [made for made in decisions if made.decision.student_id not in built.dropped]
    return ClassWork(students, files, fates_of_unowned(files.unowned) + left_out, decisions, as_of)


def student_work(built: BuiltSet, enrolled: Enrolled) -> StudentWork:
    """Gather one student's work, without loading the class."""
    with built.record.database.reading() as db:
        decisions = made_decisions(db, [enrolled.student.id, EVERYONE])
        steps = served_steps(db, enrolled.student.id)
    return work_from(built, enrolled, student_files(built, enrolled.student.id), decisions, steps)


def work_from(
    built: BuiltSet,
    enrolled: Enrolled,
    files: StudentFiles,
    decisions: Sequence[MadeDecision],
    steps: Sequence[ServedStep] = (),
) -> StudentWork:
    id_, due = enrolled.student.id, built.due(enrolled.student.id)
    if due and files.lms_due:
        due = max(due, built.in_zone(datetime.fromisoformat(files.lms_due)))
    is_extended = id_ in built.extra_time or (id_ in built.extensions and (due is None or due != built.class_due))
    served = ServedWork.of(steps, enrolled.paper)
    counted = what_counts([*files.files, *uploaded_files(built, enrolled, served)], served)
    work = StudentWork(enrolled, files.student, counted, decisions, due, is_extended, id_ in built.excused, served)
    return _with_scored_files(work)


def _with_scored_files(work: StudentWork) -> StudentWork:
    """Let a score for the whole set answer each waiting file that its giver could have seen."""
    if not any(fate.outcome == "to review" for fate in work.counted.fates):
        return work
    run = work.whole_set.run
    fates = tuple(
        replace(fate, outcome="counted", reason=SCORED)
        if fate.outcome == "to review" and 0 < fate.since <= run
        else fate
        for fate in work.counted.fates
    )
    return replace(work, counted=replace(work.counted, fates=fates))


def lateness_of(built: BuiltSet, work: StudentWork, hand_in: HandIn | None) -> Lateness:
    return lateness(hand_in, work.due, built.policy.late, extended=work.is_extended)


def open_until(built: BuiltSet, work: ClassWork) -> datetime | None:
    """Give the last moment at which anyone can hand in on time; None if the set has no due time."""
    dues = [each.due for each in work.students.values() if each.due and not each.is_excused]
    dues += [built.in_zone(due) for id_, due in built.extensions.items() if id_ not in built.excused]
    if built.class_due and work.files.unowned_due:
        dues.append(datetime.fromisoformat(work.files.unowned_due))
    return max((last_moment(due, built.policy.late) for due in dues), default=None)


def all_due(built: BuiltSet) -> datetime | None:
    """Give the same moment as `open_until`, or a later one if everyone is excused, without gathering anyone's work."""
    if built.class_due is None:
        return None
    own = [*built.extensions.items(), *((id_, datetime.fromisoformat(due)) for id_, due in lms_dues(built).items())]
    dues = [built.in_zone(due) for id_, due in own if id_ not in built.excused and id_ not in built.dropped]
    return last_moment(max([built.class_due, *dues]), built.policy.late)


def is_still_served(built: BuiltSet, work: ClassWork, now: datetime) -> bool:
    """Whether the class answers this set on the site, and someone who has begun can still earn points there."""
    return any(
        each.due is None or 0 < lateness_at(now, each.due, built.policy.late).penalty < 1
        for each in work.students.values()
        if each.served.steps and not each.is_excused and len(each.served.finished) < len(each.enrolled.paper.issues)
    )


def shows_solutions(built: BuiltSet, work: ClassWork, now: datetime, asked: bool | None = None) -> bool:
    """Whether feedback may have keys and solutions. Unless someone says otherwise, not while anyone has time left."""
    if (said := built.policy.solutions if asked is None else asked) is not None:
        return said
    until = open_until(built, work)
    return (until is None or until < now) and not is_still_served(built, work, now)
