"""The Jinja2 environment. A course's own templates/ folder comes before the shipped one."""

from functools import cache
from pathlib import Path

import jinja2

from hwgen.errors import HwgenError, Where
from hwgen.resources import TEMPLATES


@cache
def environment(overrides: Path | None) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader([overrides, TEMPLATES] if overrides else TEMPLATES),
        autoescape=jinja2.select_autoescape(("html", "svg", "xml")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def render(overrides: Path | None, template: str, /, **values: object) -> str:
    try:
        return environment(overrides).get_template(template).render(values)
    except jinja2.TemplateError as error:
        where = Where(getattr(error, "filename", None) or f"templates/{template}", getattr(error, "lineno", 0))
        raise HwgenError(f"the template fails ({error.message})", "compare it with the shipped one", where) from None
