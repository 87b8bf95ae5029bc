"""Writing results.json. What a student sees at once is made without their result, so that it can't tell a verdict."""

from collections.abc import Iterator
from typing import Any

from hwgen.exports.gradescope.html import gradescope_html
from hwgen.exports.gradescope.upload import Receipts, Upload
from hwgen.reading.preview import LineReading, preview
from hwgen.render.view import PaperView
from hwgen.runs.grading.result import Result
from hwgen.runs.grading.work import lateness_of

Fields = dict[str, Any]

_MOST_DATA = 500_000
"""Bytes of one data file that are shown. A longer text is no longer something to copy from a page."""
_MOST_LINES = 300
"""More than any set has parts, and few enough that a stray file's lines can't flood the page."""


def _results(score: float, tests: list[Fields], visibility: str) -> Fields:
    return {"score": score, "visibility": visibility, "stdout_visibility": "hidden", "tests": tests}


def _shown(name: str, output: str, *, passed: bool = True, form: str = "html") -> Fields:
    status = "passed" if passed else "failed"
    return {"name": name, "status": status, "output": output, "output_format": form, "visibility": "visible"}


def refusal(message: str, receipts: Receipts | None) -> Fields:
    """Give a score of 0 with its reason. The earlier uploads' receipts are passed on, for the next upload."""
    fields = _results(0, [_shown("Whose upload this is", message, passed=False, form="text")], "visible")
    return fields | {"extra_data": receipts.model_dump(mode="json")} if receipts else fields


def results(view: PaperView, upload: Upload, result: Result, visibility: str) -> Fields:
    """Give all that Gradescope shows of an upload. `visibility` says when it shows scores, verdicts and solutions."""
    solutions = upload.built.policy.solutions is not False
    marks = [test | {"visibility": visibility} for test in _marks(view, result, solutions=solutions)]
    tests = [_reading(view, upload), *_handout(view), *marks]
    receipt = upload.receipts.model_dump(mode="json")
    return _results(float(result.points or 0), tests, visibility) | {"extra_data": receipt}


def _reading(view: PaperView, upload: Upload) -> Fields:
    sheet, boxes = upload.work.hand_in and upload.work.hand_in.sheet, view.boxes
    lines = [
        LineReading(line.label, "unknown", "your problems have no such label") if line.state == "unknown" else line
        for line in (preview(sheet, boxes) if sheet else ())
        if line.label in boxes or line.state != "blank"
    ]
    # What follows a reason's semicolon is advice for a TA.
    files = [(source.partition("/")[2], reason.partition("; ")[0]) for source, reason in upload.doubts]
    output = gradescope_html(
        view.heading.templates,
        "reading.html",
        view=view,
        lines=lines[:_MOST_LINES],
        files=files[:_MOST_LINES],
        mismatched=bool(upload.flags),
        late=lateness_of(upload.built, upload.work, upload.work.hand_in),
    )
    are_read = all(line.state in ("read", "blank") and not line.warning for line in lines)
    is_clean = bool(lines) and are_read and not files and not upload.flags
    return _shown("How your answers were read", output, passed=is_clean)


def _handout(view: PaperView) -> Iterator[Fields]:
    templates = view.heading.templates
    yield _shown("Your problems", gradescope_html(templates, "problems.html", view=view))
    for name, content in view.files.items():
        text = content.decode("utf-8-sig").replace("\r\n", "\n")
        too_large = "This file is too large to show here. Ask your instructor for it."
        yield _shown(f"Your data: {name}", text if len(content) <= _MOST_DATA else too_large, form="text")
    yield _shown("Your answer sheet: copy it into answers.txt", view.blank_sheet, form="text")


def _marks(view: PaperView, result: Result, *, solutions: bool) -> Iterator[Fields]:
    templates, result = view.heading.templates, result if solutions else result.without_keys()
    yield {"name": "Score", "status": "passed", "output": "\n".join([result.score, *result.notes])}
    for problem in view.problems:
        for part in problem.parts:
            line, opening = result.lines.get(part.label), problem.solution if part is problem.parts[0] else ""
            yield {
                "name": f"{part.label}. {problem.title}",
                "score": float(line.points) if line else 0.0,
                "max_score": float(part.item.part.points),
                "output": gradescope_html(
                    templates, "part.html", part=part, line=line, opening=opening, solutions=solutions
                ),
                "output_format": "html",
            }
