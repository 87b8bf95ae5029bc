"""A student's work as it stood at the end and at each earlier time when lateness cost less, and which counts."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from hwgen.intake.matching.counting import HandIn
from hwgen.records.decisions import MadeDecision
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.lateness import Lateness, lateness_at
from hwgen.runs.grading.standing import Standing, known_run
from hwgen.runs.grading.work import StudentWork, lateness_of
from hwgen.runs.served.steps import ServedWork


@dataclass(frozen=True)
class Effort:
    """A file, and the work on the site that is marked together with it."""

    hand_in: HandIn | None
    served: ServedWork
    late: Lateness


@dataclass(frozen=True)
class Worth:
    """What an effort earns, before and after its penalty."""

    earned: Decimal
    late: Lateness

    @property
    def points(self) -> Decimal:
        return self.earned * (1 - self.late.penalty)


def efforts(built: BuiltSet, work: StudentWork) -> list[Effort]:
    """List all of the student's work, and then each earlier state of it that has a smaller penalty."""
    files = [(each, lateness_of(built, work, each)) for each in (work.hand_in, *work.counted.earlier)]
    if not work.served.answering:
        cheaper = [(each, late) for each, late in files if late.penalty < files[0][1].penalty]
        return [Effort(each, work.served, late) for each, late in (files[0], *cheaper)]
    steps = [(step.time, lateness_at(step.time, work.due, built.policy.late)) for step in work.served.answering]
    newest_first = [(each, late) for each, late in (files[0], *reversed(files[1:])) if each]
    found = []
    for penalty in sorted({late.penalty for _, late in (*newest_first, *steps)}, reverse=True):
        hand_in, file_late = next((pair for pair in newest_first if pair[1].penalty <= penalty), (None, Lateness()))
        within = (pair for pair in steps if pair[1].penalty <= penalty)
        time, step_late = max(within, key=lambda pair: pair[0], default=(None, Lateness()))
        found.append(Effort(hand_in, work.served.until(time), max(file_late, step_late, key=lambda late: late.days)))
    return found


def best_worth(built: BuiltSet, work: StudentWork, by_parts: Sequence[Worth]) -> Worth:
    """Choose what counts for a student who has been given a score for the whole set, now or for earlier work.

    `by_parts` is what each of their `efforts` earns part by part. A score bears the penalty of the work that it was
    given for, but late work never costs what came sooner. The score for the present work is the most that can count.
    """
    scores = Standing(work.decisions).whole_scores(work.student.id, min(work.enrolled.paper.issues))
    scored, last = [], by_parts[0]
    for made, points in scores:
        scored.append(Worth(points, _lateness_of_score(built, work, made, by_parts[0].late)))
        if made.decision.seen in work.fingerprints:
            last = scored[-1]
    # Under each penalty a person's last score stands, or else the best of the marks.
    by_penalty = {each.late.penalty: each for each in (*sorted(by_parts, key=lambda each: each.earned), *scored)}
    sooner = [each for penalty, each in by_penalty.items() if penalty < last.late.penalty]
    if work.whole_set.points is not None:
        sooner = [Worth(min(each.earned, last.earned), each.late) for each in sooner]
    return max((last, *sooner), key=lambda each: each.points)


def _lateness_of_score(built: BuiltSet, work: StudentWork, made: MadeDecision, present: Lateness) -> Lateness:
    """Find the greatest lateness in all that a score for the whole set covers, photos and scans included."""
    seen = work.counted_by(known_run(made))
    photos = [fate.file.sent for fate in seen.fates if fate.outcome == "to review" and not fate.file.sent.sheet]
    found = [lateness_of(built, work, HandIn(None, (sent,), sent.time, sent.late)) for sent in photos]
    if made.decision.seen in work.fingerprints:
        return max((present, *found), key=lambda late: late.penalty)
    steps = work.served.until(datetime.fromisoformat(made.run.time) if made.run.time else None).answering
    found += (lateness_at(step.time, work.due, built.policy.late) for step in steps)
    return max((lateness_of(built, work, seen.hand_in), *found), key=lambda late: late.penalty)
