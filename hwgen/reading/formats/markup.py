"""HTML, as an LMS keeps what was pasted into its text box."""

import re
from html.parser import HTMLParser

from hwgen.reading.formats.rows import text_of_rows

_BLOCKS = {"p", "div", "br", "li", "pre", "hr", "blockquote", "table", "h1", "h2", "h3", "h4", "h5", "h6", "dt", "dd"}
_UNSEEN = {"script", "style", "title", "s", "del", "strike"}
# A line break in the source is a space, but pasted text often relies on a style sheet to show its breaks.
_SOFT_BREAK = re.compile(r"\n(?![ \t]*(?:[#|]|[Qq]?\d+[.(]?[A-Za-z]{1,2}\b|(?i:set|student|variant):))")


class _Rows(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[list[str]]] = [[[]]]
        self.depth = {"unseen": 0, "pre": 0, "tr": 0}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._boundary(tag, 1)
        if tag in ("td", "th"):
            self.rows[-1].append([])
        elif tag in ("sup", "sub"):
            self.handle_data("^" if tag == "sup" else "_")
        elif tag == "img":
            self.handle_data(" [picture] ")

    def handle_endtag(self, tag: str) -> None:
        self._boundary(tag, -1)
        if tag == "table":
            self.depth["tr"] = 0

    def handle_data(self, data: str) -> None:
        if not self.depth["unseen"]:
            self.rows[-1][-1].append(data if self.depth["pre"] else _SOFT_BREAK.sub(" ", data))

    def _boundary(self, tag: str, step: int) -> None:
        name = "unseen" if tag in _UNSEEN else tag
        if name in self.depth:
            self.depth[name] = max(0, self.depth[name] + step)
        if tag in _BLOCKS and self.depth["tr"]:
            self.rows[-1][-1].append("\n")
        elif tag in _BLOCKS or tag == "tr":
            self.rows.append([[]])


def text_of_html(html: str) -> str:
    parser = _Rows()
    parser.feed(html)
    parser.close()
    return text_of_rows([["".join(cell) for cell in row] for row in parser.rows])
