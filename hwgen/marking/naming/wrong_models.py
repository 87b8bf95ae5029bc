"""The models that a student may fit in the place of the right one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from hwgen.expressions.function import function
from hwgen.expressions.library.models import as_model
from hwgen.expressions.models.model import Model
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Value, Vector
from hwgen.marking.by_hand.pilots import Pilots
from hwgen.marking.naming.changes import Change, Likelihood
from hwgen.stats.regression import Regression, regress

_MOST_PREDICTORS = 12
"""Each wrong model costs a fit, and a homework model has far fewer predictors than this."""


def wrong_models(node: Node, right: Node, pilots: Pilots) -> Iterator[Change]:
    """List the wrong models for the call of a fit, each made from the `right` one.

    The messages name columns, which the student has in their file.
    """
    is_fit = node.op == "call" and pilots.always(node, lambda fit: type(fit) is Model and fit.weights is None)
    if not is_fit or (model := pilots.results(node)[0]).regression.design is None:
        return

    def change(name: str, say: str, refit: str, *args: object) -> Change:
        new = Node("call", refit, (right, *(Node("const", arg) for arg in args)))
        return Change(name, Likelihood.COMMON, node, new, say.replace("{", "{{").replace("}", "}}"))

    predictors = [variable.name for variable in model.design.formula.predictors][:_MOST_PREDICTORS]
    if len(model.regression.terms) == 2:
        yield change("x and y swapped", "You swapped x and y. Regress the response on x.", "_refit_swapped", 1.0)
    for column, term in enumerate(model.regression.terms if len(predictors) > 1 else ()):
        if term in predictors:
            say = f"You swapped the response and `{term}`. Check which variable is to be predicted."
            yield change("x and y swapped", say, "_refit_swapped", float(column))
    for name in predictors if len(predictors) > 1 else ():
        yield change("predictor left out", f"You left `{name}` out of the model.", "_refit_without", (name,))
        if len(predictors) > 2:
            say = f"You fitted the model with only `{name}`. Fit all the predictors together."
            yield change("one predictor only", say, "_refit_without", tuple(n for n in predictors if n != name))
    if any(len(term) > 1 for term in model.design.formula.terms):
        yield change("interaction left out", "You left the interaction out of the model.", "_refit_additive")
    yield change("fit without intercept", "You fitted the model without an intercept.", "_refit_through_origin")
    yield change("first row left out", "You left out the first row of the data.", "_refit_from_second_row")
    for side, formula in (
        ("response", model.design.formula.response),
        ("predictor", model.design.formula.predictors[0]),
    ):
        if formula.node.calls("log") and (side == "response" or len(model.regression.terms) == 2):
            say = "You used the base-10 logarithm. This one is natural (ln)."
            yield change("base 10", say, "_refit_rescaled", side, "base 10")
            yield change(
                "log left out", f"You did not take the logarithm of the {side}.", "_refit_rescaled", side, "raw"
            )


def miscounts(node: Node, pilots: Pilots) -> Iterator[Change]:
    """Make a number of coefficients too small by 1, as it is for a student who leaves out a term or the intercept."""
    is_fixed_count = (node.op == "const" or node.calls("len")) and pilots.is_count(node) and not pilots.varies(node)
    if is_fixed_count and 2 <= (count := pilots.results(node)[0]) <= _MOST_PREDICTORS:
        say = "A count is too small by 1. Check the number of coefficients, with the intercept, and of predictors."
        yield Change("coefficients miscounted", Likelihood.RARE, node, Node("const", count - 1), say)


@dataclass(frozen=True, eq=False)
class _SmallerRegression(Regression):
    """A fit that lists the terms left out of it with coefficients of 0, so that later formulas still find them."""

    left_out: int = 0

    @property
    def df(self) -> int:
        return super().df + self.left_out

    @property
    def model_df(self) -> int:
        return super().model_df - self.left_out


def _keeping(model: Model, kept: list[bool]) -> Model:
    full, columns = model.regression, np.eye(len(kept))[kept]
    fit = regress(full.rows[:, kept], model.response, [term for term, k in zip(full.terms, kept, strict=True) if k])
    solution = replace(
        fit.solution,
        coefficients=fit.coefficients @ columns,
        triangle=fit.solution.triangle @ columns,
        inverse=columns.T @ fit.solution.inverse,
    )
    smaller = _SmallerRegression(full.terms, solution, fit.n, fit.rss, full.rows, left_out=kept.count(False))
    return replace(model, regression=smaller)


def _refitted(model: Model, rows: Vector, response: Vector) -> Model:
    return replace(model, regression=regress(rows, response, model.regression.terms), response=response)


def refit(run: Callable[..., Model]) -> Callable[..., Model]:
    """Register a wrong model. It is kept for a while, as each wrong answer to the problem tries it."""
    return function("Models", run.__name__)(lru_cache(maxsize=3 * _MOST_PREDICTORS)(run))


@refit
def _refit_without(model: Value, predictors: Value) -> Model:
    columns = as_model(model).design.columns
    return _keeping(model, [all(name not in predictors for name, _ in column.factors) for column in columns])


@refit
def _refit_additive(model: Value) -> Model:
    return _keeping(model, [len(column.factors) < 2 for column in as_model(model).design.columns])


@refit
def _refit_through_origin(model: Value) -> Model:
    return _keeping(model, [bool(column.factors) for column in as_model(model).design.columns])


@refit
def _refit_swapped(model: Value, column: Value) -> Model:
    rows = np.array(as_model(model).regression.rows)
    rows[:, int(column)] = model.response
    return _refitted(model, rows, model.regression.rows[:, int(column)])


@refit
def _refit_from_second_row(model: Value) -> Model:
    return _refitted(model, as_model(model).regression.rows[1:], model.response[1:])


@refit
def _refit_rescaled(model: Value, side: Value, scale: Value) -> Model:
    """The fit with a logged response or predictor put in base 10, or not logged at all."""
    rows, response = np.array(as_model(model).regression.rows), np.array(model.response)
    logs = response if side == "response" else rows[:, 1]
    logs[:] = np.exp(logs) if scale == "raw" else logs / np.log(10)
    return _refitted(model, rows, response)
