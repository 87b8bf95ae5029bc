"""The marking desk, which shows one task of a pile at a time."""

from collections import Counter
from dataclasses import dataclass

from starlette.responses import Response

from hwgen.intake.matching.counting import Fate
from hwgen.marking.mark import points_text
from hwgen.records.record import Enrolled, Record
from hwgen.render.view import PaperView
from hwgen.runs.grading.earlier_numbers import earlier_key
from hwgen.runs.grading.standing import Standing
from hwgen.server.staff.live import kept
from hwgen.server.staff.marking.piles import Pile, Task
from hwgen.server.staff.marking.reservations import Reservations
from hwgen.server.staff.pages import address, staff_page
from hwgen.server.staff.sent_files import shown_file
from hwgen.server.staff.sight import Sight, sight_of
from hwgen.server.visit import Visit

_COMMENT_KEYS = "abcdfghjk"
"""E is left out because a box for numbers accepts it, and I because it looks like 1."""


@dataclass(frozen=True)
class UsedComment:
    key: str
    points: str
    text: str


def desk(visit: Visit) -> Response:
    """Show the next task of the pile that is asked for, or of the first pile. `at` asks for one task by its place."""
    sight = sight_of(visit)
    pile = sight.piles.get(visit.value("pile") or next(iter(sight.piles), ""))
    # An undo leads back to the task that was just marked.
    undo_back = address(visit, "desk", pile=visit.value("pile"), at=visit.value("after") or visit.value("at"))
    if pile is None:
        return staff_page(visit, "desk-clear.html", sight=sight, undo_back=undo_back)
    tasks = _in_turn(pile, visit.value("after"), visit.value("at"))
    task, holder = kept(visit.site, Reservations).take(visit.person, sight.built.name, tasks, visit.now)
    result = sight.results[task.students[0].id] if task.students else None
    view = sight.built.view(sight.work.students[result.student.id].enrolled) if result else None
    line = result.lines.get(task.label) if result else None
    fates = _fates(sight, task)
    earlier_keys = {line.label: line.earlier_key} if line else {}
    if result and view and any(fate.file.is_outdated for fate in fates):
        earlier_keys = _earlier_keys(sight.built.record, sight.work.students[result.student.id].enrolled, view)
    following = address(visit, "desk", pile=pile.name, after=task.place)
    return staff_page(
        visit,
        "desk.html",
        sight=sight,
        pile=pile,
        task=task,
        holder=holder,
        result=result,
        view=view,
        line=line,
        files=[shown_file(visit, fate) for fate in fates],
        earlier_keys=earlier_keys,
        comments=_used_comments(sight, f"{line.problem}.{line.part}") if line else [],
        following=following,
        undo_back=undo_back,
        back=visit.value("then") or following,
    )


def _earlier_keys(record: Record, enrolled: Enrolled, view: PaperView) -> dict[str, str]:
    parts = ((problem.number, part.label) for problem in view.problems for part in problem.parts)
    return {label: earlier_key(record, enrolled, number, label) for number, label in parts}


def _in_turn(pile: Pile, after: str, at: str) -> list[Task]:
    """List the tasks from just after a place, and round again from the start."""
    asked = [task for task in pile.tasks if at in task.things]
    return asked or sorted(pile.tasks, key=lambda task: task.place <= after)


def _fates(sight: Sight, task: Task) -> list[Fate]:
    """Find the latest arrival of each of the task's files."""
    if not task.file_keys:
        return []
    in_order = sorted(sight.fates, key=lambda fate: fate.outcome == "to review")
    return list({fate.file.sent.key: fate for fate in in_order if fate.file.sent.key in task.file_keys}.values())


def _used_comments(sight: Sight, subject: str) -> list[UsedComment]:
    """List the commonest comments on this question with their points, in the order of first use, so keys stay put."""
    standing = Standing(made for made in sight.work.decisions if made.decision.subject == subject)
    used = Counter(
        (points_text(made.decision.points), made.decision.comment)
        for made in sight.work.decisions
        if made.decision.points is not None and made.decision.comment
        if standing.history(made.decision.topic)[-1:] == [made]
    )
    commonest = {pair for pair, _ in used.most_common(len(_COMMENT_KEYS))}
    pairs = (pair for pair in used if pair in commonest)
    return [UsedComment(key, *pair) for key, pair in zip(_COMMENT_KEYS, pairs, strict=False)]
