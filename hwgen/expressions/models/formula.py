"""R's model formulas: `y ~ a * b + log(c) - 1` to a response and terms, named and ordered as R does."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from hwgen.errors import HwgenError, Where
from hwgen.expressions.compiler import Environment, Run, check_calls, compile_node, with_constants
from hwgen.expressions.function import FUNCTIONS, Trait, has_trait
from hwgen.expressions.syntax import MOST_CHARACTERS, MOST_DEPTH, Node, in_text, parse
from hwgen.expressions.values import Factor, Value

# Far more than a course needs. It stops a column of ids from becoming thousands of categories.
MOST_TERMS = 500

_NAME = r"`[^`]+`|(?:[^\W\d]|\.[^\W\d])[\w.]*"
_TOKEN = re.compile(rf"\s*({_NAME}|\d+|\S)")
_INNER = re.compile(rf"""("[^"]*"|'[^']*'|[\d.]+(?:[eE][-+]?\d+)?)|({_NAME})""")
_SPACED = re.compile(r"""("[^"]*"|'[^']*'|`[^`]*`|\d[eE][-+]\d)|(?<=[\w)`\]"'])([-+*]|[<>=!]=?)|(,)""")

Term = frozenset[str]
_ONE: Term = frozenset()
"""The term `1`: the intercept, a product of no variables."""
_ZERO: Term = frozenset({""})
"""The term `0`. Among a formula's terms it says that there is no intercept."""


@dataclass(frozen=True, eq=False)
class Variable:
    """A column, or an expression of columns."""

    name: str
    node: Node

    @cached_property
    def _compiled(self) -> Run:
        return compile_node(self.node)

    def run(self, columns: Environment) -> Value:
        try:
            value = self._compiled(columns)
        except TypeError, ValueError, IndexError:
            value = None
        if not isinstance(value, float | bool | str | np.ndarray | Factor):
            raise HwgenError(f'"{self.name}" is not a column', "make each term from the data's columns")
        return value

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(node.value for node in self.node.walk() if node.op == "name"))


@dataclass(frozen=True, eq=False)
class Formula:
    source: str
    response: Variable
    terms: tuple[tuple[Variable, ...], ...]
    intercept: bool

    @cached_property
    def predictors(self) -> tuple[Variable, ...]:
        return tuple(dict.fromkeys(variable for term in self.terms for variable in term))

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """The columns that the predictors use."""
        return tuple(dict.fromkeys(column for variable in self.predictors for column in variable.columns))

    @cached_property
    def category_columns(self) -> frozenset[str]:
        """The columns that are used only as categories, as in `factor(rooms)`."""
        nodes = [node for variable in (self.response, *self.predictors) for node in variable.node.walk()]
        inside = [arg for node in nodes if has_trait(node, Trait.TAKES_CATEGORIES) for arg in node.args]
        return frozenset(n.value for n in inside if n.op == "name" and inside.count(n) == nodes.count(n))


@lru_cache(maxsize=256)
def parse_formula(source: str, columns: tuple[str, ...]) -> Formula:
    """Read a formula, in which `.` stands for `columns`. Errors carry no place, so that a problem can give one."""
    try:
        return _Reader(source, columns).formula()
    except HwgenError as error:
        raise HwgenError(f'formula "{source[:200]}": {error.cause}', error.mend) from None


def _deparse(text: str) -> str:
    """R's spacing of an expression in a term's name."""
    squeezed = re.sub(r"""("[^"]*"|'[^']*'|`[^`]*`)|\s+""", lambda m: m[1] or "", text).replace("**", "^")
    return _SPACED.sub(lambda m: m[1] or (f" {m[2]} " if m[2] else ", "), squeezed)


class _Reader:
    def __init__(self, source: str, columns: tuple[str, ...]) -> None:
        self.source, self.columns = source, columns
        self.at = 0
        self.variables: dict[str, Variable] = {}

    def formula(self) -> Formula:
        if len(self.source) > MOST_CHARACTERS:
            raise HwgenError(f"it has over {MOST_CHARACTERS:,} characters", "use . for all the other columns")
        left, tilde, _ = self.source.partition("~")
        if not tilde or not left.strip():
            raise HwgenError("it needs a response and a ~", 'write it as "y ~ x"')
        self.response = self.variables[self._variable(left.strip())]
        self.at = len(left) + 1
        found = self._sum(0)
        if rest := self.source[self.at :].strip():
            raise HwgenError(
                f'can\'t read "{rest[:40]}"', "join terms with +, and put a name with spaces in `backticks`"
            )
        terms = sorted((t for t in found if t not in (_ONE, _ZERO, {self.response.name})), key=len)
        if not terms and _ZERO in found:
            raise HwgenError("it has nothing to estimate", "add a predictor")
        ordered = tuple(tuple(v for name, v in self.variables.items() if name in term) for term in terms)
        return Formula(self.source, self.response, ordered, _ZERO not in found)

    def _take(self, *wanted: str) -> str:
        token = _TOKEN.match(self.source, self.at)
        if not token or (wanted and token[1] not in wanted):
            return ""
        self.at = token.end()
        return token[1]

    def _sum(self, depth: int) -> list[Term]:
        terms: list[Term] = []
        sign = self._take("+", "-") or "+"
        while sign:
            for term in self._product(depth):
                if term in (_ONE, _ZERO):
                    terms = [t for t in terms if t != _ZERO]
                    if (sign, term) in (("+", _ZERO), ("-", _ONE)):
                        terms.append(_ZERO)
                elif sign == "-":
                    terms = [t for t in terms if t != term]
                else:
                    terms.append(term)
            sign = self._take("+", "-")
        return self._distinct(terms)

    def _product(self, depth: int) -> list[Term]:
        terms = self._interaction(depth)
        while sign := self._take("*", "/"):
            right = self._interaction(depth)
            if sign == "*":
                terms = self._distinct([*terms, *right, *self._cross(terms, right)])
            else:
                terms = self._distinct([*terms, *self._cross([_ONE.union(*terms)], right)])
        return terms

    def _interaction(self, depth: int) -> list[Term]:
        terms = self._power(depth)
        while self._take(":"):
            terms = self._cross(terms, self._power(depth))
        return terms

    def _power(self, depth: int) -> list[Term]:
        terms = base = self._atom(depth)
        if self._take("^"):
            order = self._take()
            if len(base) == 1 or not re.fullmatch("[1-9]", order):
                raise HwgenError("in a formula, ^ crosses terms, as in (a + b)^2", "for a power write I(x^2)")
            for _ in range(int(order) - 1):
                terms = self._distinct([*terms, *self._cross(terms, base)])
        return terms

    def _atom(self, depth: int) -> list[Term]:
        start, token = self.at, self._take()
        if token == "(" and depth < MOST_DEPTH:
            terms = self._sum(depth + 1)
            if not self._take(")"):
                raise HwgenError("a bracket is not closed", "add )")
            return terms
        if token in ("0", "1"):
            return [_ONE if token == "1" else _ZERO]
        if token == ".":
            others = [c for c in self.columns if c not in self.response.columns]
            return self._distinct([frozenset({self._variable(f"`{c}`")}) for c in others])
        if not re.fullmatch(_NAME, token):
            raise HwgenError(f'expected a term, but found "{token or "the end"}"', "put arithmetic inside I( )")
        open_brackets = 1 if self._take("(") else 0
        while open_brackets and (token := self._take()):
            if token == "(":
                open_brackets += 1
            elif token == ")":
                open_brackets -= 1
        return [frozenset({self._variable(self.source[start : self.at].strip())})]

    def _cross(self, left: list[Term], right: list[Term]) -> list[Term]:
        if _ZERO in left or _ZERO in right:
            raise HwgenError("0 or -1 can't be part of an interaction", "put it at the end")
        return self._distinct([a | b for a in left for b in right])

    @staticmethod
    def _distinct(terms: list[Term]) -> list[Term]:
        terms = list(dict.fromkeys(terms))
        if len(terms) > MOST_TERMS:
            raise HwgenError(f"it has over {MOST_TERMS} terms", "leave some out")
        return terms

    def _variable(self, text: str) -> str:
        # In a formula a dot is part of a name, as in Sepal.Length.
        quoted = _INNER.sub(lambda m: f"`{m[2]}`" if m[2] and "." in m[2] and m[2][0] != "`" else m[0], text)
        node = check_calls(parse(quoted, in_text(quoted)), lambda *span: Where("formula"))
        node = with_constants(node, self.columns)
        for part in node.walk():
            if part.op == "call" and (FUNCTIONS[part.value].context or FUNCTIONS[part.value].group == "Models"):
                raise HwgenError(f"{part.value}() can't be used in a formula", "make it a column first")
        name = _deparse(text)
        if node.op == "name":
            name = node.value if re.fullmatch(_NAME, node.value) else f"`{node.value}`"
        self.variables.setdefault(name, Variable(name, node))
        return name
