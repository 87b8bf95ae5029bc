"""Each class's grades, kept between requests. A student is marked again only when something of theirs has changed."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

from hwgen.marking.copying import Flag
from hwgen.records.database import Connection
from hwgen.records.decisions import MadeDecision, decisions_after
from hwgen.records.runs import STUDENT_COMMANDS, all_runs, last_run_id
from hwgen.records.served import last_step_id, students_active_after
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.assessment import assess
from hwgen.runs.grading.result import Result
from hwgen.runs.grading.work import ClassWork, class_work, student_work
from hwgen.runs.results.marking import class_flags
from hwgen.runs.stamps import marking_stamp
from hwgen.server.site import Site

DESK = "desk"
"""The command of the runs that these pages make for decisions. Such a run holds nothing else."""
_MOST_HELD = 4000
"""Students, over all sets. Beyond this, idle sets are let go; 3,000 students take up to 200 MB."""
_IDLE_SECONDS = 600
"""A set that someone is marking is never let go, since to mark it again would stop them for up to a minute."""

_kept: WeakKeyDictionary[Site, dict[object, Any]] = WeakKeyDictionary()


def kept[Kept](site: Site, kind: Callable[[], Kept]) -> Kept:
    """Give the site's one object of this class, which is made when it is first needed."""
    found: Kept = _kept.setdefault(site, {}).setdefault(kind, kind())
    return found


@dataclass(frozen=True)
class MarkedClass:
    """The whole class, as it stood after the run `work.as_of`."""

    built: BuiltSet
    work: ClassWork
    results: dict[str, Result]
    step: int
    """The last of the students' steps on the site that it is sure to include."""
    sights: dict[object, Any] = field(default_factory=dict)
    """What has been worked out from it for particular people."""

    @cached_property
    def flags(self) -> list[Flag]:
        return class_flags(self.built, self.work, list(self.results.values()))


@dataclass(frozen=True)
class _Changes:
    ids: set[str]
    decisions: list[MadeDecision]


class MarkedClasses:
    def __init__(self) -> None:
        self._held: dict[str, MarkedClass] = {}
        self._last_used: dict[str, float] = {}
        self._turns: dict[str, threading.Lock] = {}
        self._lock = threading.Lock()

    def holds(self, built: BuiltSet) -> bool:
        return built.name in self._held

    def current(self, built: BuiltSet) -> MarkedClass:
        """Give the class as the record now has it. The marking is done in this thread, never in forked workers."""
        with self._turns.setdefault(built.name, threading.Lock()):
            marked = _brought_up_to_date(built, self._held.get(built.name))
            with self._lock:
                self._held[built.name], self._last_used[built.name] = marked, time.monotonic()
                self._let_idle_sets_go()
            return marked

    def _let_idle_sets_go(self) -> None:
        for name in sorted(self._held, key=self._last_used.__getitem__):
            is_idle = time.monotonic() - self._last_used[name] > _IDLE_SECONDS
            if is_idle and sum(len(each.results) for each in self._held.values()) > _MOST_HELD:
                del self._held[name]


def _brought_up_to_date(built: BuiltSet, last: MarkedClass | None) -> MarkedClass:
    with built.record.database.reading() as db:
        as_of, step = last_run_id(db), last_step_id(db)
        if last is None or (last.built is not built and marking_stamp(last.built) != marking_stamp(built)):
            last, changes = None, None
        elif (last.built.course, last.built.policy) != (built.course, built.policy):
            changes = None
        elif (as_of, step) == (last.work.as_of, last.step):
            return last
        else:
            changes = _changes(db, last)
    built.forget_decisions()  # An extension may have been given since this request opened the set.
    if last and changes:
        work = last.work
        changed = {id_: student_work(built, work.students[id_].enrolled) for id_ in changes.ids & work.students.keys()}
        decisions = [*work.decisions, *changes.decisions]
        work = replace(work, students=work.students | changed, decisions=decisions, as_of=as_of)
    else:
        work = class_work(built)
    results = {}
    for id_, own in work.students.items():
        earlier = last.work.students.get(id_) if last else None
        if last and (earlier is own or earlier == own):
            results[id_] = last.results[id_]
        else:
            results[id_] = assess(built, built.view(own.enrolled), own)
    return MarkedClass(built, work, results, step)


def _changes(db: Connection, last: MarkedClass) -> _Changes | None:
    """Find the students whose work or decisions have changed; None if something has that may bear on anyone."""
    if any(run.command not in (DESK, *STUDENT_COMMANDS) for run in all_runs(db, after=last.work.as_of)):
        return None
    decisions = decisions_after(db, last.work.as_of)
    ids = {made.decision.topic[1] for made in decisions}
    if not ids <= last.results.keys():
        return None
    return _Changes(ids | students_active_after(db, last.step), decisions)
