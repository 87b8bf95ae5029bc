"""The table of functions that an expression may call."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from hwgen.expressions.values import Value

Group = Literal["Draws", "Maths", "Summaries", "Data", "Models", "Distributions", "In text", "Plots"]
F = TypeVar("F", bound=Callable[..., Value])


@dataclass(frozen=True)
class Function:
    name: str
    group: Group
    run: Callable[..., Value]
    context: str = ""
    """The entry of the environment that is passed first: "@random", "@files"."""
    forms: tuple[str, ...] = ()
    """Functions with the same arguments that give what a student would read from a printed table."""

    @cached_property
    def signature(self) -> inspect.Signature:
        """As an author calls it."""
        parameters = list(inspect.signature(self.run).parameters.values())[bool(self.context) :]
        return inspect.Signature([p.replace(annotation=p.empty) for p in parameters])

    @property
    def public(self) -> bool:
        return not self.name.startswith("_")


FUNCTIONS: dict[str, Function] = {}


def function(group: Group, name: str = "", *, context: str = "", forms: tuple[str, ...] = ()) -> Callable[[F], F]:
    """Put a function in the table. Its docstring is its line in the reference."""

    def register(run: F) -> F:
        entry = Function(name or run.__name__.rstrip("_"), group, run, context, forms)
        FUNCTIONS[entry.name] = entry
        return run

    return register
