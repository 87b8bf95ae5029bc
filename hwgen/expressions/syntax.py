"""Text to a tree. Python's parser does the work; only the constructs listed here get through, and none is run."""

import ast
import re
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import is_
from typing import Any

from hwgen.errors import HwgenError, Where

# Far beyond any formula written by hand, and within what Python's parser and stack can take.
MOST_CHARACTERS = 10_000
MOST_DEPTH = 60

Locate = Callable[[int, int], Where]
"""Gives the place in a file of a span (start, width) of some text."""


@dataclass(frozen=True)
class Node:
    """Two nodes are equal when they mean the same, wherever they were written."""

    op: str
    """const, name, call, list, index, slice, cell, span, if, and, or, not, neg, compare, or an arithmetic sign."""
    value: Any = None
    args: tuple[Node, ...] = ()
    keywords: tuple[str, ...] = ()
    """Of a call: the names of its last arguments."""
    start: int = field(default=0, compare=False)
    width: int = field(default=0, compare=False)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.op, self.value, self.args, self.keywords))

    def walk(self) -> Iterator[Node]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    def rewrite(self, rule: Callable[[Node], Node | None]) -> Node:
        """This tree with each outermost node that `rule` has a replacement for replaced."""
        if new := rule(self):
            return new
        args = tuple([arg.rewrite(rule) for arg in self.args])
        return self if all(map(is_, args, self.args, strict=True)) else replace(self, args=args)

    def calls(self, *functions: str) -> bool:
        return self.op == "call" and self.value in functions

    def canonical(self) -> str:
        return f"{self.op}:{self.value!r}{list(self.keywords)}({','.join(arg.canonical() for arg in self.args)})"


_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "^",
          ast.MatMult: "@", ast.BitAnd: "and", ast.BitOr: "or", ast.And: "and", ast.Or: "or"}  # fmt: skip
_COMPARISONS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=", ast.In: "in",
                ast.NotIn: "not in"}  # fmt: skip
CONSTANTS = {"true": True, "false": False, "True": True, "False": False}
OWN_WORDS = {"if", "else", "and", "or", "not", "in"}
_TOKEN = re.compile(
    r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|`([^`]+)`|([\d.]+(?:[eE][-+]?\d+)?)|(\w+)|(&&|\|\||!=|.)""", re.S
)
_RESPELT = {"^": "**", "\n": " ", "\t": " ", "−": "-", "×": "*", "\xa0": " ", "#": "?"}
# Spelt as words, &, | and ! bind less tightly than a comparison, as they do in R.
_LOGIC = {"&": " and ", "&&": " and ", "|": " or ", "||": " or ", "!": " not "}


def in_text(text: str, file: str = "expression") -> Locate:
    return lambda start, width: Where(file, 0, text.replace("\n", " "), start, width)


def parse(text: str, locate: Locate, *, format_1: bool = False) -> Node:
    """The tree of an expression.

    `format_1` reads it as it was meant in a record of format 1: there `&` and `|` bind more tightly than a
    comparison, and `M[i, j]` is two rows.
    """
    if len(text) > MOST_CHARACTERS:
        raise HwgenError(f"an expression has over {MOST_CHARACTERS:,} characters", "put data in a CSV", locate(0, 1))
    return _Parser(text, locate, format_1).tree()


class _Parser:
    def __init__(self, text: str, locate: Locate, format_1: bool) -> None:
        self.text, self.locate, self.format_1 = text, locate, format_1
        respelt = _RESPELT if format_1 else _RESPELT | _LOGIC
        self.words: dict[str, Node] = {}
        self.origins = [0]
        """For each character of the text that Python reads, its place in the author's text."""
        # Strings and names stand aside for ASCII stand-ins: then `yield` can name a column, and a backslash in a
        # string stays the backslash that LaTeX needs.
        pieces, open_brackets = ["("], 0
        for token in _TOKEN.finditer(text):
            string, quoted, number, word, sign = token.groups()
            piece = number or respelt.get(sign, sign)
            if word in OWN_WORDS:
                piece = word
            elif string or quoted or word:
                piece = f"w{len(self.words)}"
                self.words[piece] = self._word(string, quoted, word)
                piece = f" {piece} "
            elif not piece.isascii() or piece in "\0\\\r\f":
                raise self._error(f'"{sign}" has no meaning in an expression', "remove it", token.start(), 1)
            if piece == "(":
                open_brackets += 1
            elif piece == ")":
                open_brackets -= 1
            if open_brackets < 0:
                raise self._error("can't read this expression", "this bracket closes nothing", token.start(), 1)
            pieces.append(piece)
            self.origins += [token.start()] * len(piece)
            if len(piece) > 1:
                self.origins[-1] = token.end()  # So that an underline reaches the end of a respelt word.
        self.python = "".join(pieces) + ")"
        self.origins += [len(text)] * 3

    @staticmethod
    def _word(string: str | None, quoted: str | None, word: str | None) -> Node:
        if string:
            return Node("const", re.sub(r"""\\(["'])""", r"\1", string[1:-1]))
        return Node("const", CONSTANTS[word]) if word in CONSTANTS else Node("name", quoted or word)

    def _error(self, cause: str, mend: str, start: int, width: int) -> HwgenError:
        return HwgenError(cause, mend, self.locate(start, width))

    def tree(self) -> Node:
        if not self.text.strip():
            raise self._error("the expression is empty", "write a formula or a number", 0, 0)
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                body = ast.parse(self.python, mode="eval").body
        except SyntaxError as error:
            start = self.origins[min(max((error.offset or 1) - 1, 0), len(self.origins) - 1)]
            mend = "check the brackets and commas; write * to multiply, == to compare, and text in quotes"
            raise self._error("can't read this expression", mend, min(start, len(self.text) - 1), 1) from None
        except RecursionError, MemoryError, ValueError:
            raise self._error("the expression is nested too deeply", "split it into values", 0, 1) from None
        return self._convert(body, 0)

    def _convert(self, tree: ast.expr, depth: int) -> Node:
        start = self.origins[tree.col_offset]
        end = tree.end_col_offset or 0
        width = max(1, max(self.origins[end - 1] + 1, self.origins[end]) - start)
        if depth > MOST_DEPTH:
            raise self._error(f"the expression is nested over {MOST_DEPTH} deep", "split it into values", start, width)
        node = self._shape(tree, lambda *trees: tuple(self._convert(t, depth + 1) for t in trees))
        if node is None:
            mend = "use numbers, names, arithmetic, comparisons, indexing and the listed functions"
            raise self._error("this is not part of the expression language", mend, start, width)
        if node.op == "call":
            width = len(node.value)
        return replace(node, start=start, width=width)

    def _name(self, stand_in: str | None) -> str | None:
        node = self.words.get(stand_in or "")
        return str(node.value) if node and node.op == "name" and not node.value.startswith("__") else None

    def _dotted_name(self, tree: ast.expr) -> str | None:
        """The name of a called function. No name here has a dot, but one of R's or Excel's earns a suggestion."""
        words = []
        while isinstance(tree, ast.Attribute):
            words.append(self._name(tree.attr))
            tree = tree.value
        words.append(self._name(tree.id) if isinstance(tree, ast.Name) else None)
        return ".".join(map(str, reversed(words))) if all(words) else None

    def _shape(self, tree: ast.expr, convert: Callable[..., tuple[Node, ...]]) -> Node | None:
        match tree:
            case ast.Constant(value=int(number) | float(number)) if abs(number) < 1e308:
                return Node("const", float(number))
            case ast.Name(id=stand_in):
                return self.words.get(stand_in)
            case ast.BinOp(left=left, op=ast.BitAnd() | ast.BitOr() as bitwise, right=right):
                return _joined(_SIGNS[type(bitwise)], convert(left, right))
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _SIGNS:
                return Node(_SIGNS[type(op)], args=convert(left, right))
            case ast.BoolOp(op=joint, values=values):
                return _joined(_SIGNS[type(joint)], convert(*values))
            case ast.UnaryOp(op=ast.UAdd(), operand=operand):
                return convert(operand)[0]
            case ast.UnaryOp(op=ast.USub() | ast.Not() as sign, operand=operand):
                return Node("not" if isinstance(sign, ast.Not) else "neg", args=convert(operand))
            case ast.Compare(left=left, ops=ops, comparators=rest) if all(type(o) in _COMPARISONS for o in ops):
                return Node("compare", tuple(_COMPARISONS[type(o)] for o in ops), convert(left, *rest))
            case ast.IfExp(test=test, body=body, orelse=otherwise):
                return Node("if", args=convert(test, body, otherwise))
            case ast.List(elts=items) | ast.Tuple(elts=items) if not any(isinstance(i, ast.Slice) for i in items):
                return Node("list", args=convert(*items))
            case ast.Attribute(value=whole, attr=stand_in) if self._name(stand_in):
                return Node("index", args=(*convert(whole), Node("const", self._name(stand_in))))
            case ast.Subscript(value=whole, slice=ast.Slice(lower=lower, upper=upper, step=None)):
                ends = (lower is not None, upper is not None)
                return Node("slice", ends, convert(whole, *filter(None, (lower, upper))))
            case ast.Subscript(value=whole, slice=ast.Tuple(elts=[row, column])) if not self.format_1:
                return Node("cell", args=convert(whole, row, column))
            case ast.Slice(lower=lower, upper=upper, step=None):
                return Node("span", (lower is not None, upper is not None), convert(*filter(None, (lower, upper))))
            case ast.Subscript(value=whole, slice=position):
                return Node("index", args=convert(whole, position))
            case ast.Call(func=called, args=args, keywords=named) if self._dotted_name(called):
                names = [self.words[k.arg].value if k.arg in self.words else None for k in named]
                if all(isinstance(name, str) for name in names):
                    given = convert(*args, *(k.value for k in named))
                    return Node("call", self._dotted_name(called), given, tuple(map(str, names)))
        return None


def _joined(word: str, operands: tuple[Node, ...]) -> Node:
    """One `and` or `or` of the operands, so that `a & b & c` is the same tree however it was read or bracketed."""
    return Node(word, args=tuple(part for node in operands for part in (node.args if node.op == word else (node,))))


def is_name(text: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d]\w*", text)) and text not in OWN_WORDS and text not in CONSTANTS
