"""Each student's score in one set, marked afresh wherever anything that bears on it has changed."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from fractions import Fraction

from hwgen.intake.roster.student import Student
from hwgen.records.derived import recall, remember
from hwgen.records.last_results import last_results
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.lateness import last_moment
from hwgen.runs.grading.result import Result, Status
from hwgen.runs.grading.work import ClassWork, class_work
from hwgen.runs.results.marking import mark_class
from hwgen.runs.stamps import marking_stamp, stamp_of
from hwgen.runs.term.totals import Score
from hwgen.runs.workers import Workers

Earned = tuple[Decimal, Decimal]
"""Points, and how many could have been earned."""


@dataclass(frozen=True)
class SetScores:
    name: str
    title: str
    due: datetime | None
    students: list[Student]
    """Those who have dropped the course are among them, but have no score."""
    scores: dict[str, Score]
    problems: dict[str, dict[str, Earned]]
    """By student and problem, the points for the parts that have been marked in work that counts."""
    topics: dict[str, tuple[str, ...]]
    """Each problem's topics, or else its title."""


@dataclass(frozen=True)
class _BriefResult:
    work: str
    """The digest of the work that was marked."""
    status: Status
    points: Decimal
    undecided: Decimal
    out_of: Decimal
    problems: dict[str, Earned]


@dataclass(frozen=True)
class _BriefResults:
    students: dict[str, _BriefResult]


def set_scores(built: BuiltSet, workers: Workers, now: datetime) -> SetScores:
    work = class_work(built)
    results = _results(built, work, workers)
    has_stray_files = any(fate.outcome == "to review" for fate in work.unowned)
    is_graded = has_stray_files or any(result.status in ("graded", "review") for result in results.values())
    with built.record.database.reading() as db:
        # With no due time, the class has had its chance once a person has graded the set.
        is_closed = bool(built.class_due or any(grade.seen for grade in last_results(db).grades.values()))
    scores = {}
    for id_, result in results.items():
        due = work.students[id_].due or built.extensions.get(id_)
        is_due = last_moment(due, built.policy.late) < now if due else is_closed
        scores[id_] = _score(result, is_due=is_due, is_graded=is_graded, has_stray_files=has_stray_files)
    entries = built.record.homework.entries
    return SetScores(
        built.name,
        built.record.homework.title,
        built.class_due,
        [files.student for files in work.files.students.values()],
        scores,
        {id_: results[id_].problems for id_, score in scores.items() if score.state in ("graded", "waiting")},
        {key: tuple(entry.problem.topics) or (entry.problem.title or key,) for key, entry in entries.items()},
    )


def _score(result: _BriefResult, *, is_due: bool, is_graded: bool, has_stray_files: bool) -> Score:
    if result.status == "excused":
        return Score("excused")
    if not is_due:
        return Score("not due")
    if not is_graded or not result.out_of:
        return Score("not graded")
    if result.status == "missing":  # A file whose owner is still to be found may be theirs.
        return Score("waiting", undecided=Fraction(1)) if has_stray_files else Score("missing")
    share, undecided = (Fraction(points) / Fraction(result.out_of) for points in (result.points, result.undecided))
    return Score("waiting", share, undecided) if result.status == "review" else Score("graded", share)


def _results(built: BuiltSet, work: ClassWork, workers: Workers) -> dict[str, _BriefResult]:
    """Mark the students whose work, paper, decisions or due time differ from when they were last marked here."""
    stamp = marking_stamp(built)
    with built.record.database.reading() as db:
        known = (recall(db, _BriefResults, "", stamp) or _BriefResults({})).students
    digests = {id_: stamp_of(each) for id_, each in work.students.items()}
    stale = {id_: each for id_, each in work.students.items() if id_ not in known or known[id_].work != digests[id_]}
    marked = mark_class(built, replace(work, students=stale), workers)
    known = known | {result.student.id: _brief(result, digests[result.student.id]) for result in marked}
    results = {id_: known[id_] for id_ in work.students}
    if stale:
        remember(built.record.database, {"": _BriefResults(results)}, stamp)
    return results


def _brief(result: Result, digest: str) -> _BriefResult:
    points, zero = result.points or Decimal(0), Decimal(0)
    problems: dict[str, Earned] = defaultdict(lambda: (zero, zero))
    for line in (line for line in result.lines.values() if not line.waiting):
        earned, out_of = problems[line.problem]
        problems[line.problem] = (earned + line.points, out_of + line.out_of)
    waiting = [line.out_of - line.points for line in result.lines.values() if line.waiting]
    undecided = result.out_of - points
    if waiting and not (result.files or result.strays):  # A file or a stray answer could change any part.
        undecided = min(undecided, sum(waiting, zero) * (1 - result.late.penalty))
    return _BriefResult(digest, result.status, points, undecided, result.out_of, dict(problems))
