"""Turning the entries of one problem's file into checked expressions and texts."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from hwgen.errors import HwgenError
from hwgen.expressions.expression import Expression
from hwgen.expressions.library.data import read_frame
from hwgen.expressions.precision import Precision
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Frame
from hwgen.spec.problem_fields import Rounded
from hwgen.spec.source import Place, Source
from hwgen.spec.text import Text, parse_text

ReadData = Callable[[str], bytes]
"""Gives the content of a file that a problem names in `csv()`."""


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
        self.data: dict[str, Frame] = {}
        """The data files that have been read so far."""
        self.printed: list[Expression] = []
        """What the handout's texts print."""

    def expression(self, place: Place, formula: Any, owner: str, *, draws: bool = False) -> Expression:
        written = self._written(place, formula, quotes_are_text=place[0] != "parts")
        expression = Expression.parse(written, self.file.locator(place, written), owner)
        if exhibit := expression.call_of("In text", "Plots"):
            raise expression.error(f"{exhibit.value}() works only in text", "put it between {{ }}", exhibit)
        return self._checked(expression, draws=draws)

    def text(self, place: Place, words: str, owner: str, *, on_handout: bool = False) -> Text:
        text = parse_text(words, self.file.locator(place, words), owner)
        slots = [self._checked(slot.expression) for slot in text.slots()]
        if on_handout:
            self.printed += slots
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
        expression.require_names(self.names)
        if not draws and (draw := expression.call_of("Draws")):
            raise expression.error("a draw can't be made here", "give it a name under values:", draw)
        for node in expression.node.walk():
            if node.calls("csv"):
                self._load_data(expression, node)
        return expression

    def _load_data(self, expression: Expression, call: Node) -> None:
        file = call.args[0].value
        if call.args[0].op != "const" or not isinstance(file, str):
            raise expression.error("csv() needs a file's name in quotes", 'write csv("data.csv")', call)
        if file not in self.data:
            try:
                content = self._read_data(file)
            except HwgenError as error:
                raise expression.error(f'"{file}" {error.cause}', error.mend, call.args[0]) from None
            self.data[file] = read_frame(file, content)
