"""A problem's text as the HTML that an LMS shows: maths for MathJax, and plots as files."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass, field
from functools import lru_cache
from html import escape, unescape

from markupsafe import Markup

from hwgen.exports.markup import printable
from hwgen.expressions.exhibits import Plot
from hwgen.render.maths import mathml
from hwgen.render.prose import Writer
from hwgen.render.templates import render
from hwgen.spec.text import Text

_SLASH = "\ue002"
"""Stands for the backslash of a real delimiter until an author's look-alikes have been dealt with."""
_LOOK_ALIKE = re.compile(r"\$\$|\\[(\[]")
_LOOK_ALIKE_IN_PROSE = re.compile(rf"<code.*?</code>|<[^>]*>|{_SLASH}.*?{_SLASH}|(\$(?=\$)|\\(?=[(\[]))", re.S)
_WORDS = re.compile(r"\\text\{((?:\\.|[^{}\\])*)\}")
_SIGN = re.compile(r"\\[_%&#]")
_SVG = re.compile(r'<svg (?:[^>]*?aria-label="([^"]*)")?.*?</svg>', re.S)


def for_mathjax(latex: str, display: bool) -> str:
    if _SIGN.search(latex):
        latex = _WORDS.sub(_signs_outside, latex)
    opening, closing = "[]" if display else "()"
    return f"{_SLASH}{opening}{escape(latex, quote=False)}{_SLASH}{closing}"


def checked_for_mathjax(latex: str, display: bool) -> str:
    """Slower, but a slip in the LaTeX is reported here rather than shown to a student."""
    mathml(latex, display)
    return for_mathjax(latex, display)


def _signs_outside(words: re.Match[str]) -> str:
    """Inside \\text, MathJax prints the backslash of an escaped sign."""
    split, count = _SIGN.subn(lambda sign: "}" + sign[0] + r"\text{", words[0])
    return f"{{{split}}}" if count else split


@dataclass(frozen=True)
class QuizWriter(Writer):
    base: str = ""
    """What the system puts before the name of a file."""
    plots: dict[str, bytes] = field(default_factory=dict)
    """Every plot written so far, by file name."""

    def html(self, text: Text, *, inline: bool = False) -> Markup:
        fixed = _fixed_html(text, inline)
        return self.afresh(text, inline) if fixed is None else fixed

    def afresh(self, text: Text, inline: bool) -> Markup:
        html = str(super().html(text, inline=inline))
        if _LOOK_ALIKE.search(html):
            # MathJax finds no delimiter across the edge of an element.
            html = _LOOK_ALIKE_IN_PROSE.sub(lambda found: f"<span>{found[1]}</span>" if found[1] else found[0], html)
        # The page's style sheet does not come along.
        return Markup(html.replace(_SLASH, "\\").replace("<table", '<table border="1" cellpadding="6"'))

    def plot(self, plot: Plot) -> str:
        return _SVG.sub(self._as_file, super().plot(plot))

    def _as_file(self, svg: re.Match[str]) -> str:
        """A white ground keeps the plot legible in a dark theme."""
        opening = '<svg xmlns="http://www.w3.org/2000/svg" style="background:#fff" '
        content = printable(svg[0].replace("<svg ", opening, 1)).encode()
        name = f"plot-{hashlib.sha256(content).hexdigest()[:16]}.svg"
        self.plots[name] = content
        return render(self.templates, "exports/quiz-plot.html", source=self.base + name, alt=unescape(svg[1] or ""))

    def plots_in(self, html: str) -> dict[str, bytes]:
        return {name: content for name, content in self.plots.items() if name in html}


@lru_cache(maxsize=4096)
def _fixed_html(text: Text, inline: bool) -> Markup | None:
    """Most asks and remarks hold no values, and so are the same in every variant. None for the others."""
    return None if any(text.slots()) else QuizWriter({}, typeset=checked_for_mathjax).afresh(text, inline)
