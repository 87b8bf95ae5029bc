"""Tagged PDF with form fields, by WeasyPrint, which is imported late and set up once a process."""

import contextlib
import gc
import io
import re
import sys
import threading
from base64 import b64encode
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from multiprocessing.util import Finalize
from pathlib import Path
from typing import Any

lazy import pydyf
lazy import weasyprint
lazy from PIL import ImageFile
lazy from weasyprint.text.fonts import FontConfiguration
lazy from weasyprint.urls import URLFetcherResponse

from hwgen.errors import HwgenError
from hwgen.files.libraries import make_pango_findable
from hwgen.render.fonts import print_fonts
from hwgen.render.formulas.maths import mathml
from hwgen.render.formulas.print_maths import print_maths
from hwgen.render.media import Medium, Picture
from hwgen.render.templates import render
from hwgen.render.view import PaperView

_PANGO = {
    "darwin": "install it with `brew install pango`",
    "win32": r"install MSYS2 in C:\msys64 and run `pacman -S mingw-w64-ucrt-x86_64-pango` in its shell",
}
_PANGO_ON_LINUX = (
    "install it with `sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0` "
    "(on Fedora, `sudo dnf install pango`)"
)
_SPACE_BEFORE = re.compile(r"(?<=[^>\s])\s(?:(<(?:i|b|em|strong)\b[^>]*>)|(?=<code>|<span))")
_HIDDEN, _READ_ONLY = 2, 1
"""The PDF specification's flags for an annotation and for a field."""
_ONE_AT_A_TIME = threading.Lock()
"""Every PDF of a process uses one Pango font map, which threads can't share."""


@dataclass(frozen=True)
class PrintMedium(Medium):
    def maths(self, latex: str, display: bool) -> str:
        return print_maths(mathml(latex, display))

    def heading(self, latex: str) -> str:
        return self.maths(latex, False)

    def picture(self, picture: Picture, templates: Path | None) -> str:
        """Give a chart as an image, which is tagged as a figure and spared the matching of every style rule."""
        data = b64encode(picture.svg.encode()).decode()
        return render(templates, "exhibits/plot-image.html", picture=picture, data=data)


_PRINT = PrintMedium()


@cache
def pdf_obstacle() -> str:
    """Why PDFs can't be made here, with the mend; empty if they can."""
    make_pango_findable()
    try:
        # Without Pango, WeasyPrint prints advice of its own as it fails.
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            import_module("weasyprint")
    except OSError, ImportError:
        return (
            f"PDFs need the Pango library; {_PANGO.get(sys.platform, _PANGO_ON_LINUX)}, then run this again. "
            "Or install hwgen together with Pango, by `conda env create -f environment.yml` in hwgen's own folder"
        )
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = False  # WeasyPrint turns this on, and half a picture would pass for whole.
    return ""


def _fetcher(given: dict[str, bytes]) -> Any:
    """Make the fetcher, which gives a page its fonts and nothing from a disk or a network."""

    class Fetcher(weasyprint.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url.startswith("given:"):
                return URLFetcherResponse(url, given[url.removeprefix("given:")], {"Content-Type": "font/ttf"})
            return super().fetch(url, headers)

    return Fetcher(allowed_protocols=["data"])


class _PdfMaker:
    """What is costly to set up, and the same for every page."""

    def __init__(self, templates: Path | None) -> None:
        if obstacle := pdf_obstacle():
            raise HwgenError(obstacle)
        self.templates, self.fonts = templates, FontConfiguration()
        self.fetcher = _fetcher(print_fonts())
        self.styles: dict[tuple[str, bool], Any] = {}
        weasyprint.CSS(string=render(templates, "styles/fonts.css"), font_config=self.fonts, url_fetcher=self.fetcher)
        base = weasyprint.CSS(string=render(templates, "styles/pdf-base.css"))

        class Page(weasyprint.HTML):  # type: ignore[misc]
            def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
                return [base, *super()._ua_stylesheets(forms)[1:]]

        self.page = Page

    def close(self) -> None:
        self.fonts.__del__()
        self.fonts._folder = None

    def write(self, html: str, paper: str, large: bool, fields: dict[str, str]) -> bytes:
        if (paper, large) not in self.styles:
            rules = render(self.templates, "styles/pdf.css", paper=paper, large=large)
            self.styles[paper, large] = weasyprint.CSS(string=rules, url_fetcher=self.fetcher)
        # WeasyPrint leaves one word alone on a line if a run of text fits on it but for its last space.
        html = _SPACE_BEFORE.sub(lambda found: f"{found[1]} " if found[1] else "<span> </span>", html)
        # Layout makes a great many objects that all live to its end, so collecting during it is wasted work.
        gc.disable()
        try:
            pdf: bytes = self.page(string=html, url_fetcher=self.fetcher).write_pdf(
                stylesheets=[self.styles[paper, large]],
                font_config=self.fonts,
                pdf_variant="pdf/ua-1",
                pdf_forms=bool(fields),
                finisher=lambda document, pdf: _finish_form(pdf, fields),
            )
        finally:
            gc.collect(0)
            gc.enable()
        return pdf


@cache
def _pdf_maker(templates: Path | None) -> _PdfMaker:
    maker = _PdfMaker(templates)
    # WeasyPrint removes its copies of the fonts in a destructor, which a worker's exit would never run.
    Finalize(None, maker.close, exitpriority=0)
    return maker


def _finish_form(pdf: Any, fields: dict[str, str]) -> None:
    """Type answers in Helvetica, which every viewer has, and add the hidden fields that say whose form this is."""
    if "AcroForm" not in pdf.catalog:
        return
    form, look = pdf.catalog["AcroForm"], pydyf.String("/Helv 10 Tf 0 g")
    font = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"}
    pdf.add_object(helvetica := pydyf.Dictionary(font))
    form["DR"] = pydyf.Dictionary({"Font": pydyf.Dictionary({"Helv": helvetica.reference})})
    widgets = [pdf.objects[int(reference.split()[0])] for reference in form["Fields"]]
    for widget in widgets:
        widget["DA"] = look
    first_page = pdf.objects[int(widgets[0]["P"].split()[0])]
    for name, value in fields.items():
        hidden = {"F": _HIDDEN, "Ff": _READ_ONLY, "Rect": pydyf.Array([0, 0, 0, 0]), "P": first_page.reference}
        texts = {"T": pydyf.String(name), "TU": pydyf.String(name), "V": pydyf.String(value), "DA": look}
        pdf.add_object(
            widget := pydyf.Dictionary({"Type": "/Annot", "Subtype": "/Widget", "FT": "/Tx"} | hidden | texts)
        )
        form["Fields"].append(widget.reference)
        first_page["Annots"].append(widget.reference)


def plain_pdf(templates: Path | None, html: str, paper: str) -> bytes:
    """Make a PDF that has no form, in the handouts' style."""
    with _ONE_AT_A_TIME:
        return _pdf_maker(templates).write(html, paper, False, {})


def handout_pdf(view: PaperView, *, form: bool = True, solutions: bool = False) -> bytes:
    heading, reader = view.heading, view.reader
    html = render(heading.templates, "handout-pdf.html", view=view.for_medium(_PRINT), form=form, solutions=solutions)
    fields = {"set": heading.set_name, "student": reader.id, "variant": view.code} if form else {}
    with _ONE_AT_A_TIME:
        return _pdf_maker(heading.templates).write(html, heading.paper, reader.large_print, fields)
