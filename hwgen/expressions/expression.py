"""An expression that is checked, knows where it was written, and can be evaluated."""

import math
from collections.abc import Collection
from contextvars import Context
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

import hwgen.expressions.library  # noqa: F401  (fills the table of functions)
from hwgen.errors import HwgenError, UndefinedError, Where, suggest
from hwgen.expressions.compiler import Environment, Run, check_calls, compile_node, with_constants
from hwgen.expressions.function import Group, in_group
from hwgen.expressions.syntax import Locate, Node, in_text, parse
from hwgen.expressions.values import Value

_STRICT = Context()
"""In it, NumPy raises where it would warn. To enter a copy of it takes a tenth of the time of `np.errstate`."""
_STRICT.run(np.seterr, divide="raise", invalid="raise", over="raise", under="ignore")


@dataclass(frozen=True, eq=False)
class Expression:
    source: str
    node: Node
    locate: Locate
    owner: str = ""
    """What a message calls the thing that this belongs to: 'part "slope"'."""

    @classmethod
    def parse(cls, source: str, locate: Locate | None = None, owner: str = "", *, format_1: bool = False) -> Expression:
        locate = locate or in_text(source)
        try:
            return cls(source, check_calls(parse(source, locate, format_1=format_1), locate), locate, owner)
        except HwgenError as error:
            raise HwgenError(f"{owner}: {error.cause}" if owner else error.cause, error.mend, error.where) from None

    def with_node(self, node: Node) -> Expression:
        return self if node == self.node else replace(self, node=node)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(node.value for node in self.node.walk() if node.op == "name"))

    @cached_property
    def meaning(self) -> str:
        """A text that is the same for all expressions that mean the same."""
        return self.node.canonical()

    @cached_property
    def run(self) -> Run:
        return compile_node(self.node)

    @property
    def where(self) -> Where:
        return self.locate(0, len(self.source.strip().split("\n")[0]))

    def call_of(self, *groups: Group) -> Node | None:
        """The first call of a function of one of these groups."""
        return next((node for node in self.node.walk() if in_group(node, *groups)), None)

    def error(
        self, cause: str, mend: str = "", node: Node | None = None, kind: type[HwgenError] = HwgenError
    ) -> HwgenError:
        where = self.locate(node.start, node.width) if node else self.where
        return kind(f"{self.owner}: {cause}" if self.owner else cause, mend, where)

    def resolved(self, known: Collection[str]) -> Expression:
        """This expression with constants such as `pi` filled in. Every other name must be a `known` one."""
        resolved = self.with_node(with_constants(self.node, known))
        resolved.require_names(known)
        return resolved

    def require_names(self, known: Collection[str]) -> None:
        for node in self.node.walk():
            if node.op == "name" and node.value not in known:
                raise self.error(f'no value named "{node.value}"', suggest(node.value, known), node)

    def __call__(self, env: Environment) -> Value:
        try:
            value = _STRICT.copy().run(self.run, env)
        except HwgenError as error:
            if error.where:
                raise
            raise self.error(error.cause, error.mend, kind=type(error)) from None
        except ArithmeticError, ValueError:
            value = math.nan
        except (TypeError, IndexError) as error:
            raise self.error(f"these values don't fit together ({error})", "check their kinds and lengths") from None
        if type(value) is float and not math.isfinite(value):
            cause = "this has no finite value"
            mend = "look for a division by 0, a root or log of a negative number, or a missing value in the data"
            raise self.error(cause, mend, kind=UndefinedError)
        return value
