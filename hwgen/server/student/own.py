"""The visiting student's own stage, problem and typing, as every student page starts from them."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from hwgen.marking.mark import points_text
from hwgen.render.view import PaperView, ProblemView
from hwgen.runs.built_set import BuiltSet, moment_text
from hwgen.runs.grading.work import student_work
from hwgen.runs.served.stage import Stage
from hwgen.server.visit import Visit, download, url


def own_stage(visit: Visit, built: BuiltSet | None = None) -> Stage:
    """Give the visitor's stage in a set; by default the one that the path names."""
    built = built or visit.built
    return Stage(built, student_work(built, built.record.find(visit.person.id)), visit.now)


def problem_number(visit: Visit, stage: Stage) -> int:
    number = int(visit.value("number"))
    if not 1 <= number <= len(stage.work.enrolled.paper.issues):
        raise HTTPException(404)
    return number


def own_problem(visit: Visit, stage: Stage) -> tuple[PaperView, ProblemView]:
    """Load the problem that the path names, without the work of the others."""
    built, enrolled, number = stage.built, stage.work.enrolled, problem_number(visit, stage)
    view = PaperView(built.record.paper(enrolled, only=number), built.heading, built.reader(enrolled.student))
    return view, view.problems[number - 1]


def posted_boxes(visit: Visit, problem: ProblemView) -> dict[str, str]:
    """Read a problem's boxes from the form. Several ticked options become one text, as a student would type it."""
    texts = {part.label: ", ".join(map(str, visit.form.getlist(part.label))) for part in problem.parts}
    return {label: "\n".join(text.strip().splitlines()) for label, text in texts.items()}


def data_of(visit: Visit, problem: ProblemView) -> Response:
    name = visit.value("name")
    if name not in problem.file_names.values():
        raise HTTPException(404)
    return download(name, problem.files[name], "text/csv")


def student_page(visit: Visit, stage: Stage, template: str, status: int = 200, **values: object) -> Response:
    reader = stage.built.reader(stage.work.student)
    return visit.page(
        f"student/{template}",
        status,
        stage=stage,
        heading=stage.built.heading,
        here=url("sets", stage.built.name),
        due=due_text(stage),
        large=reader.large_print,
        points_text=points_text,
        **values,
    )


def due_text(stage: Stage) -> str:
    due = stage.work.due and stage.built.in_zone(stage.work.due)
    return f"{moment_text(due)} {due:%Z}" if due else ""
