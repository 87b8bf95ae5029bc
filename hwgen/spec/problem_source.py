"""Turning the entries of one problem's file into checked expressions and texts."""

import re
from collections.abc import Callable
from typing import Any

from hwgen.errors import HwgenError
from hwgen.expressions.expression import Expression
from hwgen.expressions.library.data import read_frame
from hwgen.expressions.precision import Precision
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Value
from hwgen.files.images import SUFFIXES, read_image
from hwgen.spec.problem_fields import Rounded
from hwgen.spec.prose.markdown_images import with_images
from hwgen.spec.prose.text import Text, parse_text
from hwgen.spec.source import Place, Source

ReadData = Callable[[str], bytes]
"""Gives the content of a file that a problem names in `csv()` or `image()`."""


class ProblemSource:
    def __init__(
        self,
        file: Source,
        read_data: ReadData,
        names: list[str],
        parts: list[str],
        for_print: Callable[[Expression], Expression],
    ) -> None:
        """`names` are those that a formula may use. `for_print` makes an expression keep its printed precision."""
        self.file, self.names, self.parts = file, names, parts
        self._read_data, self._for_print = read_data, for_print
        self.data: dict[str, Value] = {}
        """The data files and pictures that have been read so far."""
        self._values: dict[str, Expression] = {}
        self.printed: list[Expression] = []
        """What the handout's texts print."""

    def expression(self, place: Place, formula: Any, owner: str, *, draws: bool = False) -> Expression:
        written = self._written(place, formula, quotes_are_text=place[0] != "parts")
        expression = Expression.parse(written, self.file.locator(place, written), owner, format_1=self.file.format_1)
        if exhibit := expression.call_of("In text", "Plots"):
            raise expression.error(f"{exhibit.value}() works only in text", "put it between {{ }}", exhibit)
        if draws:
            self._values[str(place[1])] = expression
        return self._checked(expression, draws=draws)

    def text(self, place: Place, words: str, owner: str, *, on_handout: bool = False) -> Text:
        locate = self.file.locator(place, words)
        text = parse_text(words, locate, owner, format_1=self.file.format_1)
        if not self.file.format_1:  # That format showed no pictures, so its records hold none.
            text = with_images(text, words, locate, owner)
        text = text.map(self._checked)
        if on_handout:
            self.printed += [slot.expression for slot in text.slots()]
        return text.map(self._for_print)

    def precision(self, place: Place, fields: Rounded) -> Precision | None:
        if fields.digits is not None and fields.decimals is not None:
            raise self.file.error((*place, "decimals"), "digits and decimals are both given", "keep one")
        return None if fields.digits is None and fields.decimals is None else Precision(fields.digits, fields.decimals)

    @staticmethod
    def refuse_later(expression: Expression, name: str, order: list[str], mend: str) -> None:
        """Raise if the expression uses `name` itself, or a name that follows it in `order`."""
        later = order[order.index(name) :]
        for node in expression.node.walk():
            if node.op == "name" and node.value in later:
                cause = "it uses itself" if node.value == name else f'"{node.value}" comes later in the file'
                raise expression.error(cause, "use another name" if node.value == name else mend, node)

    def _written(self, place: Place, formula: Any, quotes_are_text: bool) -> str:
        """Give the formula as one string. A YAML list stands for the list expression."""
        if isinstance(formula, list):
            return f"[{', '.join(self._item((*place, i), item, quotes_are_text) for i, item in enumerate(formula))}]"
        if not isinstance(formula, str):
            raise self.file.error(place, "expected an expression", 'if it holds ": ", put it in single quotes')
        return formula

    def _item(self, place: Place, item: Any, quotes_are_text: bool) -> str:
        if quotes_are_text and self.file.is_quoted(place):
            return '"' + str(item).replace('"', '\\"') + '"'
        return self._written(place, item, quotes_are_text)

    def _checked(self, expression: Expression, *, draws: bool = False) -> Expression:
        expression = expression.resolved(self.names)
        if not draws and (draw := expression.call_of("Draws")):
            raise expression.error("a draw can't be made here", "give it a name under values:", draw)
        for node in expression.node.walk():
            if node.calls("csv"):
                self._load_data(expression, node)
            if node.calls("image"):
                self._load_pictures(expression, node)
        return expression

    def _load_pictures(self, expression: Expression, call: Node) -> None:
        """Read every picture that a call of image() might show, so that the record holds them all."""
        alt = dict(zip(call.keywords, call.args[1:], strict=True))["alt"]
        if alt.op == "const" and not str(alt.value).strip():
            raise expression.error("this picture has no alt text", "describe it for a student who can't see it", alt)
        if call.args[0].op == "const":
            files = [(expression, call.args[0])]
        else:
            files = self._picture_names(expression, call.args[0], set())
        if not files:
            raise expression.error("image() names no picture", 'write each name whole and in quotes: "map.png"', call)
        for written, node in files:
            file = str(node.value)
            if re.match(r"\w\w+:|//", file):
                mend = "save the picture in the problem's folder, and give its file name"
                raise written.error("a picture can't come from a web address", mend, node)
            try:
                if file not in self.data or not file.lower().endswith(SUFFIXES):
                    self.data[file] = read_image(file, self._read_data(file))
            except HwgenError as error:
                raise written.error(f'"{file}" {error.cause}', error.mend, node) from None

    def _picture_names(self, expression: Expression, root: Node, seen: set[str]) -> list[tuple[Expression, Node]]:
        """Find the names of pictures in part of an expression, and in the values that it is made from."""
        found = []
        for node in root.walk():
            if node.op == "const" and str(node.value).lower().endswith(SUFFIXES):
                found.append((expression, node))
            elif node.op == "name" and node.value in self._values and node.value not in seen:
                seen.add(node.value)
                found += self._picture_names(self._values[node.value], self._values[node.value].node, seen)
        return found

    def _load_data(self, expression: Expression, call: Node) -> None:
        file = call.args[0].value
        if call.args[0].op != "const" or not isinstance(file, str):
            raise expression.error("csv() needs a file's name in quotes", 'write csv("data.csv")', call)
        if file not in self.data:
            try:
                content = self._read_data(file)
            except HwgenError as error:
                raise expression.error(f'"{file}" {error.cause}', error.mend, call.args[0]) from None
            self.data[file] = read_frame(file, content, format_1=self.file.format_1)
