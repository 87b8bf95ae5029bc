"""Tagged PDF with form fields, by WeasyPrint, which is imported late and set up once a process."""

from __future__ import annotations

import contextlib
import gc
import io
import re
import sys
from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import Any

from hwgen.render.fonts import font_path, subset
from hwgen.render.maths import MATHML
from hwgen.render.print_maths import print_maths
from hwgen.render.templates import render
from hwgen.render.view import PaperView

_PANGO = {
    "darwin": "install it with `brew install pango`",
    "win32": "install MSYS2, run `pacman -S mingw-w64-x86_64-pango` in its shell, and set "
    r"WEASYPRINT_DLL_DIRECTORIES to C:\msys64\mingw64\bin",
}
_PANGO_ON_LINUX = (
    "install it with `sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0` "
    "(on Fedora, `sudo dnf install pango`)"
)
_SVG = re.compile(r"<svg ([^>]*)>.*?</svg>", re.S)
_HIDDEN, _READ_ONLY = 2, 1
_LOCAL = ["data", "file"]


@cache
def pdf_obstacle() -> str:
    """Why PDFs can't be made here, with the mend; empty if they can."""
    try:
        # Without Pango, WeasyPrint prints advice of its own as it fails.
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            import weasyprint  # noqa: F401
    except (OSError, ImportError):
        return f"PDFs need the Pango library; {_PANGO.get(sys.platform, _PANGO_ON_LINUX)}, then build again"
    return ""


def _as_image(svg: re.Match[str]) -> str:
    """An image is tagged as a figure, and the page's style sheet is not matched against its every element."""
    alt, size = (re.search(f'{name}="([^"]*)"', svg[1]) for name in ("aria-label", "class"))
    data = b64encode(svg[0].replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1).encode()).decode()
    return (
        f'<img class="{size[1] if size else ""}" alt="{alt[1] if alt else ""}" src="data:image/svg+xml;base64,{data}">'
    )


class _Press:
    def __init__(self, templates: Path | None, paper: str, large: bool) -> None:
        import weasyprint

        self.fonts, self.fetcher = _shared(templates)[:2]
        rules = render(templates, "styles/pdf.css", paper=paper, large=large)
        self.styles = [_shared(templates)[2], weasyprint.CSS(string=rules, url_fetcher=self.fetcher)]

    def write(self, html: str, fields: dict[str, str]) -> bytes:
        import weasyprint

        html = _SVG.sub(_as_image, MATHML.sub(lambda maths: print_maths(maths[0]), html))
        # Layout makes a great many objects that all live to its end, so collecting during it is wasted work.
        gc.disable()
        try:
            pdf: bytes = weasyprint.HTML(string=html, url_fetcher=self.fetcher).write_pdf(
                stylesheets=self.styles,
                font_config=self.fonts,
                pdf_variant="pdf/ua-1",
                pdf_forms=bool(fields),
                finisher=lambda document, pdf: _finish_form(pdf, fields),
            )
        finally:
            gc.enable()
        return pdf


@cache
def _shared(templates: Path | None) -> tuple[Any, Any, Any]:
    """The font configuration, the fetcher and the font rules."""
    import weasyprint
    from weasyprint.text.fonts import FontConfiguration

    files = {name: font_path(name).as_uri() for name in ("regular", "bold", "italic", "maths", "fallback")}
    # WeasyPrint embeds the whole of a form field's font.
    files["field"] = "data:font/ttf;base64," + b64encode(subset("regular", frozenset(" 0x"))).decode()
    fonts, rules = FontConfiguration(), render(templates, "styles/fonts.css", fonts=files)
    # Only these rules may read files. A page can fetch nothing but what it holds.
    faces = weasyprint.CSS(string=rules, font_config=fonts, url_fetcher=weasyprint.URLFetcher(allowed_protocols=_LOCAL))
    return fonts, weasyprint.URLFetcher(allowed_protocols=["data"]), faces


_press = cache(_Press)


def _finish_form(pdf: Any, fields: dict[str, str]) -> None:
    """Type answers in Helvetica, which every viewer has, and add the hidden fields that say whose form this is."""
    import pydyf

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


def handout_pdf(view: PaperView, *, form: bool = True, solutions: bool = False) -> bytes:
    heading, reader = view.heading, view.reader
    html = render(heading.templates, "handout-pdf.html", view=view, form=form, solutions=solutions)
    fields = {"set": heading.set_name, "student": reader.id, "variant": view.code} if form else {}
    return _press(heading.templates, heading.paper, reader.large_print).write(html, fields)
