"""What a student downloads and uploads."""

import threading
from pathlib import PureWindowsPath

from starlette.exceptions import HTTPException
from starlette.responses import Response

from hwgen.reading.preview import preview
from hwgen.records.database import kept_content
from hwgen.records.files import KeptUpload, files_of
from hwgen.records.served import ServedStep
from hwgen.render.pages import answer_file_name
from hwgen.render.pdf import handout_pdf, pdf_obstacle
from hwgen.runs.built_set import moment_text
from hwgen.runs.served.acts import NotTakenError, upload
from hwgen.runs.served.stage import Stage
from hwgen.server.student.own import data_of, own_problem, own_stage, student_page
from hwgen.server.visit import Visit, download, redirect, url

_PDF_QUEUE = threading.Semaphore(20)
"""PDFs are made one at a time. Only half of the server's 40 threads may wait for one, so that answers still get in."""
_MOST_NAME = 120
"""Characters of a file's name that are kept, from its end so that its extension is."""


def pdf(visit: Visit) -> Response:
    if pdf_obstacle():
        raise HTTPException(404, "This server can't make PDFs. Print the problems from your browser instead.")
    view = visit.built.view(visit.enrolled(visit.person.id))
    if not _PDF_QUEUE.acquire(blocking=False):
        raise HTTPException(429, "Many students are fetching their PDFs just now. Try again in a minute.")
    try:
        return download(f"{visit.built.name}.pdf", handout_pdf(view), "application/pdf")
    finally:
        _PDF_QUEUE.release()


def answer_file(visit: Visit) -> Response:
    view = visit.built.view(visit.enrolled(visit.person.id))
    return download(answer_file_name(view), view.blank_sheet.encode(), "text/plain")


def data_file(visit: Visit) -> Response:
    return data_of(visit, own_problem(visit, own_stage(visit))[1])


def take_upload(visit: Visit) -> Response:
    stage = own_stage(visit)
    files = [(_own_name(each.filename or ""), each.file.read()) for each in visit.files("file")]
    if not files or not all(content for _, content in files):
        raise HTTPException(400, "Nothing was handed in, because no file was chosen or a file was empty.")
    try:
        run = upload(stage, files)
    except NotTakenError as error:
        raise HTTPException(409, error.reason) from None
    return redirect(url("sets", stage.built.name, "uploads", run))


def _own_name(sent: str) -> str:
    """Give a file's name without any folders or control characters."""
    return "".join(filter(str.isprintable, PureWindowsPath(sent).name))[-_MOST_NAME:] or "file"


def _own_upload(visit: Visit, stage: Stage) -> tuple[ServedStep, list[KeptUpload]]:
    run = int(visit.value("run"))
    for step in stage.work.served.with_act("uploaded"):
        if step.run == run:
            with stage.built.record.database.reading() as db:
                return step, files_of(db, run)
    raise HTTPException(404)


def receipt(visit: Visit) -> Response:
    stage = own_stage(visit)
    step, files = _own_upload(visit, stage)
    boxes = stage.built.view(stage.work.enrolled).boxes
    fates = {fate.file.sent.file: fate for fate in stage.work.counted.fates}
    rows = []
    for file in files:
        fate = fates.get(file.id)
        sheet = fate.file.sent.sheet if fate and not fate.file.fault else None
        rows.append((file, fate, list(preview(sheet, boxes)) if sheet else []))
    return student_page(
        visit, stage, "receipt.html", run=step.run, time=moment_text(stage.built.in_zone(step.time)), rows=rows
    )


def uploaded_file(visit: Visit) -> Response:
    for file in _own_upload(visit, own_stage(visit))[1]:
        if file.id == int(visit.value("file")):
            with visit.built.record.database.reading() as db:
                return download(file.path[-1], kept_content(db, file.digest))
    raise HTTPException(404)
