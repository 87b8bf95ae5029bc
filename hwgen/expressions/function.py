"""The table of functions that an expression may call. All that hwgen knows of a function is in its registration."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Flag, auto
from functools import cached_property
from typing import Literal

from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Value

Group = Literal["Draws", "Maths", "Summaries", "Data", "Models", "Distributions", "In text", "Plots"]
Calculation = Callable[..., Value]
Maker = Callable[[Calculation], Calculation]


class Trait(Flag):
    """What other stages need to know about a function's result."""

    NONE = 0
    KEEPS_PRECISION = auto()
    """It is printed with the precision of the first argument, as `sort(x)` and `coef(model)` are."""
    KEEPS_ROUNDING = auto()
    """It counts as rounded data if the first argument does."""
    ROUNDS_TO_DECIMALS = auto()
    ROUNDS_TO_FIGURES = auto()
    REDUCES = auto()
    """Given one vector, it gives one number, as every function of the group Summaries does."""
    ONLY_LABELS = auto()
    """It puts names on numbers and computes nothing."""
    P_VALUE = auto()
    CRITICAL_VALUE = auto()
    """It is often the same for a whole class, and worth asking for all the same."""
    DATA_TABLE = auto()
    """It is a table of data, which students take as it stands."""
    NAMES_COLUMNS = auto()
    """Its named arguments become columns, after those of a table that is given first."""
    TAKES_CATEGORIES = auto()
    """Its arguments are categories, so a data column such as 1, 2, 3+ is no fault."""
    FITTED_TO_DATA = auto()
    """It depends on all of its first argument. A model passes the data that it fitted as `fitted_to`."""
    PRINTS_NUMBERS = auto()
    """It is a plot that writes the numbers it is given, so they count as printed."""
    PRINTS_SUMMARY = auto()
    """It prints its first argument, a model, in the digits of R's summary."""
    BLOCK = auto()
    """In a text it stands in a paragraph of its own, as every plot does."""


@dataclass(frozen=True)
class Function:
    name: str
    group: Group
    run: Callable[..., Value]
    context: str = ""
    """The entry of the environment that is passed first: "@random", "@files"."""
    forms: tuple[str, ...] = ()
    """Hidden functions with the same arguments that give what a student would read from a printed table. The accepted
    range spans them."""
    rivals: tuple[str, ...] = ()
    """Hidden functions with the same arguments that follow other textbooks' definitions. Each gives a separate
    accepted value. Where a definition does not apply, it gives what the function itself does."""
    traits: Trait = Trait.NONE
    elsewhere: tuple[str, ...] = ()
    """What R, SciPy, NumPy and Excel call it, in lower case. An author who writes one is pointed to this function."""

    @cached_property
    def signature(self) -> inspect.Signature:
        """The parameters that an author gives."""
        parameters = list(inspect.signature(self.run).parameters.values())
        if self.context:
            del parameters[0]
        return inspect.Signature([p.replace(annotation=p.empty) for p in parameters])

    @property
    def public(self) -> bool:
        return not self.name.startswith("_")

    @property
    def description(self) -> str:
        """Its docstring on one line. A form's or a rival's is a sentence that feedback can show to a student."""
        return " ".join((self.run.__doc__ or "").split())


FUNCTIONS: dict[str, Function] = {}


def function[F: Callable[..., Value]](
    group: Group,
    name: str = "",
    *,
    context: str = "",
    forms: tuple[str, ...] = (),
    rivals: tuple[str, ...] = (),
    traits: Trait = Trait.NONE,
    elsewhere: str = "",
) -> Callable[[F], F]:
    """Put a function in the table. Its docstring is its line in the reference. Spaces separate `elsewhere`'s names."""

    def register(run: F) -> F:
        own_name = name or run.__name__.rstrip("_")
        FUNCTIONS[own_name] = Function(own_name, group, run, context, forms, rivals, traits, tuple(elsewhere.split()))
        return run

    return register


def has_trait(node: Node, traits: Trait) -> bool:
    """Whether the node calls a function that has one of these traits."""
    return node.op == "call" and bool(FUNCTIONS[node.value].traits & traits)


def in_group(node: Node, *groups: Group) -> bool:
    """Whether the node calls a function of one of these groups."""
    return node.op == "call" and FUNCTIONS[node.value].group in groups


def family(
    group: Group,
    exact: Calculation,
    *,
    forms: Sequence[Calculation] = (),
    rivals: Sequence[Calculation] = (),
    traits: Trait = Trait.NONE,
    elsewhere: str = "",
) -> Callable[[Maker], Calculation]:
    """Register a function together with its forms and rivals, which differ from it in one inner calculation.

    The decorated function takes that calculation and makes the function. A form or a rival is described by the
    docstring of its calculation.
    """

    def register(make: Maker) -> Calculation:
        def hidden(calculation: Calculation) -> str:
            run = make(calculation)
            run.__doc__ = calculation.__doc__
            name = f"_{run.__name__}_{calculation.__name__.lstrip('_')}"
            function(group, name)(run)
            return name

        form_names, rival_names = tuple(map(hidden, forms)), tuple(map(hidden, rivals))
        return function(group, forms=form_names, rivals=rival_names, traits=traits, elsewhere=elsewhere)(make(exact))

    return register
