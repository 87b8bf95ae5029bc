"""A problem's text as the HTML that an LMS shows: maths for MathJax, and plots as files."""

import hashlib
import re
from dataclasses import dataclass, field
from html import escape
from pathlib import Path

from hwgen.exports.markup import printable
from hwgen.render.formulas.maths import mathml
from hwgen.render.media import Medium, Picture, with_ruled_tables
from hwgen.render.templates import render

_SLASH = "\ue002"
"""Stands for the backslash of a real delimiter until an author's look-alikes have been dealt with."""
_LOOK_ALIKE = re.compile(r"\$\$|\\[(\[]")
_LOOK_ALIKE_IN_PROSE = re.compile(rf"<code.*?</code>|<[^>]*>|{_SLASH}.*?{_SLASH}|(\$(?=\$)|\\(?=[(\[]))", re.S)
_WORDS = re.compile(r"\\text\{((?:\\.|[^{}\\])*)\}")
_SIGN = re.compile(r"\\[_%&#]")


def for_mathjax(latex: str, display: bool) -> str:
    if _SIGN.search(latex):
        latex = _WORDS.sub(_signs_outside, latex)
    opening, closing = "[]" if display else "()"
    return f"{_SLASH}{opening}{escape(latex, quote=False)}{_SLASH}{closing}"


def _signs_outside(words: re.Match[str]) -> str:
    """Inside \\text, MathJax prints the backslash of an escaped sign."""
    split, count = _SIGN.subn(lambda sign: "}" + sign[0] + r"\text{", words[0])
    return f"{{{split}}}" if count else split


@dataclass(frozen=True)
class QuizMedium(Medium):
    base: str = ""
    """What the system puts before the name of a file."""
    checks_maths: bool = True
    """Slower, but a fault in the LaTeX is then reported here rather than shown to a student."""
    plots: dict[str, bytes] = field(default_factory=dict, compare=False)
    """Every plot written so far, by file name."""

    def maths(self, latex: str, display: bool) -> str:
        if self.checks_maths:
            mathml(latex, display)
        return for_mathjax(latex, display)

    def heading(self, latex: str) -> str:
        return self.maths(latex, False)

    def picture(self, picture: Picture, templates: Path | None) -> str:
        """Keep a chart as a file, and refer to it. A white ground keeps it legible in a dark theme."""
        content = printable(picture.svg.replace(" role=", ' style="background:#fff" role=', 1)).encode()
        name = f"plot-{hashlib.sha256(content).hexdigest()[:16]}.svg"
        self.plots[name] = content
        return render(templates, "exports/quiz-plot.html", source=self.base + name, alt=picture.alt)

    def finished(self, html: str) -> str:
        if _LOOK_ALIKE.search(html):
            # MathJax finds no delimiter across the edge of an element.
            html = _LOOK_ALIKE_IN_PROSE.sub(lambda found: f"<span>{found[1]}</span>" if found[1] else found[0], html)
        return with_ruled_tables(html.replace(_SLASH, "\\"))

    def plots_in(self, html: str) -> dict[str, bytes]:
        return {name: content for name, content in self.plots.items() if name in html}
