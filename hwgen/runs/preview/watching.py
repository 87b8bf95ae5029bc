"""`preview --watch`: a page on this machine that reloads when a file is saved."""

import hashlib
import os
import secrets
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs

from hwgen.course.folder import SETTINGS
from hwgen.errors import HwgenError
from hwgen.render.pages import forget_templates, page
from hwgen.render.templates import render
from hwgen.runs.preview.address import addresses
from hwgen.runs.preview.messages import messages_of
from hwgen.runs.preview.sample import Sample


class Watcher(ThreadingHTTPServer):
    """Serves one problem or set, with its solutions, at a secret path on the loopback address."""

    # On Windows this option would let two programs share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, sample: Sample, port: int, secret_path: str) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.sample, self.secret_path = sample, secret_path
        self._one_at_a_time = threading.Lock()
        self._used: frozenset[Path] = frozenset()

    @classmethod
    def at_usual_address(cls, sample: Sample, key: bytes) -> Watcher:
        """Start at the file's own address, or at its next one if another program has that port."""
        for port, secret_path in addresses(key, sample.path):
            try:
                return cls(sample, port, secret_path)
            except OSError:
                continue
        raise HwgenError("no port is free for the preview", "stop other previews, or leave out --watch")

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.secret_path}"

    def version(self) -> str:
        """Give a text that changes whenever a file that the page is made from is saved."""
        root = self.sample.workplace.course_root
        paths = {self.sample.path, *self._used, *([root / SETTINGS, *root.glob("templates/**/*")] if root else [])}
        stamps = []
        for path in sorted(paths):
            try:
                stamps.append((path.stat().st_mtime_ns, path.stat().st_size))
            except OSError:
                continue  # An editor that saves by renaming leaves no file for a moment.
        return hashlib.sha256(repr(stamps).encode()).hexdigest()

    def html(self, seed: str = "") -> str:
        """Make the page for a seed, or for the one that the command was given. An error is shown in its place."""
        sample = replace(self.sample, seed=seed, original=False) if seed else self.sample
        with self._one_at_a_time:
            forget_templates()
            version, templates = self.version(), None
            try:
                view = sample.view()
                for entry, _ in view.paper.problems:
                    file = Path(entry.problem.where.file)
                    self._used |= {file, *(file.parent / name for name in entry.problem.data)}
                title, templates = view.heading.title, view.heading.templates
                body = render(templates, "preview-solutions.html", view=view, messages_of=messages_of)
            except HwgenError as error:
                self._used |= {Path(error.where.file)} if error.where else set()
                title, templates = "Error", None
                body = render(None, "preview-error.html", message=error.text(sample.workplace.folder))
            bar = render(None, "preview-bar.html", version=version, next_seed=_next_seed(sample))
            return page(templates, f"Preview: {title}", body + bar)


def _next_seed(sample: Sample) -> int:
    # Nine digits are more seeds than anyone clicks through.
    is_counted = not sample.original and sample.seed.isdecimal() and len(sample.seed) <= 9
    return int(sample.seed) + 1 if is_counted else 1


class _Handler(BaseHTTPRequestHandler):
    server: Watcher

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        folder, _, name = path.rpartition("/")
        is_secret = secrets.compare_digest(f"{folder}/".encode(), self.server.secret_path.encode())
        if not is_secret or name not in ("", "version"):
            self.send_error(404)
            return
        content = self.server.version() if name else self.server.html(parse_qs(query).get("seed", [""])[0])
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Cache-Control", "no-store")
        self.send_header("Referrer-Policy", "no-referrer")
        self.end_headers()
        self.wfile.write(content.encode())

    def log_message(self, format: str, *args: object) -> None:
        pass
