"""A problem's text, with one student's numbers in it, as HTML or as plain text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from html import escape, unescape
from pathlib import Path

from markupsafe import Markup
lazy from markdown_it import MarkdownIt

from hwgen.errors import HwgenError, Where
from hwgen.expressions.exhibits import (
    Cell,
    Equation,
    Gap,
    Matrix,
    Numeral,
    Plot,
    Printed,
    PrintedTable,
    Printout,
)
from hwgen.expressions.values import Value
from hwgen.render.calculations.digits import reprinted
from hwgen.render.fonts import text_width
from hwgen.render.formulas.maths import latex_text
from hwgen.render.media import PLAIN, SCREEN, Medium, Picture, without_tags
from hwgen.render.numerals import in_html, in_latex, in_words
from hwgen.render.pictures.charts import drawings
from hwgen.render.printed_values import PrintedValues
from hwgen.render.templates import render
from hwgen.spec.problem import Problem
from hwgen.spec.prose.text import CLOSE, OPEN, Maths, Slot, Text, parse_text

_PAGE_WIDTH = 44
"""The width of a PDF's text, in ems."""
_HOLDER = re.compile(f"{OPEN}(\\d+){CLOSE}")
_BLOCK = re.compile(r"<p>(<(?:figure|div)\b.*?</(?:figure|div)>)</p>", re.S)

type SetTexts = list[tuple[int, bool, str]]
"""For each text: its place among its problem's, whether it was set inline, and its HTML."""


@cache
def _markdown() -> MarkdownIt:
    # With raw HTML or images, a problem could make the PDF fetch or attach a file.
    options = {"html": False, "typographer": True, "xhtmlOut": False}
    return MarkdownIt("commonmark", options).enable(["table", "smartquotes"]).disable("image")


@lru_cache(maxsize=8192)
def _skeleton(markdown: str, inline: bool) -> tuple[str, ...]:
    """Give HTML and the numbers of the inserts, in turn. Markdown is read once, before any value is in it."""
    html = _markdown().render(markdown).strip()
    if inline and html.startswith("<p>") and html.count("<p>") == 1 and html.endswith("</p>"):
        html = html[3:-4]
    return tuple(_HOLDER.split(re.sub(r"<[^>]*>", lambda tag: _HOLDER.sub("", tag[0]), html)))


@dataclass(frozen=True)
class Writer:
    """Sets texts with one student's values, for one medium."""

    values: Mapping[str, Value]
    mark: str = "."
    templates: Path | None = None
    medium: Medium = SCREEN
    problem: Problem | None = None
    """The one that the values are of. With it, the working in its solutions is printed so that it checks out."""
    forgiving: bool = False
    """Whether a fault in a solution or a message is printed as it was typed, so that it can't stop the grading."""
    shared: PrintedValues | None = None
    """Those of another writer with the same values, which spares working them out again."""

    @cached_property
    def _printed(self) -> PrintedValues:
        return self.shared or PrintedValues(self.values)

    @cached_property
    def _plain_writer(self) -> Writer:
        return replace(self, medium=PLAIN, shared=self._printed)

    def html(self, text: Text, *, inline: bool = False) -> Markup:
        """Set a text for this writer's medium. With `inline`, a single paragraph comes without its tags."""
        try:
            return self.faultless_html(text, inline=inline)
        except HwgenError:
            if not self.forgiving or (self.problem and text in self.problem.handout_texts):
                raise
            return self._set(text, inline, {}, forgiving=True)

    def faultless_html(self, text: Text, *, inline: bool = False) -> Markup:
        """Set a text as `html` does, but raise at any fault in it."""
        if not text.has_values:
            return _fixed_html(text, inline, self.medium)
        if (text, inline) not in self._done:
            skeleton = _skeleton(text.markdown, False)
            digits = reprinted(self.problem, text, skeleton, self._printed, self.mark) if self.problem else {}
            self._done[text, inline] = self._set(text, inline, digits)
        return self._done[text, inline]

    @cached_property
    def _done(self) -> dict[tuple[Text, bool], Markup]:
        return {}

    def set_texts(self) -> SetTexts:
        """Give the problem's texts that have been set so far, for `reuse` in another run."""
        places = {text: place for place, text in enumerate(self.problem.texts if self.problem else ())}
        return [(places[text], inline, html) for (text, inline), html in self._done.items() if text in places]

    def reuse(self, set_texts: SetTexts) -> None:
        """Take over the texts that an equal writer has set."""
        assert self.problem
        self._done.update({(self.problem.texts[place], inline): Markup(html) for place, inline, html in set_texts})

    def plain(self, text: Text) -> str:
        """Give a text as one line of ordinary characters."""
        return without_tags(self._plain_writer.html(text))

    def _set(self, text: Text, inline: bool, digits: Mapping[Slot, Printed], *, forgiving: bool = False) -> Markup:
        """Set a text, with `digits` in the place of some slots' usual ones."""
        if not text:
            return Markup()
        pieces = list(_skeleton(text.markdown, inline))
        for i in range(1, len(pieces), 2):
            insert = text.inserts[int(pieces[i])]
            try:
                if isinstance(insert, Maths):
                    pieces[i] = self._maths(insert, digits)
                else:
                    pieces[i] = self._slot(insert, digits.get(insert), latex=False)
            except HwgenError:
                if not forgiving:
                    raise
                pieces[i] = escape(self._as_typed(insert))
        html = "".join(pieces)
        return Markup(self.medium.finished(_BLOCK.sub(r"\1", html) if "<figure" in html or "<div" in html else html))

    def _as_typed(self, piece: str | Slot | Maths) -> str:
        """Give the LaTeX of something that can't be set, with a question mark for a value that can't be had."""
        if isinstance(piece, Maths):
            return "".join(map(self._as_typed, piece.pieces))
        try:
            return piece if isinstance(piece, str) else self._slot(piece, latex=True)
        except HwgenError:
            return "?"

    def _maths(self, maths: Maths, digits: Mapping[Slot, Printed]) -> str:
        latex = "".join([p if isinstance(p, str) else self._slot(p, digits.get(p), latex=True) for p in maths.pieces])
        try:
            return self.medium.maths(latex, maths.display)
        except HwgenError as error:
            raise HwgenError(error.cause, error.mend, maths.where()) from None

    def _slot(self, slot: Slot, other: Printed | None = None, *, latex: bool) -> str:
        """Set a slot's value, or the `other` digits of it."""
        try:
            shown = self._printed.shown(other) if other else self._printed.exhibit(slot.expression)
            if isinstance(shown, Numeral):
                return self._numeral(slot, shown, latex=latex)
            lead = {"+": " + ", "=": "= ", "$": r"\$" if latex else "$"}.get(slot.lead, "")
            if isinstance(shown, tuple):
                return lead + self._list(shown, latex=latex, code=slot.lead == "code")
            if isinstance(shown, Equation | Matrix):
                return lead + self._formula(shown) if latex else lead + self.medium.maths(self._formula(shown), False)
            if latex:
                raise HwgenError("a table or plot can't stand inside maths", "put it on a line of its own")
            if isinstance(shown, Printout):
                return render(self.templates, "exhibits/printout.html", text=in_words(shown.text, self.mark))
            return self._table(shown) if isinstance(shown, PrintedTable) else self.plot(shown)
        except HwgenError as error:
            self._printed.result(slot.expression)  # A fault in the arithmetic raises here, with a more exact place.
            raise slot.expression.error(error.cause, error.mend) from None

    def _numeral(self, slot: Slot, numeral: Numeral, *, latex: bool) -> str:
        if slot.lead == "code":
            return escape(numeral.text)
        negative, lead = numeral.text.startswith("-"), slot.lead
        if lead == "$":
            numeral, lead = replace(numeral, money=True), ""
        elif lead == "+":
            numeral, lead = (
                replace(numeral, text=numeral.text.lstrip("-")),
                (" - " if latex else " − ") if negative else " + ",
            )
        elif lead == "=":
            lead = "" if numeral.text.startswith("<") else "= "
        digits = (in_latex if latex else in_html)(numeral, self.mark)
        if slot.bracket and slot.lead != "+" and (negative or "e" in numeral.text):
            digits = f"({digits})"
        # Braces make `\frac{{ a }}{{ b }}` work, but would turn the spacing of "<" off.
        return lead + (f"{{{digits}}}" if latex and not digits.startswith("<") else digits)

    def _list(self, entries: tuple[Cell, ...], *, latex: bool, code: bool) -> str:
        if code:
            return escape(", ".join(e.text if isinstance(e, Numeral) else str(e) for e in entries))
        joint = ("," if self.mark == "." else ";") + (r"\ " if latex else " ")
        if latex:
            return "{" + joint.join(self._latex_cell(entry) for entry in entries) + "}"
        return joint.join(map(self._cell, entries))

    def _latex_cell(self, cell: Cell) -> str:
        if isinstance(cell, Gap):
            return rf"\underline{{\quad{latex_text(cell.label)}\quad}}"
        return in_latex(cell, self.mark) if isinstance(cell, Numeral) else latex_text(cell)

    def _cell(self, cell: Cell) -> Markup:
        if isinstance(cell, Numeral):
            return Markup(in_html(cell, self.mark))
        if isinstance(cell, Gap):
            return Markup(render(self.templates, "exhibits/blank.html", label=cell.label))
        return _label(cell, self.medium)

    def _formula(self, shown: Equation | Matrix) -> str:
        if isinstance(shown, Matrix):
            rows = r"\\".join("&".join(in_latex(entry, self.mark) for entry in row) for row in shown.rows)
            return rf"\left[\begin{{array}}{{{'r' * len(shown.rows[0])}}}{rows}\end{{array}}\right]"
        terms = [
            in_latex(b, self.mark) + r"\;".join(["", *map(_symbol, filter(None, t.split(":")))]) for b, t in shown.terms
        ]
        hat = r"\hat" if len(shown.response) == 1 else r"\widehat"
        right = "".join(term if term.startswith("-") or not i else f"+{term}" for i, term in enumerate(terms))
        return rf"{hat}{{{_symbol(shown.response)}}} = {right}".replace(r"}\;\text", r"}\times\text")

    def _table(self, shown: PrintedTable) -> str:
        grid = (shown.header, *shown.rows)
        header, *rows = set_grid = [[self._cell(cell) for cell in row] for row in grid]
        widths = [list(map(_width, *pair, strict=True)) for pair in zip(grid, set_grid, strict=True) if pair[0]]
        return render(
            self.templates,
            "exhibits/table.html",
            caption=_label(shown.caption, self.medium),
            header=header,
            rows=rows,
            wordy=[all(isinstance(cell, str) for cell in column) for column in zip(*shown.rows, strict=True)],
            row_headers=shown.row_headers,
            widths=_column_widths(widths),
        )

    def plot(self, plot: Plot) -> str:
        pictures = []
        for number, chart in enumerate(drawings(plot, self.mark), 1):
            title = chart.title.text if chart.title else f"Plot {number}"
            alt = in_words(plot.alt, self.mark) if number == 1 else f"{title}, described with the first plot"
            svg = render(self.templates, "exhibits/plot.svg", chart=chart, words=alt)
            pictures.append(Markup(self.medium.picture(Picture(svg, alt, chart.width, chart.picture), self.templates)))
        return render(
            self.templates, "exhibits/plot.html", pictures=pictures, caption=_label(plot.caption, self.medium)
        )


@lru_cache(maxsize=4096)
def _fixed_html(text: Text, inline: bool, medium: Medium) -> Markup:
    """Set a text that holds no values, and so is the same for every student."""
    return Writer({}, medium=medium)._set(text, inline, {})


def _width(cell: Cell, html: str) -> float:
    """Estimate the width in ems of a cell that is set as `html`. Maths and powers are wider than their characters."""
    html = str(_label(cell, SCREEN) if isinstance(cell, str) else html)
    if "<" not in html:
        return text_width(unescape(html))
    html = _label(cell, PLAIN) if isinstance(cell, str) else html
    return 1.1 * text_width(without_tags(html)) + 0.3 + (2 if isinstance(cell, Gap) else 0)


def _column_widths(rows: list[list[float]]) -> list[float]:
    """Give each column's ems, if the table fits a page. With them, WeasyPrint lays out a cell once, not three times."""
    widths = [round(max(column) + 0.1, 1) for column in zip(*rows, strict=True)]
    return widths if sum(widths) + 1.1 * len(widths) < _PAGE_WIDTH else []


def _symbol(name: str) -> str:
    return name if len(name) == 1 and name.isalpha() else latex_text(name)


@lru_cache(maxsize=4096)
def _label(words: str, medium: Medium) -> Markup:
    """Set a heading, cell or other string: its text stays as it is, but for its maths."""
    if "$" not in words or "{{" in words:
        return Markup(escape(words))
    text = parse_text(words, lambda start, width: Where("a table's label", 0, words, start, width))
    pieces = _HOLDER.split(escape(text.markdown).replace("\\$", "$"))
    is_maths_alone = pieces[::2] == ["", ""]
    for i in range(1, len(pieces), 2):
        insert = text.inserts[int(pieces[i])]
        latex = str(insert.pieces[0]) if isinstance(insert, Maths) else ""
        pieces[i] = medium.heading(latex) if is_maths_alone else medium.maths(latex, False)
    return Markup("".join(pieces))
