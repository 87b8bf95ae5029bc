"""Whole HTML pages. Each is one file that needs no network."""

from base64 import b64encode
from functools import cache
from pathlib import Path

from markupsafe import Markup

from hwgen.files.output import safe_name
from hwgen.reading.typed.reader import browser_script
from hwgen.render.fonts import maths_font_for, text_fonts
from hwgen.render.templates import environment, render
from hwgen.render.view import PaperView


@cache
def _asset(templates: Path | None, name: str) -> Markup:
    return Markup(render(templates, name, fonts=text_fonts()))


def forget_templates() -> None:
    """Have the templates read again at their next use."""
    environment.cache_clear()
    _asset.cache_clear()


def page(
    templates: Path | None,
    title: str,
    body: str,
    *,
    script: str = "",
    style: str = "",
    large: bool = False,
    later: str = "",
) -> str:
    """Make a whole page around `body`. `later` is HTML that the script may show, whose maths needs the font too."""
    screen = _asset(templates, "styles/screen.css")
    return render(
        templates,
        "page.html",
        title=title,
        body=Markup(body),
        style=screen + Markup(style) if style else screen,
        maths_font=Markup(maths_font_for(body + later)),
        fit_script=_asset(templates, "scripts/fit.js"),
        script=Markup(script),
        large=large,
    )


def _student_page(view: PaperView, body: str, suffix: str, script: str = "") -> str:
    title = f"{view.heading.title}{suffix}: {view.reader.name}"
    return page(view.heading.templates, title, body, script=script, large=view.reader.large_print)


def answer_file_name(view: PaperView) -> str:
    """Name the file that a handout saves by its set and its student, or by its variant where no student is named."""
    # Without its hyphen, no piece of a code can be taken for a student's id.
    whose = view.reader.id or view.code.replace("-", "")
    return f"{safe_name(view.heading.set_name)}-{safe_name(whose)}-answers.txt"


def handout_body(view: PaperView) -> str:
    facts = {
        "set": view.heading.set_name,
        "variant": view.code,
        "file": answer_file_name(view),
        "store": f"hwgen:{view.heading.set_name}:{view.code}",
        "sheet": view.blank_sheet,
        "boxes": [vars(box) | {"ask": ""} for box in view.boxes.values()],
    }
    files = {name: b64encode(content).decode() for name, content in view.files.items()}
    return render(view.heading.templates, "handout.html", view=view, facts=facts, files=files)


def handout_script(templates: Path | None) -> str:
    own = (str(_asset(templates, f"scripts/{name}.js")) for name in ("entries", "loading", "handout"))
    return "\n".join([browser_script(), *own])


def handout_html(view: PaperView) -> str:
    return _student_page(view, handout_body(view), "", handout_script(view.heading.templates))


def solutions_html(view: PaperView) -> str:
    return _student_page(view, render(view.heading.templates, "solutions.html", view=view), ", solutions")


def feedback_html(view: PaperView, result: object, *, solutions: bool) -> str:
    body = render(view.heading.templates, "feedback.html", view=view, result=result, solutions=solutions)
    return _student_page(view, body, ", feedback")
