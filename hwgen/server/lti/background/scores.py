"""Deciding what the LMS's gradebook should hold."""

import json
from datetime import datetime
from decimal import Decimal
from fractions import Fraction

from hwgen.records.online.score_queue import NO_SCORE, WantedScore
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.work import class_work
from hwgen.runs.served.stage import Stage
from hwgen.runs.term.set_scores import set_scores
from hwgen.runs.term.totals import Score
from hwgen.runs.workers import ThisThread
from hwgen.variants.paper import draw_paper

_CLEARED = {"activityProgress": "Initialized", "gradingProgress": "NotReady"}
_WAITING = {"activityProgress": "Submitted", "gradingProgress": "PendingManual"}
"""It has no points, since Canvas would show the points so far as the grade."""
_DECIMALS = 5
"""As many as Moodle keeps."""


def full_points(built: BuiltSet) -> Decimal:
    record = built.record
    if record.students:
        return record.keys(record.students[0]).points
    return draw_paper(record.homework, (record.edition.seed,), 1).points


def wanted_scores(built: BuiltSet, now: datetime) -> dict[str, WantedScore]:
    """Give each student the gradebook's score, once their own page shows it. Dropped students are left out."""
    scores, out_of = set_scores(built, ThisThread(), now).scores, full_points(built)
    work = class_work(built).students
    return {id_: _wanted(Stage(built, work[id_], now), score, out_of) for id_, score in scores.items()}


def _wanted(stage: Stage, score: Score, out_of: Decimal) -> WantedScore:
    id_ = stage.work.student.id
    if score.state == "excused":
        return WantedScore(id_, NO_SCORE, "Excused. LTI can't say that, so excuse them in the LMS too.")
    if not stage.shows_marks or score.state == "not due":
        # One student's extension hides the whole class's marks again, but should not empty the LMS's column.
        is_settled = stage.is_past_due and not stage.takes_answers
        return WantedScore(id_, NO_SCORE, _why_hidden(stage), keeps_last=is_settled)
    if score.state == "not graded":
        return WantedScore(id_, NO_SCORE, "Nobody's work has come in yet, so no zeros are sent.")
    if score.state == "waiting":
        return WantedScore(id_, json.dumps(_WAITING), "Something that may change the score waits for a person.")
    fields = {
        "scoreGiven": float(round(score.share * Fraction(out_of), _DECIMALS)),
        "scoreMaximum": float(out_of),
        "activityProgress": "Initialized" if score.state == "missing" else "Completed",
        "gradingProgress": "FullyGraded",
    }
    return WantedScore(id_, json.dumps(fields))


def _why_hidden(stage: Stage) -> str:
    if stage.work.due is None:
        return "The set has no due time. Give it one, and scores follow when that has passed."
    if not stage.is_past_due:
        return "The set is not due yet."
    if stage.takes_answers:
        return "They can still answer late. To close the set, give it solutions: true."
    return "Nothing new is sent while a classmate has time left. To send it now, give the set solutions: true."


def score_message(wanted: str, subject: str, stamp: datetime) -> dict[str, object]:
    """Make the grade service's message. Without points, it takes back any score that was sent before."""
    return {
        **(_CLEARED if wanted == NO_SCORE else json.loads(wanted)),
        "userId": subject,
        "timestamp": stamp.isoformat(timespec="milliseconds"),
        # Otherwise Canvas takes each score for work handed in just now, and applies its own late penalty.
        "https://canvas.instructure.com/lti/submission": {"new_submission": False},
    }
