"""Bringing the record up to date with a set and a roster: the first half of `build`."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

from hwgen.course.folder import Course
from hwgen.errors import HwgenError
from hwgen.files.paths import stored_path
from hwgen.intake.roster.merging import merge
from hwgen.intake.roster.student import Student
from hwgen.records.database import FILE, Database, keep_content
from hwgen.records.opening import open_record
from hwgen.records.record import (
    Edition,
    Enrolled,
    KeptFile,
    KeptPaper,
    Record,
    add_edition,
    add_paper,
    add_students,
    all_editions,
)
from hwgen.records.runs import start_run
from hwgen.render.every_text import set_every_text
from hwgen.render.view import PaperView, Reader
from hwgen.resources import BANK
from hwgen.runs.building.drawing import DrawnPaper, PaperDrawer
from hwgen.runs.building.refusals import as_built, check_term, named_problems, refusal, whole_set_obstacle
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.workers import Workers
from hwgen.spec.homework import Homework
from hwgen.variants.corrections import problem_obstacles
from hwgen.variants.storage import load_paper


@dataclass(frozen=True)
class BuildRequest:
    homework: Homework
    set_path: Path
    roster: list[Student]
    seed: str | None = None
    reissue: bool = False
    problems: tuple[str, ...] = ()
    students: tuple[str, ...] = ()
    """With either, `reissue` gives new numbers for just these, whether or not anything has changed."""
    author: str = ""
    is_paper_quiz: bool = False


@dataclass
class Changes:
    added: list[str] = field(default_factory=list)
    unlisted: int = 0
    """Students of the record who are not on this roster."""
    reissued: list[str] = field(default_factory=list)
    """The students who have new numbers."""
    redrawn: list[str] = field(default_factory=list)
    """The problems that have new numbers, unless all do."""
    reworded: bool = False
    keys: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The students for whom each label's key is new or has changed."""
    notes: list[str] = field(default_factory=list)


def record_papers(course: Course, request: BuildRequest, workers: Workers) -> tuple[BuiltSet, Changes]:
    """Give every student on the roster a paper, and take in corrections. The caller holds the set's lock."""
    folder = course.records(request.homework.name)
    record = open_record(folder, request.homework)
    check_term(course, record)
    if record and record.edition.is_paper_quiz != request.is_paper_quiz:
        cause = f"{request.homework.name} has been {'handed out' if request.is_paper_quiz else 'printed as a quiz'}"
        raise HwgenError(cause, "to use its problems in both ways, copy the set's file under another name")
    if record:
        request = replace(request, homework=as_built(request.homework, record, keep_bank=not request.reissue))
    known = record.students if record else []
    merged = merge([enrolled.student for enrolled in known], request.roster)
    changes = Changes([student.id for student in merged.new], len(known) - len(merged.rows), notes=merged.notes)
    edition, drawn = _edition(course, request, record), list[DrawnPaper]()
    if record:
        edition, drawn = _revise(record, request, edition, workers, changes)
    drawn += workers.map(PaperDrawer(request.homework, edition), [student.id for student in merged.new], "Drawing")
    students = [*merged.known, *merged.new]
    updated = [student for student, old in zip(merged.known, known, strict=True) if student != old.student] + merged.new
    if record and not drawn and not updated and edition == record.edition:
        return BuiltSet.of(course, record), changes

    papers = {e.student.id: e.paper for e in known} | {d.student_id: KeptPaper(0, 0, d.code, d.issues) for d in drawn}
    at_hand = [Enrolled(student, papers[student.id]) for student in students]
    database = Database(folder / FILE)
    _try_out(BuiltSet.of(course, Record(database, edition, request.homework, 0, frozenset(), at_hand)), drawn[-1:])
    if record:
        _store(database, request, edition, updated, drawn)
    else:
        with Database.creating(database.path) as new:
            _store(new, request, edition, updated, drawn)
    return BuiltSet.of(course, Record.read(database, request.homework)), changes


def _edition(course: Course, request: BuildRequest, record: Record | None) -> Edition:
    """Describe the set as it would be built for the first time now."""
    specs, settings, earlier = request.homework.specs, course.settings, record.edition if record else None
    seed = request.seed or (earlier.seed if earlier and earlier.seed_given else settings.seed)
    return Edition(
        set_name=specs.name,
        issue=1,
        seed=seed,
        seed_given=earlier.seed_given if earlier and seed == earlier.seed else seed != settings.seed,
        term=earlier.term if earlier else settings.term,
        decimal_mark=settings.decimal_mark,
        set_path="" if request.set_path.is_relative_to(BANK) else stored_path(request.set_path, course.root),
        set_file=KeptFile.of(specs.set_file),
        problems={name: KeptFile.of(spec) for name, spec in specs.problems.items()},
        drawn_in=dict.fromkeys(request.homework.entries, 1),
        is_paper_quiz=request.is_paper_quiz,
    )


def _revise(
    record: Record, request: BuildRequest, fresh: Edition, workers: Workers, changes: Changes
) -> tuple[Edition, list[DrawnPaper]]:
    """Give the known students corrected papers, or new numbers where a reissue allows. Raise where it does not."""
    old, homework, ids = record.edition, request.homework, [enrolled.student.id for enrolled in record.students]
    with record.database.reading() as db:
        next_issue = 1 + max(edition.issue for _, edition in all_editions(db))
    if obstacle := whole_set_obstacle(record, fresh, homework):
        if not request.reissue:
            raise refusal(homework, obstacle)
        edition = replace(fresh, issue=next_issue, drawn_in=dict.fromkeys(homework.entries, next_issue))
        changes.reissued = ids
        return edition, list(workers.map(PaperDrawer(homework, edition), ids, "Drawing"))

    changes.reworded = (fresh.problems, homework.fields.problems) != (old.problems, record.homework.fields.problems)
    obstacles = problem_obstacles(record.homework, homework) if changes.reworded else {}
    named = named_problems(homework, request.problems)
    chosen = {record.find(words).student.id for words in request.students}
    while True:  # Whether a question has changed shows only in the students' papers, which may call for another round.
        if obstacles and not request.reissue:
            raise refusal(homework, next(iter(obstacles.values())))
        for_all = {*obstacles, *(() if chosen else named)}
        issue = next_issue if for_all or chosen else old.issue
        drawn_in = {key: issue if key in for_all else old.drawn_in.get(key, old.issue) for key in homework.entries}
        edition = replace(fresh, issue=issue, drawn_in=drawn_in)
        redraws = {id_: for_all | (named or {*homework.entries}) if id_ in chosen else for_all for id_ in ids}
        tasks = [(e, redraws[e.student.id]) for e in record.students if changes.reworded or redraws[e.student.id]]
        drawn = list(workers.map(PaperDrawer(homework, edition, record).revised, tasks, "Correcting"))
        if not (found := {key: error for paper in drawn for key, error in paper.obstacles.items()}):
            break
        obstacles |= found
    codes = {enrolled.student.id: enrolled.code for enrolled in record.students}
    changes.reissued = [paper.student_id for paper in drawn if paper.code != codes[paper.student_id]]
    changes.redrawn = [] if chosen and not named else sorted(for_all | named)
    for paper in drawn:
        for label in paper.new_keys:
            changes.keys[label].append(paper.student_id)
    return edition, drawn


def _try_out(built: BuiltSet, papers: list[DrawnPaper]) -> None:
    """Set one paper's texts and read the policy, so that a fault stops the build before anything is stored."""
    if not built.record.edition.is_paper_quiz:  # A quiz has no students yet.
        built.extensions, built.excused, built.dropped  # noqa: B018  (reading them is the test)
    for drawn in papers:
        student = built.record.find(drawn.student_id).student
        reader = Reader(student.id, student.name)
        view = PaperView(load_paper(drawn.content, built.record.homework), built.heading, reader)
        set_every_text(view)


def _store(
    database: Database, request: BuildRequest, edition: Edition, students: list[Student], drawn: list[DrawnPaper]
) -> None:
    with database.writing() as db:
        run = start_run(db, "build", request.author)
        for spec in request.homework.specs.problems.values():
            for content in spec.data.values():
                keep_content(db, content)
        add_edition(db, run, edition)
        add_students(db, run, students)
        for paper in drawn:
            add_paper(db, run, paper.student_id, paper.code, paper.issues, paper.content)
