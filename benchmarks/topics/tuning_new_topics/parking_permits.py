"""The multiplication rule, permutations and combinations, with probabilities from the counts."""

from types import SimpleNamespace

from scipy.special import comb, perm

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING, ORDER

DESCRIPTIONS = {
    "nine_digits": rf"\b(9|nine|10|ten|zero)\b|digits|off by one|{INSTEAD}",
    "power_reversed": rf"{ORDER}|exponent|\bbase\b|power",
    "combinations_for_permutations": r"\border|combination|permutation|arrange|factorial|choose",
    "permutations_for_combinations": r"\border|combination|permutation|arrange|factorial|choose",
    "one_favorable_set": rf"numerator|\bways\b|favou?rable|remaining|choose|combination|factor|{MISSING}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def strings(symbols: float, length: float) -> float:
        return c.either(symbols**length, power_reversed=length**symbols)

    def arrangements(symbols: float, length: float) -> float:
        return c.either(perm(symbols, length), combinations_for_permutations=comb(symbols, length))

    def sets(things: float, size: float) -> float:
        return c.either(comb(things, size), permutations_for_combinations=perm(things, size))

    digits = c.either(10, nine_digits=9)
    front, back = strings(g.letters, g.places), strings(digits, g.numerals)
    codes = c.answer("codes", front * back, added_for_multiplied=front + back)
    front, back = arrangements(g.letters, g.places), arrangements(digits, g.numerals)
    distinct = c.answer("distinct", front * back, added_for_multiplied=front + back)
    no_repeat = c.answer("no_repeat", distinct / codes)
    c.answer("some_repeat", 1 - no_repeat, no_complement=no_repeat)
    selections = c.answer("selections", sets(g.lots, g.patrolled))
    favorable = c.either(sets(g.lots - 2, g.patrolled - 2), one_favorable_set=1)
    c.answer("both", favorable / selections, assumed_independent=(g.patrolled / g.lots) ** 2)
