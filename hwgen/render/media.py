"""Where prose will be read. Each medium takes maths and charts in a form of its own."""

import re
from dataclasses import dataclass
from functools import lru_cache
from html import escape, unescape
from pathlib import Path

from hwgen.render.formulas.equations import wrappable_equations
from hwgen.render.formulas.maths import mathml, plain_maths


@dataclass(frozen=True)
class Picture:
    """One chart, as a whole SVG file."""

    svg: str
    alt: str
    width: int
    address: str = ""
    """If it is an author's picture: that picture alone, as a data: address."""


@dataclass(frozen=True)
class Medium:
    """A web page of hwgen's own. Other media change what they can't show as it does."""

    def maths(self, latex: str, display: bool) -> str:
        return wrappable_equations(mathml(latex, display))

    def heading(self, latex: str) -> str:
        """Set a table's heading that is maths alone, which a screen reader would otherwise find nameless."""
        markup = mathml(latex, False)
        return markup.replace("<math", f'<math aria-label="{escape(plain_maths(markup))}"', 1)

    def picture(self, picture: Picture, templates: Path | None) -> str:
        return picture.svg

    def finished(self, html: str) -> str:
        """Make any last change to the HTML of a whole text."""
        return html


@dataclass(frozen=True)
class PlainMedium(Medium):
    """Maths as ordinary characters and no charts, for text from which `without_tags` will take the markup."""

    def maths(self, latex: str, display: bool) -> str:
        return escape(plain_maths(mathml(latex, display)))

    def heading(self, latex: str) -> str:
        return self.maths(latex, False)

    def picture(self, picture: Picture, templates: Path | None) -> str:
        return ""


SCREEN, PLAIN = Medium(), PlainMedium()


@lru_cache(maxsize=1024)
def without_tags(html: str) -> str:
    """Turn HTML of the plain medium into one line of text."""
    html = re.sub(r"</(p|li|td|th)>", " ", str(html).replace("<sup>", "^"))
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def with_ruled_tables(html: str) -> str:
    """Ask for a table's rules in attributes, for a system that takes no style sheet."""
    return html.replace("<table", '<table border="1" cellpadding="6"')
