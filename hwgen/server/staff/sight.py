"""A class as one member of staff may see it. For a TA who is limited to sections, other students are not in it."""

from dataclasses import dataclass, replace
from functools import cached_property

from starlette.exceptions import HTTPException

from hwgen.intake.matching.counting import Fate
from hwgen.marking.copying import Flag
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.class_files import ClassFiles
from hwgen.runs.grading.result import Result
from hwgen.runs.grading.work import ClassWork
from hwgen.runs.review.queue import Waiting, queue
from hwgen.server.people import Person
from hwgen.server.staff.live import MarkedClass, MarkedClasses, kept
from hwgen.server.staff.marking.piles import Pile, piles_of
from hwgen.server.visit import Visit

_FLAG_FROM_ELSEWHERE = "their work points to a student outside your sections; ask the instructor"


def is_limited(person: Person) -> bool:
    return person.role != "instructor" and bool(person.sections)


def require_whole_class(person: Person) -> None:
    if is_limited(person):
        raise HTTPException(403, "This is about the whole class, and you mark only some sections.")


@dataclass(frozen=True)
class Sight:
    built: BuiltSet
    work: ClassWork
    results: dict[str, Result]
    whole: MarkedClass
    """With every student, so no page may show it."""

    @cached_property
    def fates(self) -> list[Fate]:
        return self.work.fates

    @cached_property
    def waiting(self) -> list[Waiting]:
        return queue(list(self.results.values()), self.work)

    @cached_property
    def piles(self) -> dict[str, Pile]:
        return piles_of(self.results, self.work)

    @cached_property
    def flags(self) -> list[Flag]:
        own = (flag for flag in self.whole.flags if flag.student_id in self.results)
        hidden = {each.student.id for each in self.built.record.students} - self.results.keys()
        if self.work is self.whole.work:
            return list(own)
        return [Flag(flag.student_id, "", _FLAG_FROM_ELSEWHERE) if flag.other_id in hidden else flag for flag in own]


def sight_of(visit: Visit, built: BuiltSet | None = None) -> Sight:
    """Give this set, or the one in the visit's path, as it stood when the request first asked for it."""
    built, person, seen = built or visit.built, visit.person, visit.request.scope.setdefault("marked_classes", {})
    if built.name not in seen:
        seen[built.name] = kept(visit.site, MarkedClasses).current(built)
    marked = seen[built.name]
    key = person.sections if is_limited(person) else ()
    if key not in marked.sights:
        work = _narrowed(marked.work, person) if key else marked.work
        results = {id_: marked.results[id_] for id_ in work.students}
        whole = replace(marked, sights={})  # Without a cycle, an outdated class is freed at once.
        marked.sights[key] = Sight(marked.built, work, results, whole)
    sight: Sight = marked.sights[key]
    return sight


def student_named(visit: Visit) -> str:
    """Give the id that the request has under `student`. One whom this person may not see does not exist."""
    if visit.value("student") not in sight_of(visit).results:
        raise HTTPException(404)
    return visit.value("student")


def _narrowed(work: ClassWork, person: Person) -> ClassWork:
    """Leave out other students, and all that could be theirs, such as the files that are nobody's."""
    students = {id_: own for id_, own in work.students.items() if person.may_see(own.enrolled.student)}
    keys = {fate.file.sent.key for own in students.values() for fate in own.counted.fates}
    decisions = [
        made
        for made in work.decisions
        if made.decision.student_id in students or (not made.decision.student_id and made.decision.subject in keys)
    ]
    files = ClassFiles({id_: work.files.students[id_] for id_ in students}, [], [], {})
    return replace(work, students=students, files=files, unowned=[], decisions=decisions)
