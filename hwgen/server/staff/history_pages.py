"""A set's history, what one run brought, and undo."""

from collections import Counter
from contextlib import nullcontext
from dataclasses import dataclass, replace

from starlette.exceptions import HTTPException
from starlette.responses import Response

from hwgen.files.locking import locked
from hwgen.records.files import files_of
from hwgen.records.record import all_editions
from hwgen.records.runs import STUDENT_COMMANDS
from hwgen.runs.history import PastRun, past_runs, run_text, undo
from hwgen.server.staff.pages import go_back, number, staff_page
from hwgen.server.staff.sight import Sight, is_limited, sight_of
from hwgen.server.visit import Visit

_RUNS_A_PAGE = 50
"""The desk makes a run for each answer, so a large class has thousands."""


@dataclass(frozen=True)
class ShownRun:
    past: PastRun
    title: str
    undoable: frozenset[str]
    """The refs, of the run and of what it holds, that this person may undo."""


def shown_runs(visit: Visit, sight: Sight, student_id: str = "") -> list[ShownRun]:
    """List the runs that this person may see, the latest first, with only what bears on their students or on one."""
    person, limited = visit.person, is_limited(visit.person)
    ids = {student_id} if student_id else sight.results.keys() if limited else None
    runs = past_runs(sight.built, sight.work, ids, undone_of="" if limited else student_id)
    sizes = {each.run.id: len(each.entries) for each in past_runs(sight.built, sight.whole.work, None)} if ids else {}
    builds, known, shown = _builds(visit), set[str](), []
    for whole in runs:
        is_own = whole.run.author == person.name and whole.run.command not in STUDENT_COMMANDS
        is_own = is_own and f"r{whole.run.id}" not in builds
        sees_undos = ids is None or (is_own and not student_id)
        entries = [each for each in whole.entries if not each.withdraws or sees_undos or each.withdraws in known]
        if not entries:
            continue
        past, refs = replace(whole, entries=entries), {each.ref for each in entries if each.ref and not each.is_undone}
        known |= {f"r{past.run.id}", *(each.ref for each in entries)}
        # From a page that shows part of a run, the rest of it must not be undone unseen.
        if not past.is_undone and (ids is None or len(entries) == sizes.get(past.run.id)):
            refs.add(f"r{past.run.id}")
        if person.role != "instructor":
            # To undo a file is also to undo its copies in other people's runs.
            refs = {ref for ref in refs if is_own and not ref.startswith("f")}
        shown.append(ShownRun(past, run_text(sight.built, past.run), frozenset(refs - set(builds[:1]))))
    return shown[::-1]


def _builds(visit: Visit) -> list[str]:
    with visit.built.record.database.reading() as db:
        return [f"r{run}" for run, _ in all_editions(db)]


def history_page(visit: Visit) -> Response:
    runs = shown_runs(visit, sight_of(visit))
    if visit.value("before"):
        runs = [each for each in runs if each.past.run.id < number(visit, "before")]
    return staff_page(visit, "history.html", runs=runs[:_RUNS_A_PAGE], has_more=len(runs) > _RUNS_A_PAGE)


def run_page(visit: Visit) -> Response:
    """Show what became of each file of a run, and its decisions."""
    sight, id_ = sight_of(visit), number(visit, "run")
    shown = next((each for each in shown_runs(visit, sight) if each.past.run.id == id_), None)
    if shown is None:
        raise HTTPException(404)
    with sight.built.record.database.reading() as db:
        files = {file.id for file in files_of(db, id_)}
    fates = [fate for fate in sight.fates if fate.file.sent.file in files]
    skipped = [each for each in sight.work.files.skipped if each.file in files]
    listed = {f"f{fate.file.sent.file}" for fate in fates} | {f"f{each.file}" for each in skipped}
    return staff_page(
        visit,
        "run.html",
        sight=sight,
        shown=shown,
        fates=sorted(fates, key=lambda fate: fate.outcome != "to review"),
        skipped=skipped,
        counts=Counter([*(fate.outcome for fate in fates), *("skipped" for _ in skipped)]).most_common(),
        others=[entry for entry in shown.past.entries if entry.ref not in listed],
        conflicts=sum(made.is_conflict for made in sight.work.decisions if made.run.id == id_),
    )


def undo_ref(visit: Visit) -> Response:
    ref = visit.value("ref")
    is_step = ref.startswith("s") and visit.person.role == "instructor"
    if not (is_step or any(ref in each.undoable for each in shown_runs(visit, sight_of(visit)))):
        raise HTTPException(403, "That has been undone already, or is not yours to undo. A TA may undo their own acts.")
    with locked(visit.built.record.folder) if ref in _builds(visit) else nullcontext():
        _, run = undo(visit.built, ref, visit.person.name)
    return go_back(visit, undone=run)
