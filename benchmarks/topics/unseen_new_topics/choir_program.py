"""Counting ordered and unordered selections, and probabilities from the counts."""

from types import SimpleNamespace

from scipy.special import comb, factorial, perm

from ..calculator import Calculator
from ..descriptions import MISSING

DESCRIPTIONS = {
    "with_replacement": r"replac|repe[at]|power|more than once|again|independent",
    "order_ignored": r"order|permut|combinat|factorial|arrang",
    "order_counted": r"order|permut|combinat|factorial|arrang",
    "others_not_chosen": rf"folk|other|remaining|rest\b|factor|multipl|{MISSING}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    n = g.hymns + g.folk

    def ways(size: float, taken: float) -> float:
        return c.either(comb(size, taken), order_counted=perm(size, taken))

    programs = c.answer("programs", perm(n, g.k), with_replacement=n**g.k, order_ignored=comb(n, g.k))
    unordered = comb(n, g.k)
    sets = c.answer(
        "sets", programs / factorial(g.k), with_replacement=unordered, order_ignored=unordered, order_counted=programs
    )
    hymns, folk = ways(g.hymns, 2), ways(g.folk, g.k - 2)
    two = c.answer("two_hymns", hymns * folk, added_for_multiplied=hymns + folk, others_not_chosen=hymns)
    c.answer("p_two", two / sets)
    none = c.step(ways(g.folk, g.k) / sets)
    c.answer("p_some", 1 - none, no_complement=none, exactly_one=g.hymns * ways(g.folk, g.k - 1) / sets)
