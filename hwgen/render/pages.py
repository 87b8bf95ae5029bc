"""Whole HTML pages. Each is one file that needs no network."""

from __future__ import annotations

from base64 import b64encode
from functools import cache
from pathlib import Path

from markupsafe import Markup

from hwgen.reading.typed.reader import browser_script
from hwgen.render.fonts import maths_font_for, text_fonts
from hwgen.render.templates import environment, render
from hwgen.render.view import PaperView


@cache
def _asset(templates: Path | None, name: str) -> Markup:
    return Markup(render(templates, name, fonts=text_fonts()))


def forget_templates() -> None:
    """Read them again at their next use."""
    environment.cache_clear()
    _asset.cache_clear()


def page(
    templates: Path | None, title: str, body: str, *, script: str = "", large: bool = False, later: str = ""
) -> str:
    """`body` is HTML from a template. `later` is HTML that the script may show, whose maths needs the font too."""
    return render(
        templates,
        "page.html",
        title=title,
        body=Markup(body),
        style=_asset(templates, "styles/screen.css"),
        maths_font=Markup(maths_font_for(body + later)),
        script=Markup(script),
        large=large,
    )


def _student_page(view: PaperView, body: str, suffix: str, script: str = "") -> str:
    title = f"{view.heading.title}{suffix}: {view.reader.name}"
    return page(view.heading.templates, title, body, script=script, large=view.reader.large_print)


def handout_body(view: PaperView) -> str:
    facts = {
        "store": f"hwgen:{view.heading.set_name}:{view.code}",
        "sheet": view.blank_sheet,
        "boxes": [vars(box) | {"ask": ""} for box in view.boxes.values()],
    }
    files = {name: b64encode(content).decode() for name, content in view.files.items()}
    return render(view.heading.templates, "handout.html", view=view, facts=facts, files=files)


def handout_script(templates: Path | None) -> str:
    return browser_script() + "\n" + str(_asset(templates, "scripts/handout.js"))


def handout_html(view: PaperView) -> str:
    return _student_page(view, handout_body(view), "", handout_script(view.heading.templates))


def solutions_html(view: PaperView) -> str:
    return _student_page(view, render(view.heading.templates, "solutions.html", view=view), ", solutions")


def feedback_html(view: PaperView, result: object, *, solutions: bool) -> str:
    body = render(view.heading.templates, "feedback.html", view=view, result=result, solutions=solutions)
    return _student_page(view, body, ", feedback")
