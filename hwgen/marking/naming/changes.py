"""The small changes that turn one piece of a right formula into a wrong one, each with what the student is told."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from hwgen.expressions.function import Trait, has_trait
from hwgen.expressions.mistake_rules.hand_formulas import UNPAIRED
from hwgen.expressions.mistake_rules.probability import OFF_BY_ONE
from hwgen.expressions.mistake_rules.rule import filled, matched
from hwgen.expressions.syntax import Node
from hwgen.marking.by_hand.pilots import Pilots


class Likelihood(IntEnum):
    """Where several mistakes give the same answer, the first of these is named."""

    KNOWN = 0
    """The author's, or a well-known mistake with a function."""
    KNOWN_BY_SHAPE = 1
    GENERAL = 2
    """One that can befall any number, such as a lost sign."""
    COMMON = 3
    UNCOMMON = 4
    RARE = 5


@dataclass(frozen=True)
class Change:
    name: str
    likelihood: Likelihood
    old: Node
    new: Node
    say: str
    about: tuple[Node, ...] = ()
    """The pieces whose descriptions fill the {} of `say`."""


_COMMON, _UNCOMMON = Likelihood.COMMON, Likelihood.UNCOMMON
_LEVELS = (0.8, 0.9, 0.95, 0.98, 0.99)
_PERCENTS = (100, 200)
"""Divisors that turn a percent into a share, or half a share. They count nothing."""
_BRACKETS = "You left out the parentheses (brackets) around {}. Work out what is inside them first."
_IN_ORDER = "You worked from left to right. In the order of operations, multiply and divide before you add or subtract."
_LEFT_OUT = "You left out a term: {}."
_NO_FACTOR = "You left out a factor: multiply by {}."
_NOT_SQUARED = "You did not square {}."
_BY_OBSERVED = "You divided by the root of the observed count instead of the expected count."
_COUNT_LAWS = ("binomial_cdf", "binomial_at_least", "poisson_cdf", "poisson_at_least", "geometric_cdf")
_UNPAIRED = "mean(a - b) + (a - b - mean(a - b)) * sqrt((var(a) + var(b)) / var(a - b))"
"""The differences, spread out as far as if the two samples were independent."""

# Each has a name, the right shape, the wrong one, the sentence, and the names in the shape that the sentence is about.
_BY_SHAPE = {
    _COMMON: (
        ("no square root", "sqrt(a)", "a", "You left out the square root of {}.", "a"),
        ("not squared", "a^2", "a", _NOT_SQUARED, "a"),
        ("not squared", "a^2", "abs(a)", _NOT_SQUARED, "a"),
        ("power left out", "a^b", "a", "You left out an exponent: raise to the power of {}.", "b"),
        ("log left out", "log(a)", "a", "You left out the logarithm of {}.", "a"),
        ("log left out", "log10(a)", "a", "You left out the logarithm of {}.", "a"),
        ("still on the log scale", "exp(a)", "a", "You left out the exponential, so this is still a logarithm.", ""),
        ("still on the log scale", "10^a", "a", "You did not undo the logarithm: raise 10 to that power.", ""),
        ("natural log", "log10(a)", "log(a)", "You used the natural logarithm. This one has base 10.", ""),
        ("subtracted backward", "a - b", "b - a", "You subtracted in the wrong order, which changes the sign.", ""),
        ("upside down", "a / b", "b / a", "A fraction is upside down: divide by {}.", "b"),
        ("not divided", "a / b", "a", "You left out a division: divide by {}.", "b"),
        ("term left out", "a + b", "a", _LEFT_OUT, "b"),
        ("term left out", "a + b", "b", _LEFT_OUT, "a"),
        ("term left out", "a - b", "a", "You left out a term: subtract {}.", "b"),
        ("term left out", "a - b", "b", "You left out a step: subtract this from {}.", "a"),
        ("factor left out", "a * b", "a", _NO_FACTOR, "b"),
        ("factor left out", "a * b", "b", _NO_FACTOR, "a"),
        ("not scaled", "a * b / c", "a", "You used {} as it is. Multiply it by {}, and divide by {}.", "abc"),
        ("divided by observed", "(o - e) / sqrt(e)", "(o - e) / sqrt(o)", _BY_OBSERVED, ""),
        ("no factorial", "factorial(a)", "a", "You left out the factorial of {}.", "a"),
        ("added for subtracted", "a - b", "a + b", "You added {}, but it must be subtracted.", "b"),
        ("subtracted for added", "a + b", "a - b", "You subtracted {}, but it must be added.", "b"),
        *(
            ("brackets dropped", right.replace("±", sign), wrong.replace("±", sign), _BRACKETS.format(what), "")
            for sign, what in (("+", "a sum"), ("-", "a difference"))
            for right, wrong in (
                ("(a ± b) / c", "a ± b / c"),
                ("a / (b ± c)", "a / b ± c"),
                ("(a ± b) * c", "a ± b * c"),
                ("a * (b ± c)", "a * b ± c"),
                ("a - (b ± c)", "a - b ± c"),
                ("(a ± b)^c", "a ± b^c"),
            )
        ),
        ("brackets dropped", "a / (b * c)", "a / b * c", _BRACKETS.format("the denominator"), ""),
        ("brackets dropped", "a / (b / c)", "a / b / c", _BRACKETS.format("the denominator"), ""),
    ),
    _UNCOMMON: (
        ("short square root", "sqrt(a / b)", "sqrt(a) / b", "The square root must cover the whole fraction.", ""),
        ("long square root", "a / sqrt(b)", "sqrt(a / b)", "Take the square root of the denominator only.", ""),
        ("multiplied for divided", "a / b", "a * b", "You multiplied by {}, but you must divide by it.", "b"),
        ("divided for multiplied", "a * b", "a / b", "You divided by {}, but you must multiply by it.", "b"),
        ("divided for multiplied", "a * b", "b / a", "You divided by {}, but you must multiply by it.", "a"),
        ("added for multiplied", "a * b", "a + b", "You added {} and {}, but you must multiply them.", "ab"),
        ("multiplied for added", "a + b", "a * b", "You multiplied {} and {}, but you must add them.", "ab"),
        ("multiplied for power", "a^b", "a * b", "You multiplied by {}, but you must raise to that power.", "b"),
        ("power swapped", "a^b", "b^a", "You swapped the base and the exponent. Raise {} to the power of {}.", "ab"),
        ("squared separately", "(a - b)^2", "a^2 - b^2", "You squared each number. Subtract first, then square.", ""),
        ("left to right", "a + b * c", "(a + b) * c", _IN_ORDER, ""),
        ("left to right", "a - b * c", "(a - b) * c", _IN_ORDER, ""),
        ("sign ignored", "abs(a)", "a", "You kept a minus sign where the absolute value is needed.", ""),
        ("mean for sum", "sum(a)", "mean(a)", "You took the mean instead of the sum.", ""),
    ),
}


def changes_of(node: Node, pilots: Pilots) -> Iterator[Change]:
    """List what may go wrong in the last operation of this piece. Of two that agree, the first has the better words."""
    yield from _with_meaning(node, pilots)
    for likelihood, rows in _BY_SHAPE.items():
        for name, right, wrong, say, about in rows:
            if (found := matched(node, right)) is not None:
                yield Change(name, likelihood, node, filled(wrong, found), say, tuple(found[each] for each in about))
    if node.op == "name" and pilots.is_number(node):
        say = "You used the square of {}. Use the number itself: a standard deviation, for example, not a variance."
        yield Change("variance for sd", _UNCOMMON, node, filled("a^2", {"a": node}), say, (node,))
        say = "You used the square root of {}. Use the number itself: a variance, for example, not its root."
        yield Change("sd for variance", _UNCOMMON, node, filled("sqrt(a)", {"a": node}), say, (node,))


def _with_meaning(node: Node, pilots: Pilots) -> Iterator[Change]:
    """List the changes that rest on what a quantity is: a probability, a count, a level."""
    if (found := matched(node, "1 - a")) and pilots.is_proportion(found["a"]):
        say = "You left out a complement: subtract {} from 1."
        yield Change("complement", _COMMON, node, found["a"], say, (found["a"],))
    elif node.op != "const" and pilots.is_proportion(node):
        say = "You subtracted {} from 1. Use the proportion itself, not its complement."
        yield Change("complement", _UNCOMMON, node, filled("1 - a", {"a": node}), say, (node,))
    if (found := matched(node, "a - b")) and pilots.is_count(node) and pilots.is_count(found["b"]):
        if found["b"].op == "const":
            say = "You used the wrong degrees of freedom: subtract {} from {}."
            for new in (found["a"], filled("a - 1", found), filled("a - 2", found)):
                yield Change("wrong degrees of freedom", _COMMON, node, new, say, (found["b"], found["a"]))
        else:
            say = "You subtracted 1 instead of {}."
            yield Change("wrong degrees of freedom", _COMMON, node, filled("a - 1", found), say, (found["b"],))
    if (found := matched(node, "a / b")) and pilots.is_count(found["b"]) and found["b"].value not in _PERCENTS:
        for sign, word in (("-", "small"), ("+", "large")):
            say = f"You divided by a number that is too {word} by 1. Check the sample size or the degrees of freedom."
            yield Change("wrong divisor", _UNCOMMON, node, filled(f"a / (b {sign} 1)", found), say)
    if (found := matched(node, "sqrt(a)")) and pilots.is_count(found["a"]):
        say = "The number under the square root is too small by 1. Use the sample size, not the degrees of freedom."
        yield Change("wrong divisor", _UNCOMMON, node, filled("sqrt(a - 1)", found), say)
    if node.op == "/" and node.args[0].op == "const":
        new = Node("/", args=(Node("const", 1.0), node.args[1]))
        yield Change("factor left out", _COMMON, node, new, _NO_FACTOR, node.args[:1])
    for step in (-1.0, 1.0) if node.calls(*_COUNT_LAWS) else ():
        new = replace(node, args=(Node("+", args=(node.args[0], Node("const", step))), *node.args[1:]))
        yield Change("off by one", _COMMON, node, new, OFF_BY_ONE)
    if (found := matched(node, "a - b")) and all(map(pilots.is_vector, node.args)):
        yield Change("pairs ignored", _COMMON, node, filled(_UNPAIRED, found), UNPAIRED)
    if node.calls("t_critical", "t_p_value"):
        new = replace(node, args=(node.args[0], filled("2 * a", {"a": node.args[1]}), *node.args[2:]))
        say = "You used twice the degrees of freedom, as for two independent samples."
        yield Change("pairs ignored", _UNCOMMON, node, new, say)
    if has_trait(node, Trait.CRITICAL_VALUE) and node.value.endswith("critical"):
        for level in _LEVELS:
            new = Node("call", node.value, (Node("const", level), *node.args[1:]), node.keywords)
            yield Change("wrong level", _COMMON, node, new, f"You used the critical value for the {level:.0%} level.")
    if node.calls("normal_quantile", "z_critical", "t_critical", "t_quantile") and len(node.args) <= 2:
        say = "You used the area itself. Look up the z or t value that goes with that area."
        yield Change("area for z", _UNCOMMON, node, node.args[0], say)
