"""The results as tables, and the exports, each of which runs as a command of its own so that students never wait."""

import subprocess
import sys
import threading
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, Response

from hwgen.exports.target import TARGETS
from hwgen.files.output import write_csv
from hwgen.runs.results.tables import write_tables
from hwgen.runs.review.layout import COLUMNS, state_heading
from hwgen.runs.review.writing import review_row
from hwgen.server.staff.dropping import saved
from hwgen.server.staff.live import kept
from hwgen.server.staff.pages import address, staff_page
from hwgen.server.staff.sight import require_whole_class, sight_of
from hwgen.server.visit import Visit, download, redirect

_TABLES = ("grades", "parts", "flags", "decisions", "files", "review")
_START = "import sys; sys.path[:] = filter(None, sys.path); from hwgen.cli.main import main; main()"
"""Unlike `-m hwgen`, this imports nothing from the course folder, where an instructor may keep a statistics.py."""


@dataclass
class ExportJob:
    author: str
    folder: Path
    is_running: bool = True
    has_failed: bool = False
    said: str = ""

    @property
    def files(self) -> dict[str, Path]:
        """What it has made, by name."""
        if self.is_running or self.has_failed:
            return {}
        paths = sorted(path for path in self.folder.rglob("[!.]*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path for path in paths}


class ExportJobs:
    def __init__(self) -> None:
        self.latest: dict[tuple[str, str], ExportJob] = {}
        """By set and target."""
        self.starting = threading.Lock()
        self._turn = threading.Lock()
        """One runs at a time, on one core, which leaves the others for students."""

    def run(self, job: ExportJob, arguments: list[str], root: Path, scratch: TemporaryDirectory[str]) -> None:
        command = [sys.executable, "-X", "utf8", "-c", _START, *arguments]
        try:
            with self._turn, scratch:
                done = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", errors="replace")
            job.has_failed, job.said = done.returncode != 0, done.stderr + done.stdout
        except (OSError, ValueError) as error:
            job.has_failed, job.said = True, str(error)
        finally:
            job.is_running = False


def downloads_page(visit: Visit) -> Response:
    return staff_page(visit, "downloads.html", targets=list(TARGETS))


def results_table(visit: Visit) -> Response:
    name = visit.value("table")
    if name not in _TABLES:
        raise HTTPException(404)
    sight = sight_of(visit)
    built = sight.built
    with TemporaryDirectory() as folder:
        path, as_of = Path(folder, f"{name}.csv"), sight.work.as_of
        if name == "review":
            rows = (review_row(built, item, as_of) for item in sight.waiting)
            write_csv(path, (*COLUMNS, state_heading(built, as_of)), rows)
        else:
            write_tables(path.parent, list(sight.results.values()), sight.flags if name == "flags" else [], sight.work)
        return download(f"{built.name}-{path.name}", path.read_bytes(), "text/csv")


def start_export(visit: Visit) -> Response:
    built, target, jobs = visit.built, _target(visit), kept(visit.site, ExportJobs)
    with jobs.starting:
        if (earlier := jobs.latest.get((built.name, target))) and earlier.is_running:
            return redirect(address(visit, "exports", target))
        scratch = TemporaryDirectory()
        options = {name: visit.value(name).strip() for name in ("assignment", "variants")}
        options |= {"to": target, "by": visit.person.name, "jobs": "1"}
        for upload in visit.files("roster"):
            options["roster"] = str(saved(upload, Path(scratch.name, "dropped")))
        flags = ["--missing-as-zero"] if visit.value("missing_as_zero") else []
        given = [f"--{name}={text}" for name, text in options.items() if text]
        arguments = ["export", *given, *flags, "--", built.name]
        job = jobs.latest[built.name, target] = ExportJob(visit.person.name, built.output / "exports" / target)
        threading.Thread(target=jobs.run, args=(job, arguments, visit.site.root, scratch), daemon=True).start()
    return redirect(address(visit, "exports", target))


def export_page(visit: Visit) -> Response:
    """Show how the latest export to a target is going, or with `file` send one of its files."""
    target = _target(visit)
    job = kept(visit.site, ExportJobs).latest.get((visit.built.name, target))
    if name := visit.value("file"):
        if job is None or name not in job.files:
            raise HTTPException(404)
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(job.files[name].name, safe='')}"}
        return FileResponse(job.files[name], headers=headers, media_type="application/octet-stream")
    response = staff_page(visit, "export.html", target=target, job=job)
    if job and job.is_running:
        response.headers["Refresh"] = "2"
    return response


def _target(visit: Visit) -> str:
    require_whole_class(visit.person)
    if visit.value("target") not in TARGETS:
        raise HTTPException(404)
    return visit.value("target")
