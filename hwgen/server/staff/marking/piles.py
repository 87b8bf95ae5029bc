"""The queue, sorted into piles for the desk: conflicts, files, requests, and one pile for each question."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from hwgen.intake.roster.student import Student
from hwgen.records.decisions import fingerprint
from hwgen.runs.grading.result import Result
from hwgen.runs.grading.standing import Conflict, Standing
from hwgen.runs.grading.work import ClassWork
from hwgen.runs.review.queue import queue

CONFLICTS, FILES, REQUESTS, OTHERS = "conflicts", "files", "requests", "others"
"""Names of piles. A question's pile is named problem.part."""
_TITLES = {
    CONFLICTS: "Conflicts",
    FILES: "Files and photos",
    REQUESTS: "Requests to look again",
    OTHERS: "Stray labels and changed work",
}


@dataclass(frozen=True)
class Task:
    """What the desk shows at one time."""

    students: tuple[Student, ...]
    """Several, where they wrote the same."""
    label: str = ""
    reason: str = ""
    seen: str = ""
    """The fingerprint of what is to be judged."""
    file_keys: tuple[str, ...] = ()
    conflict: Conflict | None = None

    @property
    def things(self) -> list[str]:
        """Name each answer or file in it."""
        return list(self.file_keys) or [f"{student.id} {self.label}" for student in self.students] or [self.label]

    @property
    def place(self) -> str:
        """What it is sorted by, which stays the same while other tasks come and go."""
        return self.things[0]


@dataclass(frozen=True)
class Pile:
    name: str
    title: str
    ask: str
    tasks: list[Task]

    @property
    def count(self) -> int:
        return sum(len(task.things) for task in self.tasks)


def piles_of(results: Mapping[str, Result], work: ClassWork) -> dict[str, Pile]:
    tasks, titles, asks = defaultdict(list), dict(_TITLES), dict[str, str]()
    for task in _conflicts(results, work):
        tasks[CONFLICTS].append(task)
    files: dict[str, Task] = {}
    undisputed = replace(work, decisions=[made for made in work.decisions if not made.is_conflict])
    for item in queue(list(results.values()), undisputed):
        if not item.label:
            # One score covers all the pages that a student sent, so they are shown together.
            task = files.get(item.ids or item.seen, Task(item.students))
            files[item.ids or item.seen] = replace(task, file_keys=(*task.file_keys, item.seen))
            tasks.setdefault(FILES, [])
            continue
        name, own = OTHERS, work.students[item.students[0].id]
        if item.label in own.served.open_requests(own.decisions):
            name = REQUESTS
        elif line := results[own.student.id].lines.get(item.label):
            name = f"{line.problem}.{line.part}"
            titles.setdefault(name, f"Part {item.label}")
            asks.setdefault(name, line.ask)
        tasks[name].append(Task(item.students, item.label, item.reason, item.seen))
    if files:
        tasks[FILES] = list(files.values())
    return {
        name: Pile(name, titles[name], asks.get(name, ""), sorted(held, key=lambda task: task.place))
        for name, held in tasks.items()
    }


def _conflicts(results: Mapping[str, Result], work: ClassWork) -> Iterator[Task]:
    """Give a task for each conflict. Equal answers that were marked together are settled together."""
    together: dict[object, Task] = {}
    for conflict in Standing(work.decisions).conflicts():
        waits, holds = conflict.waits.decision, conflict.holds.decision
        result = results.get(waits.student_id)
        if waits.about == "file":
            yield Task((), file_keys=(waits.subject,), conflict=conflict)
        elif result is None:
            yield Task((), waits.subject, conflict=conflict)
        elif waits.about == "part" and (line := result.lines.get(waits.label)):
            seen = fingerprint(line.typed)
            said = [(each.action, each.points, each.comment) for each in (holds, waits)]
            alike = (line.label, line.ask, line.key, seen, conflict.holds.run.id, conflict.waits.run.id, *said)
            task = together.get(alike, Task((), line.label, seen=seen, conflict=conflict))
            together[alike] = replace(task, students=(*task.students, result.student))
        else:
            seen = result.sent if waits.about == "set" else waits.seen
            yield Task((result.student,), waits.label, seen=seen, conflict=conflict)
    yield from together.values()
