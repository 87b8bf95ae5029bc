"""Bringing the record up to date with a set and a roster: the first half of `build`."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from hwgen.course.folder import Course
from hwgen.errors import HwgenError
from hwgen.files.output import write_file
from hwgen.intake.roster.merging import merge
from hwgen.intake.roster.student import Student
from hwgen.records import json_files
from hwgen.records.record import ISSUE, Enrolled, Issue, Record, keep_file, write_pack
from hwgen.render.every_text import set_every_text
from hwgen.render.pages import handout_html, solutions_html
from hwgen.resources import BANK
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.workers import Workers
from hwgen.spec.homework import Homework
from hwgen.variants.corrections import obstacle, revised
from hwgen.variants.paper import draw_paper, variant_code
from hwgen.variants.storage import dump_paper


@dataclass(frozen=True)
class BuildRequest:
    homework: Homework
    set_path: Path
    roster: list[Student]
    seed: str | None = None
    reissue: bool = False


@dataclass
class Changes:
    added: list[str] = field(default_factory=list)
    unlisted: int = 0
    """Students of the record who are not on this roster."""
    reissued: bool = False
    reworded: bool = False
    keys: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The students for whom each label's key is new or has changed."""


@dataclass(frozen=True)
class _Drawer:
    homework: Homework
    issue: Issue
    earlier: Record | None

    def __call__(self, task: Student | Enrolled) -> tuple[bytes, list[str]]:
        """A paper for a new student, or a revised one with the labels whose keys changed."""
        if isinstance(task, Student):
            return dump_paper(draw_paper(self.homework, self.issue.stream(task.id), self.issue.number)), []
        assert self.earlier
        old = self.earlier.paper(task)
        try:
            new = revised(old, self.homework, self.issue.stream(task.student.id))
        except HwgenError as error:
            raise HwgenError(f"{error.cause}, for student {task.student.id}", error.mend, error.where) from None
        moved = [
            label for label, item in new.items.items() if label not in old.items or old.items[label].key != item.key
        ]
        return dump_paper(new), moved


def _refusal(record: Record, order: BuildRequest, course: Course) -> HwgenError | None:
    issue = record.issue
    if (order.seed or (issue.seed if issue.seed_given else course.settings.seed)) != issue.seed:
        return HwgenError("the seed has changed, and with it the students' numbers")
    if course.settings.decimal_mark != issue.decimal_mark:
        return HwgenError("the decimal mark has changed, and with it the meaning of answers already typed")
    return None if record.homework is order.homework else obstacle(record.homework, order.homework)


def _fresh_issue(course: Course, order: BuildRequest, earlier: Issue | None) -> Issue:
    folder, specs, settings = course.records(order.homework.name), order.homework.specs, course.settings
    seed = order.seed or (earlier.seed if earlier and earlier.seed_given else settings.seed)
    return Issue(
        set_name=specs.name,
        number=earlier.number + 1 if earlier else 1,
        seed=seed,
        seed_given=seed != settings.seed,
        term=settings.term,
        decimal_mark=settings.decimal_mark,
        set_path="" if order.set_path.is_relative_to(BANK) else os.path.relpath(order.set_path, course.root),
        set_file=keep_file(folder, specs.set_file),
        problems={name: keep_file(folder, spec) for name, spec in specs.problems.items()},
        students=[],
        earlier_codes=earlier.earlier_codes | {e.code: e.student.id for e in earlier.students} if earlier else {},
    )


def record_papers(course: Course, order: BuildRequest, workers: Workers) -> tuple[BuiltSet, Changes]:
    """The caller holds the lock."""
    folder, changes = course.records(order.homework.name), Changes()
    record = Record.open(folder, order.homework)
    refusal = record and _refusal(record, order, course)
    if refusal and not order.reissue:
        mend = "undo that, or add --reissue to replace every handout (sheets for the old ones then go to review)"
        raise HwgenError(f"{order.homework.name} has been issued, but {refusal.cause}", mend, refusal.where)
    enrolled = record.issue.students if record else []
    known, new = merge([e.student for e in enrolled], order.roster) if record else ([], order.roster)
    changes.added, changes.unlisted = [s.id for s in new], max(0, len(known) + len(new) - len(order.roster))
    issue = _fresh_issue(course, order, record.issue if record else None)
    kept = [replace(e, student=student) for e, student in zip(enrolled, known, strict=True)]
    tasks: list[Student | Enrolled] = list(new)
    if record and refusal:
        changes.reissued, kept, tasks = True, [], [*known, *new]
    elif record:
        issue = replace(record.issue, set_path=issue.set_path, set_file=issue.set_file, problems=issue.problems)
        changes.reworded = (issue.problems, order.homework.fields.problems) != (
            record.issue.problems,
            record.homework.fields.problems,
        )
        if changes.reworded:
            kept, tasks = [], [*kept, *new]
    drawn = _draw(folder, _Drawer(order.homework, issue, record), tasks, workers, changes) if tasks else []
    built = BuiltSet.of(course, Record(folder, replace(issue, students=kept + drawn), order.homework))
    # A fault in the text or the policy should stop the build before anything counts as issued.
    sample = built.view(built.students[-1])
    set_every_text(sample)
    handout_html(sample), solutions_html(sample), built.excused
    if record and (changes.reissued or changes.reworded):
        count = len(list(folder.glob("archive/*.json")))
        name = f"{count + 1:03}-issue-{record.issue.number}.json"
        write_file(folder / "archive" / name, (folder / ISSUE).read_bytes(), durable=True)
    json_files.save(folder / ISSUE, built.record.issue)
    return built, changes


def _draw(
    folder: Path, drawer: _Drawer, tasks: list[Student | Enrolled], workers: Workers, changes: Changes
) -> list[Enrolled]:
    students = [task if isinstance(task, Student) else task.student for task in tasks]

    def papers() -> Iterator[bytes]:
        for (paper, moved), student in zip(workers.map(drawer, tasks, "Drawing"), students, strict=True):
            for label in moved:
                changes.keys[label].append(student.id)
            yield paper

    issue = drawer.issue
    return [
        Enrolled(student, variant_code(issue.stream(student.id), issue.number), place)
        for student, place in zip(students, write_pack(folder, papers()), strict=True)
    ]
