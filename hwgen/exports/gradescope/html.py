"""HTML for Gradescope, which sanitises it by rules that it does not publish: no MathML, SVG or styles are relied on."""

import re
from base64 import b64encode
from html import escape, unescape
from pathlib import Path

import resvg_py

from hwgen.render.charts import SVG, standalone
from hwgen.render.fonts import font_path
from hwgen.render.maths import MATHML, plain_maths
from hwgen.render.templates import render


def plain_html(templates: Path | None, name: str, **values: object) -> str:
    """The template, with maths as text and plots as PNG."""
    html = render(templates, f"exports/gradescope/{name}", **values)
    html = MATHML.sub(lambda maths: escape(plain_maths(maths[0])), html)
    return SVG.sub(lambda svg: _picture(templates, svg), html)


def _picture(templates: Path | None, svg: re.Match[str]) -> str:
    attributes = {name: unescape(value) for name, value in re.findall(r'([\w-]+)="([^"]*)"', svg[1])}
    png = resvg_py.svg_to_bytes(
        standalone(svg[0]),
        background="white",
        zoom=1.6,
        dpi=96,
        skip_system_fonts=True,
        font_files=[str(font_path(name)) for name in ("regular", "bold", "fallback")],
        serif_family="Source Serif Pro",
    )
    words = attributes.get("aria-label", "")
    return render(templates, "exports/gradescope/plot.html", png=b64encode(png).decode(), words=words)
