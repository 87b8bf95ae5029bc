"""A problem's page: its boxes while it can be answered, and later its marks."""

import json
from collections.abc import Mapping
from dataclasses import replace

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from hwgen.marking.mark import points_text
from hwgen.records.database import NotWrittenError
from hwgen.render.templates import render
from hwgen.render.view import PaperView, ProblemView
from hwgen.runs.grading.assessment import assess_with_marks
from hwgen.runs.grading.result import HEADLINES
from hwgen.runs.served.acts import NotTakenError, answer, ask_again
from hwgen.runs.served.remarks import without_the_key
from hwgen.runs.served.stage import Stage
from hwgen.server.site import log
from hwgen.server.student.boxes import part_notes, readings
from hwgen.server.student.own import own_problem, own_stage, posted_boxes, problem_number, student_page
from hwgen.server.visit import Visit, redirect, url

_MOST_REASON = 1000
"""Characters: a paragraph, which a marker can take in."""
_DONE = {
    "saved": "Saved.",
    "checked": "Checked and saved.",
    "unchanged": "Saved. There was nothing new to check, so no try was used.",
}
_NEW_NUMBERS = "This problem has new numbers, so that was not saved. Load the page again to see them."
_NOT_WRITTEN = "Not saved: the server can't store anything just now. Your typing is still here, so try again soon."


def show(visit: Visit) -> Response:
    stage = own_stage(visit)
    if stage.shows_marks:
        return _marks_page(visit, stage)
    return _boxes_page(visit, stage, *own_problem(visit, stage), _DONE.get(visit.value("done"), ""))


def _boxes_page(
    visit: Visit,
    stage: Stage,
    view: PaperView,
    problem: ProblemView,
    said: str,
    status: int = 200,
    unsaved: Mapping[str, str] | None = None,
) -> Response:
    saved = _saved(stage, problem)
    typed = saved | dict(unsaved or {})
    return student_page(
        visit,
        stage,
        "problem.html",
        status,
        view=view,
        problem=problem,
        issue=stage.work.enrolled.paper.issues[problem.number - 1],
        saved=json.dumps(saved),
        typed=typed,
        says=readings(problem, typed),
        notes=part_notes(stage, view, problem),
        headlines=HEADLINES,
        is_reissued=any(step.problem == problem.number for step in stage.work.served.outdated),
        said=said,
        is_refused=status != 200,
    )


def _saved(stage: Stage, problem: ProblemView) -> dict[str, str]:
    typed = stage.work.served.typed
    return {part.label: typed.get(part.label, "") for part in problem.parts}


def _meant(visit: Visit, posted: dict[str, str], *, is_check: bool) -> dict[str, str]:
    """Leave out the boxes that were not touched on this page, which may be older than the work on another device.

    A check is of all that the student sees, so it leaves out only untouched blanks.
    """
    try:
        was = dict(json.loads(visit.value("was") or "{}"))
    except ValueError, TypeError, RecursionError:
        raise HTTPException(400) from None
    return {label: text for label, text in posted.items() if text != was.get(label, "") or (is_check and text)}


def take_answers(visit: Visit) -> Response:
    stage, is_check = own_stage(visit), visit.value("do") == "check"
    view, problem = own_problem(visit, stage)
    typed = _meant(visit, posted_boxes(visit, problem), is_check=is_check)
    try:
        if visit.value("issue") != str(stage.work.enrolled.paper.issues[problem.number - 1]):
            raise HTTPException(409, _NEW_NUMBERS)
        stage, has_tried = answer(stage, problem, typed, check=is_check)
    except (NotTakenError, NotWrittenError) as error:
        status, said = 409, error.reason
        if isinstance(error, NotWrittenError):
            log.warning("%s", error.text(visit.site.root))
            status, said = 503, _NOT_WRITTEN
        if visit.wants_json:
            raise HTTPException(status, said) from None
        return _boxes_page(visit, stage, view, problem, said, status, typed)
    done = "checked" if has_tried else "unchanged" if is_check else "saved"
    if not visit.wants_json:
        return redirect(_next_page(visit, stage, problem.number, done))
    reply = {"said": _DONE[done], "says": readings(problem, posted_boxes(visit, problem))}
    if is_check:
        notes = part_notes(stage, view, problem)
        values = {"notes": notes, "headlines": HEADLINES, "points_text": points_text}
        reply["notes"] = [
            render(view.heading.templates, "server/student/notes.html", question=question, **values)
            for question in problem.questions
        ]
    return JSONResponse(reply)


def _next_page(visit: Visit, stage: Stage, number: int, done: str) -> str:
    if visit.value("do") != "next":
        return f"{url('sets', stage.built.name, number)}?done={done}"
    is_last = number == len(stage.work.enrolled.paper.issues)
    return url("sets", stage.built.name) if is_last else url("sets", stage.built.name, number + 1)


def _marks_page(visit: Visit, stage: Stage) -> Response:
    view = stage.built.view(stage.work.enrolled)
    problem = view.problems[problem_number(visit, stage) - 1]
    result, marks = assess_with_marks(stage.built, view, stage.work)
    lines = {}
    for part in (part for part in problem.parts if part.label in result.lines):
        line = result.lines[part.label]
        if not stage.shows_solutions and line.message_html and line.verdict != "unreadable":
            line = replace(
                line, message_html=part.message(without_the_key(part, marks[part.label], may_try_again=True))
            )
        lines[part.label] = line
    asked = {label: text for step in stage.work.served.with_act("asked") for label, text in step.texts.items()}
    return student_page(
        visit, stage, "marks.html", view=view, problem=problem, lines=lines, asked=asked, most_reason=_MOST_REASON
    )


def ask(visit: Visit) -> Response:
    stage, label, reason = own_stage(visit), visit.value("label"), " ".join(visit.value("reason").split())
    _, problem = own_problem(visit, stage)
    if label not in (part.label for part in problem.parts):
        raise HTTPException(404)
    if not 0 < len(reason) <= _MOST_REASON:
        raise HTTPException(400, f"Go back and say why, in up to {_MOST_REASON:,} characters.")
    try:
        ask_again(stage, problem.number, label, reason)
    except NotTakenError as error:
        raise HTTPException(409, error.reason) from None
    return redirect(f"{url('sets', stage.built.name, problem.number)}#ask-{label}")
