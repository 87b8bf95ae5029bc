"""The Jinja2 environment. A course's own templates/ folder comes before the shipped one."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from pathlib import Path

import jinja2

from hwgen.errors import HwgenError, Where
from hwgen.resources import TEMPLATES


@cache
def environment(overrides: Path | None) -> jinja2.Environment:
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader([overrides, TEMPLATES] if overrides else TEMPLATES),
        autoescape=jinja2.select_autoescape(("html", "svg", "xml")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    # A course's own macro might show a student's key, which must never be kept for the next student.
    made.globals["question_by"] = _afresh if overrides else _once
    return made


def _afresh(macro: Callable[..., str], question: object, **options: object) -> str:
    return macro(question, **options)


def _once(macro: Callable[..., str], question: object, **options: object) -> str:
    """Call a macro that shows nothing but a question, once for all the students whose question reads the same."""
    if (likeness := getattr(question, "likeness", None)) is None:
        return macro(question, **options)
    kept = _markup_of(macro, likeness, *options.items())
    kept[:] = kept or [macro(question, **options)]
    return kept[0]


@lru_cache(maxsize=4096)
def _markup_of(*key: Hashable) -> list[str]:
    """Give a list that will hold the markup for this key."""
    return []


def render(overrides: Path | None, template: str, /, **values: object) -> str:
    try:
        return environment(overrides).get_template(template).render(values)
    except jinja2.TemplateError as error:
        where = Where(getattr(error, "filename", None) or f"templates/{template}", getattr(error, "lineno", 0))
        raise HwgenError(f"the template fails ({error.message})", "compare it with the shipped one", where) from None
