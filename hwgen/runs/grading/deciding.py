"""Checking people's decisions and putting them into the record. Review files are one way to make them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from decimal import Decimal

from hwgen.errors import HwgenError, Where, suggest
from hwgen.marking.mark import points_text
from hwgen.reading.lines import find_label
from hwgen.records.database import Connection
from hwgen.records.decisions import (
    EVERYONE,
    Action,
    Decision,
    MadeDecision,
    add_decision,
    fingerprint,
    made_decisions,
)
from hwgen.records.record import all_editions
from hwgen.records.runs import Run, start_run
from hwgen.records.served import served_steps
from hwgen.runs.built_set import BuiltSet, moment_text
from hwgen.runs.grading.assessment import WHOLE_SET, assess
from hwgen.runs.grading.standing import Standing, is_from_same_copy, is_second_thought, known_run
from hwgen.runs.grading.work import SCORED, student_work
from hwgen.runs.served.steps import ServedWork
from hwgen.spec.problem import Part
from hwgen.variants.paper import labels

AS_IT_STANDS = "now"
"""In place of a fingerprint: the decision is about whatever counts for the student when it is stored."""
_EARLIER_WORK = "earlier"
"""In place of the fingerprint of work that was replaced before its score could be stored."""


def points_decision(
    built: BuiltSet, student_id: str, label: str, action: Action, points: Decimal | None = None, comment: str = ""
) -> Decision:
    """Make a decision on one part, or with `WHOLE_SET` on all of a student's work. Raise if it can't be right.

    `label` may also be `problem.part`. The caller adds what its author had `seen`, and `as_of` when.
    """
    decision = Decision("part", action, student_id, "", points, comment, AS_IT_STANDS, built.record.edition.issue)
    if label == WHOLE_SET:
        if student_id == EVERYONE:
            raise HwgenError("one score can't be set for everyone's whole set", "add a row for each part")
        worth, decision = built.record.keys(built.record.find(student_id)).points, replace(decision, about="set")
    else:
        label, subject, part = _part_named(built, student_id, label)
        worth, decision = part.points, replace(decision, subject=subject)
    if points is not None and points > worth:
        cause = f"{points_text(points)} points are given where {points_text(worth)} can be earned"
        raise HwgenError(cause, "give no more than that")
    return replace(decision, label=label, seen="" if student_id == EVERYONE else AS_IT_STANDS)


def _part_named(built: BuiltSet, student_id: str, words: str) -> tuple[str, str, Part]:
    """Find the one part that a label means for this student or for everyone, with its label and its full name."""
    students = built.students if student_id == EVERYONE else [built.record.find(student_id)]
    layouts = {tuple(entry for entry, _ in paper.problems) for paper in built.record.all_keys(students)}
    asked = {
        (label, f"{entry.key}.{name}"): entry.problem.parts[name]
        for layout in layouts
        for number, entry in enumerate(layout, 1)
        for label, name in labels(number, entry)
    }
    found = {subject: label for label, subject in asked if subject == words} or {
        subject: label for label, subject in asked if label == (find_label(words) or words)
    }
    if not found:
        raise HwgenError(f'the set has no part "{words}"', suggest(words, sorted({label for label, _ in asked})))
    if len(found) > 1:
        cause = f"{words} is not the same part for everyone, because this set picks among problems"
        raise HwgenError(cause, f"write {' or '.join(sorted(found))} as the label")
    ((subject, label),) = found.items()
    return label, subject, asked[label, subject]


def label_dismissal(built: BuiltSet, student_id: str, label: str, seen: str, comment: str = "") -> Decision:
    """Make the decision that an answer under a label which the set lacks needs no more attention."""
    return Decision("label", "ignore", student_id, label, None, comment, seen, built.record.edition.issue, label=label)


def file_decision(
    built: BuiltSet, key: str, name: str, action: Action, student_id: str = "", comment: str = ""
) -> Decision:
    """Make a decision on the file or row with this key."""
    if action in ("owner", "count") and student_id in ("", EVERYONE):
        raise HwgenError("a file belongs to one student", "fill in their id")
    owner = student_id if action in ("owner", "count") else ""
    return Decision("file", action, owner, key, comment=comment, issue=built.record.edition.issue, label=name)


def extension_decision(built: BuiltSet, student_id: str, until: datetime | None, comment: str = "") -> Decision:
    """Make the decision that a student has until then, or with None that the extension they were given is over.

    A time with no zone is the course's.
    """
    id_ = built.record.find(student_id).student.id
    if until is None:
        return Decision("extension", "auto", id_, comment=comment, label="extension")
    check_gives_time(built, until)
    moment = built.in_zone(until).isoformat()
    return Decision("extension", "extend", id_, comment=comment, label="extension", until=moment)


def check_gives_time(built: BuiltSet, until: datetime) -> None:
    """Raise unless this is later than the class's due time."""
    if built.class_due and built.in_zone(until) <= built.class_due:
        cause = f"{built.name} is due on {moment_text(built.class_due)}, so this would give no more time"
        raise HwgenError(cause, "give a later time")


def excusal_decision(built: BuiltSet, student_id: str, *, is_excused: bool = True, comment: str = "") -> Decision:
    """Make the decision that a student gets no grade for this set, or that they get one after all."""
    id_ = built.record.find(student_id).student.id
    return Decision("excusal", "excuse" if is_excused else "auto", id_, comment=comment, label="excusal")


@dataclass
class Recorded:
    run: int | None
    decisions: list[Decision] = field(default_factory=list)
    conflicts: list[Decision] = field(default_factory=list)


def decide(
    built: BuiltSet, decisions: Sequence[Decision], author: str, *, run: int | None = None, command: str = "grade"
) -> Recorded:
    """Store decisions, under `run` or else a new one. Any that are stored already, or change nothing, are passed over.

    One that contradicts a decision which its author could not have seen is stored as a conflict, for a person.
    """
    recorded = Recorded(run)
    # Rulings on files come first, because they change which work the others are about.
    _store(built, [d for d in decisions if d.about == "file"], author, command, recorded)
    _store(built, [_with_seen(built, d) for d in decisions if d.about != "file"], author, command, recorded)
    built.forget_decisions()
    return recorded


def _with_seen(built: BuiltSet, decision: Decision) -> Decision:
    if decision.seen != AS_IT_STANDS:
        return decision
    work = student_work(built, built.record.find(decision.student_id))
    if decision.about == "part" and work.served.has_answers:
        line = assess(built, built.view(work.enrolled), work).lines.get(decision.label)
        return replace(decision, seen=fingerprint(line.typed if line else ""))
    if decision.about == "part":
        sheet = work.hand_in and work.hand_in.sheet
        return replace(decision, seen=fingerprint(sheet.typed(decision.label) if sheet else ""))
    fates = [fate for fate in work.counted.fates if fate.outcome != "ignored"]
    first = min((fate.since for fate in fates), default=0)
    latest = max((fate.since for fate in fates if fate.outcome == "counted" and fate.reason != SCORED), default=0)
    # The author saw some of the student's files, and what counts now has come since.
    is_overtaken = decision.as_of is not None and first <= decision.as_of < latest
    return replace(decision, seen=_EARLIER_WORK if is_overtaken else work.fingerprints[0])


def _store(built: BuiltSet, decisions: Sequence[Decision], author: str, command: str, recorded: Recorded) -> None:
    if not decisions:
        return
    with built.record.database.writing() as db:
        known: dict[str, list[MadeDecision]] = {}
        for decision in decisions:
            student_id = decision.topic[1]
            if student_id not in known:
                known[student_id] = made_decisions(db, [student_id])
            earlier = [made for made in known[student_id] if made.decision.topic == decision.topic]
            if is_repeat(decision, earlier) and not _ends_a_request(built, db, decision, known[student_id]):
                continue
            _refuse_if_for_earlier_numbers(built, db, decision)
            recorded.run = recorded.run or start_run(db, command, author)
            made = MadeDecision(0, Run(recorded.run, command, author, ""), decision, False, False)
            is_conflict = _contradicts(made, earlier)
            id_ = add_decision(db, recorded.run, decision, is_conflict=is_conflict)
            known[student_id].append(replace(made, id=id_, is_conflict=is_conflict))
            (recorded.conflicts if is_conflict else recorded.decisions).append(decision)


def _refuse_if_for_earlier_numbers(built: BuiltSet, db: Connection, decision: Decision) -> None:
    """Raise at a row for everyone in a file from before a reissue, since it may be meant for either numbers."""
    if decision.student_id != EVERYONE or decision.as_of is None:
        return
    problem = decision.subject.rpartition(".")[0]
    then = [edition for run, edition in all_editions(db) if run <= decision.as_of and built.record.stands(run)]
    if then and then[-1].drawn_in.get(problem, 0) < built.record.edition.drawn_in.get(problem, 0):
        cause = f"the row for everyone's {decision.label} is in a file from before that problem got its present numbers"
        mend = "take the row out and grade again; if it is meant for the present numbers, add it to the new review.csv"
        raise HwgenError(cause, mend, Where(decision.source) if decision.source else None)


def _ends_a_request(built: BuiltSet, db: Connection, decision: Decision, made: Sequence[MadeDecision]) -> bool:
    """Whether its student has asked for another look, to which the same mark as before is an answer too."""
    steps = [step for step in served_steps(db, decision.student_id) if step.act == "asked"]
    return bool(steps) and ServedWork.of(steps, built.record.find(decision.student_id).paper).is_waiting_for(
        decision, made
    )


def was_read_before(decision: Decision, earlier: Sequence[Decision]) -> bool:
    """Whether a review file's row is among the earlier decisions on its topic, and still its copy's last word."""
    said, is_comment = (decision.outcome, decision.comment, decision.as_of), decision.action == "comment"
    own = [each for each in earlier if is_from_same_copy(decision, each) and (each.action == "comment") == is_comment]
    known = ((each.outcome, each.comment, each.as_of) for each in own[-1:] or earlier)
    return decision.as_of is not None and said in known


def is_repeat(decision: Decision, earlier: Sequence[MadeDecision]) -> bool:
    """Whether storing this would add nothing to the earlier decisions on its topic."""
    if was_read_before(decision, [made.decision for made in earlier if not made.is_withdrawn]):
        return True
    standing = Standing(earlier)
    history = standing.history(decision.topic)
    shown = [made.decision.comment for made in history if made.run.id <= (decision.as_of or 0)]
    if decision.action == "comment" and shown[-1:] == [decision.comment]:
        return True  # hwgen itself wrote it into the row.
    if not history or history[-1].decision.comment != decision.comment:
        return False
    last = history[-1].decision
    if decision.action == "comment":
        return True
    if decision.about == "set" and (decision.as_of or 0) > known_run(history[-1]):
        return False  # The same score, given again, answers the files that have come since.
    is_same = (last.outcome, last.issue) == (decision.outcome, decision.issue) and decision.seen in (
        last.seen,
        AS_IT_STANDS,
    )
    # To make a file count again is to choose it over whatever has come since.
    return is_same and decision.action != "count" and standing.conflict(decision.topic) is None


def _contradicts(new: MadeDecision, earlier: Sequence[MadeDecision]) -> bool:
    decision = new.decision
    if decision.as_of is None or decision.action == "comment":
        return False
    rulings = [made for made in Standing(earlier).history(decision.topic) if made.decision.action != "comment"]
    if not rulings or rulings[-1].run.id <= decision.as_of or is_second_thought(new, rulings[-1]):
        return False
    last = rulings[-1].decision
    is_same_work = last.seen == decision.seen or "auto" in (last.action, decision.action)
    return is_same_work and last.outcome != decision.outcome
