"""HTML for Gradescope, which sanitises it by rules that it does not publish: no MathML, SVG or styles are relied on."""

from base64 import b64decode, b64encode
from dataclasses import dataclass
from pathlib import Path

import resvg_py

from hwgen.render.fonts import font_path
from hwgen.render.media import Picture, PlainMedium, with_ruled_tables
from hwgen.render.templates import render

_ZOOM = 1.6
"""Enough for a chart's small labels to stay sharp on a phone."""


@dataclass(frozen=True)
class GradescopeMedium(PlainMedium):
    def picture(self, picture: Picture, templates: Path | None) -> str:
        if picture.address.startswith("data:image/jpeg"):  # As a PNG, a photograph would be ten times the size.
            return gradescope_html(templates, "photo.html", picture=picture)
        svg = picture.svg
        if picture.address.startswith("data:image/svg"):  # resvg draws no text in an SVG that is inside another.
            svg = b64decode(picture.address.partition(",")[2]).decode()
        png = resvg_py.svg_to_bytes(
            svg,
            background="white",
            width=round(_ZOOM * picture.width),
            dpi=96,
            skip_system_fonts=True,
            font_files=[str(font_path(name)) for name in ("regular", "bold", "fallback")],
            serif_family="Source Serif Pro",
            # Without these, the text in an author's SVG would be left out.
            font_family="DejaVu Sans",
            sans_serif_family="DejaVu Sans",
            monospace_family="DejaVu Sans",
        )
        return gradescope_html(templates, "plot.html", png=b64encode(png).decode(), words=picture.alt)

    def finished(self, html: str) -> str:
        return with_ruled_tables(html)


def gradescope_html(templates: Path | None, name: str, **values: object) -> str:
    return render(templates, f"exports/gradescope/{name}", **values)
