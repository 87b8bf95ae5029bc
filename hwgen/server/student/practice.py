"""Practice: a problem with fresh numbers, marked at once and never stored."""

import re
import secrets

from starlette.exceptions import HTTPException
from starlette.responses import Response

from hwgen.reading.sheet import Sheet
from hwgen.render.view import PaperView, ProblemView
from hwgen.runs.grading.result import HEADLINES
from hwgen.runs.served.practice import practice_view
from hwgen.runs.served.stage import Stage
from hwgen.runs.served.tries import problem_marks
from hwgen.server.student.boxes import readings
from hwgen.server.student.own import data_of, own_stage, posted_boxes, problem_number, student_page
from hwgen.server.visit import Visit


def _drawn(visit: Visit) -> tuple[Stage, PaperView, ProblemView, int]:
    """Draw the round that the request names, or else a new one."""
    stage, asked = own_stage(visit), visit.value("round")
    if not stage.may_practise:
        raise HTTPException(404, "Practice is not open for this set.")
    number, round_ = (
        problem_number(visit, stage),
        int(asked) if re.fullmatch("[0-9]{1,9}", asked) else secrets.randbelow(10**9),
    )
    view = practice_view(stage.built, stage.work.enrolled, number, round_)
    if view is None:
        raise HTTPException(404, "This problem always has the same answers, so there is no practice for it.")
    return stage, view, view.problems[number - 1], round_


def show(visit: Visit) -> Response:
    stage, view, problem, round_ = _drawn(visit)
    return student_page(
        visit,
        stage,
        "practice.html",
        view=view,
        problem=problem,
        round=round_,
        typed={},
        says={},
        marks={},
        solutions=False,
    )


def check(visit: Visit) -> Response:
    stage, view, problem, round_ = _drawn(visit)
    typed = posted_boxes(visit, problem)
    return student_page(
        visit,
        stage,
        "practice.html",
        view=view,
        problem=problem,
        round=round_,
        typed=typed,
        says=readings(problem, typed),
        marks=problem_marks(view, problem, Sheet(answers=typed), stage.built.policy.credit),
        headlines=HEADLINES,
        solutions=visit.value("do") == "solve",
    )


def data_file(visit: Visit) -> Response:
    return data_of(visit, _drawn(visit)[2])
