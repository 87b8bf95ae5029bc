"""The student's list of sets, and each set's front page."""

from dataclasses import dataclass
from decimal import Decimal

from starlette.exceptions import HTTPException
from starlette.responses import Response

from hwgen.marking.mark import points_text
from hwgen.render.view import PaperView, ProblemView
from hwgen.runs.built_set import moment_text
from hwgen.runs.grading.assessment import assess
from hwgen.runs.grading.result import PartResult, Result
from hwgen.runs.served.acts import NotTakenError, finish
from hwgen.runs.served.stage import Stage
from hwgen.runs.served.tries import best_of, checked_marks
from hwgen.server.student.own import due_text, own_stage, student_page
from hwgen.server.student.recent_marks import recent_marks
from hwgen.server.visit import Visit, redirect, url


@dataclass(frozen=True)
class Progress:
    """How far a student has got, in words that say no more than they may know yet."""

    whole: str
    problems: list[str]
    result: Result | None = None


def progress(stage: Stage, view: PaperView) -> Progress:
    if stage.shows_marks:
        result = assess(stage.built, view, stage.work)
        lines = [[result.lines[part.label] for part in each.parts if result.lines] for each in view.problems]
        scores = [_score(own, each.points) for own, each in zip(lines, view.problems, strict=True)]
        return Progress(result.score, scores if result.lines else [""] * len(scores), result)
    sheet = stage.work.hand_in and stage.work.hand_in.sheet
    typed = stage.work.served.typed
    answered = {label for label in view.parts if typed.get(label) or (sheet and sheet.typed(label).strip())}
    checked = [_checked_points(stage, view, each) for each in view.problems]
    problems = [
        _so_far(sum(part.label in answered for part in each.parts), len(each.parts), points, each.points)
        for each, points in zip(view.problems, checked, strict=True)
    ]
    known = [points for points in checked if points is not None]
    total = sum(known, Decimal(0)) if known else None
    return Progress(
        "Excused" if stage.work.is_excused else _so_far(len(answered), len(view.parts), total, view.points), problems
    )


def _score(lines: list[PartResult], worth: str) -> str:
    so_far = " so far" if any(line.waiting for line in lines) else ""
    return f"{points_text(sum((line.points for line in lines), Decimal(0)))} of {worth}{so_far}"


def _checked_points(stage: Stage, view: PaperView, problem: ProblemView) -> Decimal | None:
    marks = checked_marks(view, problem, stage.work.served, stage.built.policy.credit, recent_marks)
    return sum((best_of(own).points for own in marks.values()), Decimal(0)) if marks else None


def _so_far(answered: int, parts: int, points: Decimal | None, worth: str) -> str:
    checked = "" if points is None else f"; {points_text(points)} of {worth} points from your checks"
    return f"{answered} of {parts} answered{checked}"


def all_sets(visit: Visit) -> Response:
    stages = [own_stage(visit, built) for built in visit.site.sets() if visit.may_open(built)]
    stages.sort(key=lambda stage: (not stage.takes_answers, stage.work.due is None, stage.work.due or visit.now))
    rows = [(stage, due_text(stage), progress(stage, stage.built.view(stage.work.enrolled)).whole) for stage in stages]
    large = any(stage.built.reader(stage.work.student).large_print for stage in stages)
    return visit.page("student/sets.html", rows=rows, large=large)


def one_set(visit: Visit) -> Response:
    stage = own_stage(visit)
    view = stage.built.view(stage.work.enrolled)
    uploads = [
        (step.run, moment_text(stage.built.in_zone(step.time))) for step in stage.work.served.with_act("uploaded")
    ]
    return student_page(visit, stage, "set.html", view=view, progress=progress(stage, view), uploads=uploads)


def finish_set(visit: Visit) -> Response:
    try:
        finish(own_stage(visit))
    except NotTakenError as error:
        raise HTTPException(409, error.reason) from None
    return redirect(url("sets", visit.built.name))
