"""Excusing one student from many sets at once, or giving them time, with papers for the sets that they lack."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from hwgen.course.folder import SETTINGS, Course
from hwgen.errors import HwgenError, suggest
from hwgen.intake.roster.directory import Directory
from hwgen.intake.roster.reader import read_roster
from hwgen.intake.roster.student import Student
from hwgen.marking.mark import points_text
from hwgen.records.decisions import Decision
from hwgen.records.last_results import last_results
from hwgen.records.runs import all_runs
from hwgen.render.pdf import pdf_obstacle
from hwgen.resources import BANK
from hwgen.runs.building.handouts import write_handouts
from hwgen.runs.building.papers import BuildRequest, record_papers
from hwgen.runs.built_set import BuiltSet, moment_text, open_built, opened
from hwgen.runs.grading.deciding import check_gives_time, decide, excusal_decision, extension_decision
from hwgen.runs.grading.work import student_work
from hwgen.runs.results.writing import write_results
from hwgen.runs.review.filled import unfilled
from hwgen.runs.term.gradebook import term_sets
from hwgen.runs.term.people import across_sets
from hwgen.runs.workers import Workers


@dataclass(frozen=True)
class AllowanceRequest:
    student: str
    sets: Sequence[str] = ()
    before: datetime | None = None
    """It adds every set that was due before then or, having no due time, was built before then."""
    roster: Path | None = None
    """For a student who is in no set yet."""
    comment: str = ""
    author: str = ""


@dataclass(frozen=True)
class _Chosen:
    built: BuiltSet
    student: Student
    own_id: str
    """Their id in this set; empty if they have no paper for it."""
    is_named: bool


def excuse(course: Course, request: AllowanceRequest, workers: Workers, *, is_excused: bool = True) -> Iterator[str]:
    """Excuse the student, or take that back, and say what was done in each set."""
    for chosen in _chosen_sets(course, request):
        built, id_ = chosen.built, chosen.own_id
        if is_excused and id_ and not chosen.is_named and _has_work(built, id_):
            yield f"{built.name}: not excused, as they have answered it; name the set to excuse them even so."
        elif id_ or is_excused:
            yield _apply(
                chosen,
                lambda built, id_: excusal_decision(built, id_, is_excused=is_excused, comment=request.comment),
                request.author,
                workers,
            )


def _has_work(built: BuiltSet, student_id: str) -> bool:
    work = student_work(built, built.record.find(student_id))
    return bool(work.hand_in) or work.served.has_answers


def extend(course: Course, request: AllowanceRequest, until: datetime | None, workers: Workers) -> Iterator[str]:
    """Give the student until then, or with None take that back, and say what was done in each set."""
    sets = _chosen_sets(course, request)
    if until:
        sets = [chosen for chosen in sets if chosen.is_named or _set_time(chosen.built) < chosen.built.in_zone(until)]
        for chosen in sets:
            check_gives_time(chosen.built, until)
    for chosen in (chosen for chosen in sets if chosen.own_id or until):
        yield _apply(
            chosen, lambda built, id_: extension_decision(built, id_, until, request.comment), request.author, workers
        )


def _chosen_sets(course: Course, request: AllowanceRequest) -> list[_Chosen]:
    sets, named = term_sets(course), {open_built(name, course).name for name in request.sets}
    lists = [(built.name, [enrolled.student for enrolled in built.record.students]) for built in sets]
    if request.roster:
        lists.append((str(request.roster), read_roster(request.roster)))
    students, ids = across_sets(lists)
    student, found = _student(Directory(students), request.student), []
    for built in sets:
        own_id = next((own for own, id_ in ids[built.name].items() if id_ == student.id), "")
        if own_id in built.dropped:
            raise HwgenError(f"{student.name} has dropped the course", f"first take them off dropped in {SETTINGS}")
        if built.name in named or (request.before and _set_time(built) < built.in_zone(request.before)):
            found.append(_Chosen(built, student, own_id, built.name in named))
    return found


def _student(directory: Directory, words: str) -> Student:
    ids = directory.called(words) or directory.named(words)
    if len(ids) > 1:
        raise HwgenError(f'"{words}" fits several students', f"use one of the ids {', '.join(sorted(ids))}")
    if not ids:
        mend = (
            f"for a new student, pass a roster that lists them with --roster; or {suggest(words, directory.students)}"
        )
        raise HwgenError(f'no set has a student "{words}"', mend)
    return directory.students[next(iter(ids))]


def _set_time(built: BuiltSet) -> datetime:
    """Give the set's due time, or else the time of its first build."""
    if built.class_due:
        return built.class_due
    with built.record.database.reading() as db:
        times = [run.time for run in all_runs(db) if run.time]
    return datetime.fromisoformat(times[0] if times else "1970-01-01T00:00+00:00")  # Format 1 kept no times.


def _apply(chosen: _Chosen, make: Callable[[BuiltSet, str], Decision], author: str, workers: Workers) -> str:
    """Store the decision in one set, bring its files up to date, and say where the student now stands."""
    name, id_ = chosen.built.name, chosen.own_id or chosen.student.id
    if not chosen.own_id and chosen.built.record.edition.is_paper_quiz:
        return f"{name}: they are not on this quiz's roster, so it does not count for them."
    with opened(name, chosen.built.course) as opened_set:
        built = opened_set if chosen.own_id else _with_paper(opened_set, chosen.student, author, workers)
        decision = make(built, id_)
        run = decide(built, [decision], author, command="excuse" if decision.about == "excusal" else "extend").run
        move = _write_files(built, workers, id_)
    due = built.due(id_) or built.extensions.get(id_)
    standing = (
        "excused" if id_ in built.excused else f"due {moment_text(due)}" if due else "it counts, with no due time"
    )
    if id_ in built.excused and decision.until:
        standing += ", so the extension counts only if that is taken back"
    paper = "" if chosen.own_id or id_ in built.excused else f"; their new handout is in build/{name}/students/"
    return f"{name}: {standing}{paper}" + (f" (r{run})." if run else " (as before).") + move


def _with_paper(built: BuiltSet, student: Student, author: str, workers: Workers) -> BuiltSet:
    """Add one student to the set as it was handed out, whatever has been done to its files since."""
    edition = built.record.edition
    path = built.course.root / edition.set_path if edition.set_path else BANK / "sets" / edition.set_file.file
    request = BuildRequest(built.record.homework, path, [student], author=author)
    return record_papers(built.course, request, workers)[0]


def _write_files(built: BuiltSet, workers: Workers, student_id: str) -> str:
    """Bring up to date the handouts, which show the due time, and any results. Say how this student's score moved."""
    if not built.record.edition.is_paper_quiz:
        has_pdfs = any(built.output.glob("students/*/handout.pdf")) and not pdf_obstacle()
        has_pages = any(built.output.glob("students/*/handout.html"))
        formats = {"pdf"} if has_pdfs else set()
        write_handouts(built, frozenset(formats | {"html"} if has_pages or not has_pdfs else formats), workers)
    with built.record.database.reading() as db:
        last = last_results(db)
    if not last.grades:
        return ""
    results = write_results(built, workers, unfilled(built), solutions=last.solutions).results
    before = past.points if (past := last.grades.get(student_id)) else None
    after = next((result.points for result in results if result.student.id == student_id), None)
    if before is None or after is None or before == after:
        return ""
    return f" Their score went from {points_text(before)} to {points_text(after)}."
