"""`preview --watch`: a page on this machine that reloads when a file is saved."""

from __future__ import annotations

import hashlib
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from hwgen.course.folder import SETTINGS
from hwgen.errors import HwgenError
from hwgen.render.pages import forget_templates, page, solutions_html
from hwgen.render.templates import render
from hwgen.runs.preview.sample import Sample


class Watcher(ThreadingHTTPServer):
    def __init__(self, sample: Sample, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.sample = sample
        # The page holds solutions, so neither another user of this machine nor a web page may guess its address.
        self.secret = f"/{secrets.token_urlsafe(9)}/"
        self._one_at_a_time = threading.Lock()
        self._used: set[Path] = set()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.secret}"

    def version(self) -> str:
        root = self.sample.workplace.course_root
        paths = {self.sample.path, *self._used, *([root / SETTINGS, *root.glob("templates/**/*")] if root else [])}
        stamps = []
        for path in sorted(paths):
            try:
                stamps.append((path.stat().st_mtime_ns, path.stat().st_size))
            except OSError:
                continue  # An editor that saves by renaming leaves no file for a moment.
        return hashlib.sha256(repr(stamps).encode()).hexdigest()

    def html(self) -> str:
        with self._one_at_a_time:
            forget_templates()
            version = self.version()
            try:
                view = self.sample.view()
                for entry, _ in view.paper.problems:
                    file = Path(entry.problem.where.file)
                    self._used |= {file, *(file.parent / name for name in entry.problem.data)}
                html = solutions_html(view)
            except HwgenError as error:
                self._used |= {Path(error.where.file)} if error.where else set()
                html = page(
                    None, "Error", render(None, "preview-error.html", message=error.text(self.sample.workplace.folder))
                )
            return html.replace("</body>", render(None, "preview-reload.html", version=version) + "</body>")


class _Handler(BaseHTTPRequestHandler):
    server: Watcher

    def do_GET(self) -> None:
        answer = {self.server.secret: self.server.html, self.server.secret + "version": self.server.version}.get(
            self.path
        )
        if answer is None:
            self.send_error(404)
            return
        content = answer().encode()
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        pass
