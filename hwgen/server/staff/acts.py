"""The forms that make decisions, and who may make which."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from starlette.exceptions import HTTPException
from starlette.responses import Response

from hwgen.errors import HwgenError
from hwgen.records.decisions import EVERYONE, Action, Decision, made_decisions
from hwgen.runs.grading.assessment import WHOLE_SET
from hwgen.runs.grading.deciding import (
    decide,
    excusal_decision,
    extension_decision,
    file_decision,
    label_dismissal,
    points_decision,
)
from hwgen.runs.grading.standing import Standing
from hwgen.runs.review.filled import read_action
from hwgen.runs.served.uploads import SYSTEM
from hwgen.server.staff.live import DESK
from hwgen.server.staff.marking.piles import CONFLICTS
from hwgen.server.staff.pages import address, go_back, number, way_back
from hwgen.server.staff.sight import is_limited, sight_of, student_named
from hwgen.server.visit import Visit, redirect

_FILE_ACTIONS: dict[str, Action] = {"owner": "owner", "count": "count", "ignore": "ignore", "auto": "auto"}
_storing = threading.Lock()


def give_points(visit: Visit) -> Response:
    """Mark one part, or the whole set, for the students in the form. A button may bring its own points and comment."""
    points, comment = visit.value("points").strip(), _comment(visit)
    if chosen := visit.value("chosen").replace("\r\n", "\n"):
        points, _, comment = chosen.partition(" ")
    if not (points or comment):
        raise HTTPException(400, "Give points or a comment.")
    ids, label = [str(id_) for id_ in visit.form.getlist("student")], visit.value("label")
    if not ids:
        raise HTTPException(400, "Tick at least one student.")
    built, decisions = sight_of(visit).built, []
    for id_ in dict.fromkeys(ids):
        _check_student(visit, id_)
        if label == WHOLE_SET:
            _check_no_new_file(visit, id_)
        if points == "ignore":
            decision = label_dismissal(built, id_, label, "", comment)
        else:
            decision = points_decision(built, id_, label, *read_action(points), comment)
        decisions.append(decision if id_ == EVERYONE else replace(decision, seen=visit.value("seen")))
    return _store(visit, decisions)


def rule_on_file(visit: Visit) -> Response:
    key, action = visit.value("key"), _FILE_ACTIONS.get(visit.value("action"))
    fate = next((fate for fate in sight_of(visit).fates if fate.file.sent.key == key), None)
    if fate is None or action is None:
        raise HTTPException(404, "There is no such file now. It may have been undone, or given to another student.")
    if action == "owner" and fate.file.sent.system == SYSTEM:
        raise HTTPException(400, "The student uploaded this file themselves, so it can't be another's.")
    owner = _owner(visit, visit.value("owner").strip()) if action == "owner" else fate.file.student_id
    decisions = [file_decision(visit.built, key, fate.file.sent.source, action, owner, _comment(visit))]
    check_decisions(visit, decisions)
    return _store(visit, decisions)


def extend(visit: Visit) -> Response:
    id_ = student_named(visit)
    try:
        until = None if visit.value("end") else datetime.fromisoformat(visit.value("until"))
    except ValueError:
        raise HTTPException(400, "Give the new due time as a date and a time, such as 2030-03-06 17:00.") from None
    return _store(visit, [extension_decision(sight_of(visit).built, id_, until, _comment(visit))])


def excuse(visit: Visit) -> Response:
    id_, is_excused = student_named(visit), not visit.value("end")
    return _store(visit, [excusal_decision(sight_of(visit).built, id_, is_excused=is_excused, comment=_comment(visit))])


def check_decisions(visit: Visit, decisions: Sequence[Decision]) -> None:
    """Refuse the request unless this person may make every one of these decisions."""
    for id_ in {decision.student_id for decision in decisions} - {""}:
        _check_student(visit, id_)
    on_files = [decision for decision in decisions if decision.about == "file"]
    if not (on_files and is_limited(visit.person)):
        return
    rulings = {fate.file.sent.key: fate.file.ruling for fate in sight_of(visit).fates}
    for decision in on_files:
        if decision.subject not in rulings:
            raise HTTPException(403, "That names a file which is not from your sections, so nothing was saved.")
        if decision.action == "auto" and (ruling := rulings[decision.subject]) and ruling.student_id:
            raise HTTPException(403, "That could move the file to another section, so ask staff of the whole class.")


def _check_no_new_file(visit: Visit, id_: str) -> None:
    """Refuse a score for the whole set if a file came after the page was made, as the score would settle that too."""
    result = sight_of(visit).results.get(id_)
    if result and any(fate.since > number(visit, "as_of") for fate in result.files):
        raise HTTPException(400, "Nothing was saved, as this student has just sent another file. Go back to see it.")


def _check_student(visit: Visit, id_: str) -> None:
    if id_ == EVERYONE:
        if visit.person.role != "instructor":
            raise HTTPException(403, "Only an instructor may decide for everyone, so nothing was saved.")
    elif id_ not in sight_of(visit).results and (is_limited(visit.person) or id_ not in visit.built.dropped):
        raise HTTPException(404, "That names a student who is not one of yours, so nothing was saved.")


def _comment(visit: Visit) -> str:
    return visit.value("comment").replace("\r\n", "\n").strip()


def _owner(visit: Visit, words: str) -> str:
    """Find a student by id, email or name. The usual message suggests other ids, which some TAs must not see."""
    try:
        id_ = sight_of(visit).built.record.find(words).student.id
    except HwgenError:
        if not is_limited(visit.person):
            raise
        id_ = ""
    _check_student(visit, id_)
    return id_


def _store(visit: Visit, decisions: Sequence[Decision]) -> Response:
    """Store decisions as of what the page showed. If one is in conflict, show the conflict at once."""
    as_of = number(visit, "as_of")
    with _storing:
        fresh = [replace(each, as_of=as_of) for each in decisions if not _was_decided_alike(visit, each, as_of)]
        recorded = decide(sight_of(visit).built, fresh, visit.person.name, command=DESK)
    for first in recorded.conflicts[:1]:
        is_for_one = first.about != "file" and first.student_id != EVERYONE
        place = f"{first.student_id} {first.label}" if is_for_one else first.subject
        return redirect(address(visit, "desk", pile=CONFLICTS, at=place, then=way_back(visit)))
    return go_back(visit, saved=recorded.run, agreed=len(decisions) - len(fresh))


def _was_decided_alike(visit: Visit, decision: Decision, as_of: int) -> bool:
    """Whether someone else has said the same since the page was made. That is no conflict, and their comment stays."""
    with visit.built.record.database.reading() as db:
        since = Standing(made_decisions(db, [decision.topic[1]])).history(decision.topic)
    if not since or since[-1].run.id <= as_of or since[-1].run.author == visit.person.name:
        return False
    last = since[-1].decision
    is_same = (last.outcome, last.seen) == (decision.outcome, decision.seen)
    return is_same and bool(last.comment or not decision.comment)
