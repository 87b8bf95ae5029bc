"""HTML, as an LMS keeps what was pasted into its text box."""

import re
from html.parser import HTMLParser

from hwgen.reading.formats.rows import text_of_rows

_BLOCKS = {"p", "div", "br", "li", "pre", "hr", "blockquote", "table", "h1", "h2", "h3", "h4", "h5", "h6", "dt", "dd"}
_UNSEEN = {"script", "style", "title", "s", "del", "strike"}
_NEVER_CLOSED = {"br", "hr", "img", "input", "link", "meta", "col", "wbr"}
_CLOSED_BY_NEXT = {"p", "li", "td", "th", "tr"}
_HIDING_STYLE = re.compile(r"line-through|display\s*:\s*none", re.IGNORECASE)
_CLASS_SELECTOR = re.compile(r"\w*\.([\w-]+)")
_DEEPEST = 500  # Browsers stop nesting at about this depth, and it keeps a page of unclosed tags quick.
# A line break in the source is a space, but pasted text often relies on a style sheet to show its breaks.
_SOFT_BREAK = re.compile(r"\n(?![ \t]*(?:[#|]|[Qq]?\d+[.(]?[A-Za-z]{1,2}\b|(?i:set|student|variant):))")


class _Rows(HTMLParser):
    """Collects the text that a reader sees, as rows of cells of pieces."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[list[str]]] = [[[]]]
        self.depth = {"pre": 0, "tr": 0}
        self.open_tags: list[str] = []
        self.unseen_from: int | None = None
        """The place in `open_tags` of the outermost element whose text is struck out or not shown."""
        self.hiding_classes: set[str] = set()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open(tag, {name: value or "" for name, value in attrs})
        self._boundary(tag, 1)
        if tag in ("td", "th"):
            self.rows[-1].append([])
        elif tag in ("sup", "sub"):
            self.handle_data("^" if tag == "sup" else "_")
        elif tag == "img":
            self.handle_data(" [picture] ")

    def handle_endtag(self, tag: str) -> None:
        self._close(tag)
        self._boundary(tag, -1)
        if tag == "table":
            self.depth["tr"] = 0

    def handle_data(self, data: str) -> None:
        if self.open_tags[-1:] == ["style"]:
            self._read_styles(data)
        elif self.unseen_from is None:
            self.rows[-1][-1].append(data if self.depth["pre"] else _SOFT_BREAK.sub(" ", data))

    def _read_styles(self, css: str) -> None:
        """Note the classes that strike text out, which is how a word processor's HTML does it."""
        for selectors, _, properties in (rule.partition("{") for rule in css.split("}")):
            if "line-through" in properties:
                found = (_CLASS_SELECTOR.fullmatch(selector.strip()) for selector in selectors.split(","))
                self.hiding_classes.update(match[1] for match in found if match)

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in _CLOSED_BY_NEXT and self.open_tags[-1:] == [tag]:
            self._close(tag)
        if tag in _NEVER_CLOSED or len(self.open_tags) > _DEEPEST:
            return
        has_class = not self.hiding_classes.isdisjoint(attributes.get("class", "").split())
        hides = tag in _UNSEEN or has_class or _HIDING_STYLE.search(attributes.get("style", ""))
        if hides and self.unseen_from is None:
            self.unseen_from = len(self.open_tags)
        self.open_tags.append(tag)

    def _close(self, tag: str) -> None:
        """Close the element, and any that were left open inside it."""
        if tag in self.open_tags:
            while self.open_tags.pop() != tag:
                pass
        if self.unseen_from is not None and self.unseen_from >= len(self.open_tags):
            self.unseen_from = None

    def _boundary(self, tag: str, step: int) -> None:
        """Start a new line at either end of a block; `step` is 1 at its start and -1 at its end."""
        if tag in self.depth:
            self.depth[tag] = max(0, self.depth[tag] + step)
        if tag in _BLOCKS and self.depth["tr"]:
            self.rows[-1][-1].append("\n")
        elif tag in _BLOCKS or tag == "tr":
            self.rows.append([[]])


def text_of_html(html: str) -> str:
    parser = _Rows()
    parser.feed(html)
    parser.close()
    return text_of_rows([["".join(cell) for cell in row] for row in parser.rows])
