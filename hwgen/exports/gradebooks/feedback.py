"""The zip that returns each student's feedback, in the format that the file's name promises."""

import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import unescape
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile

lazy import docx
lazy import weasyprint

from hwgen.exports.markup import printable
from hwgen.files.output import csv_text, replacing
from hwgen.render.media import PLAIN, without_tags
from hwgen.render.pages import feedback_html
from hwgen.render.pdf import pdf_obstacle
from hwgen.render.templates import render
from hwgen.render.view import PaperView
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.result import Result
from hwgen.runs.workers import Workers

_BREAK = re.compile(r"<pre><code[^>]*>(.*?)</code></pre>|</(?:p|tr|li|caption)>", re.S)
_BETWEEN_CELLS = re.compile(r"</t[dh]>\s*(?=<t[dh])")


@dataclass(frozen=True)
class Letter:
    """One student's feedback file."""

    result: Result
    name: str
    """Its name in the zip, whose ending says which format to write."""


def _lines(html: str) -> list[str]:
    """Give a line of plain text for each paragraph, row of a table and line of code."""
    pieces, lines = _BREAK.split(_BETWEEN_CELLS.sub(" | ", str(html))), []
    for prose, code in zip(pieces[::2], [*pieces[1::2], None], strict=True):
        lines += [without_tags(prose), *unescape(code or "").splitlines()]
    return list(filter(None, lines))


def _text(view: PaperView, result: Result, solutions: bool) -> str:
    values = {"view": view.for_medium(PLAIN), "result": result, "solutions": solutions, "lines": _lines}
    return printable(render(view.heading.templates, "exports/feedback.txt", **values))


def _as_text(view: PaperView, result: Result, solutions: bool) -> bytes:
    return _text(view, result, solutions).encode()


def _as_table(view: PaperView, result: Result, solutions: bool) -> bytes:
    title, *lines = _text(view, result, solutions).splitlines()
    return csv_text([title], ([line] for line in lines)).encode("utf-8-sig")


def _as_page(view: PaperView, result: Result, solutions: bool) -> bytes:
    return feedback_html(view, result, solutions=solutions).encode("utf-8", "replace")


def _as_word(view: PaperView, result: Result, solutions: bool) -> bytes:
    document, buffer = docx.Document(), io.BytesIO()
    for paragraph in _text(view, result, solutions).split("\n\n"):
        document.add_paragraph(paragraph)
    document.save(buffer)
    return buffer.getvalue()


def _as_pdf(view: PaperView, result: Result, solutions: bool) -> bytes:
    paragraphs = _text(view, result, solutions).split("\n\n")
    html = render(view.heading.templates, "exports/feedback-pdf.html", view=view, paragraphs=paragraphs)
    document = weasyprint.HTML(string=html, url_fetcher=weasyprint.URLFetcher(allowed_protocols=["data"]))
    pdf: bytes = document.write_pdf(pdf_variant="pdf/ua-1")
    return pdf


_FORMATS: dict[str, Callable[[PaperView, Result, bool], bytes]] = {
    **dict.fromkeys(("", ".txt", ".text", ".md", ".yaml", ".yml"), _as_text),
    **dict.fromkeys((".csv", ".tsv"), _as_table),
    **dict.fromkeys((".html", ".htm"), _as_page),
    ".docx": _as_word,
    ".pdf": _as_pdf,
}


def _suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def can_write(name: str) -> bool:
    return _suffix(name) in _FORMATS and not (_suffix(name) == ".pdf" and pdf_obstacle())


@dataclass(frozen=True)
class _FeedbackWriter:
    built: BuiltSet
    solutions: bool

    def __call__(self, letter: Letter) -> bytes:
        view = self.built.view(self.built.record.find(letter.result.student.id))
        return _FORMATS[_suffix(letter.name)](view, letter.result, self.solutions)


def write_feedback(
    path: Path, built: BuiltSet, letters: Sequence[Letter], workers: Workers, *, solutions: bool
) -> None:
    """Zip a file for each student who has something to be told. With none, leave no zip."""
    letters = [letter for letter in letters if letter.result.lines or letter.result.notes]
    with replacing(path) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive:
        contents = workers.map(_FeedbackWriter(built, solutions), letters, "Writing feedback")
        for letter, content in zip(letters, contents, strict=True):
            archive.writestr(letter.name, content)
    if not letters:
        path.unlink()
