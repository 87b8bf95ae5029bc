"""Combinations and permutations, and probabilities from them."""

from types import SimpleNamespace

from scipy.special import comb, perm

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING

ARRANGING = r"permutation|combination|arrange|\border(s|ed|ing)?\b(?! of operations)|factorial"
DESCRIPTIONS = {
    "order_counted": ARRANGING,
    "order_ignored": ARRANGING,
    "with_replacement": r"replac|repeat|repetition|power|independent|binomial",
    "rest_not_chosen": rf"\brest\b|remaining|factor|multipl|{MISSING}",
    "cracked_not_removed": rf"subtract|cracked|sent back|{MISSING}|{INSTEAD}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn. Nobody rounds a count."""

    def ways(n: float, k: float) -> float:
        return c.either(comb(n, k), order_counted=perm(n, k), with_replacement=n**k)

    good = g.phones - g.cracked
    samples = c.answer("samples", ways(g.phones, g.opened))
    clean = c.answer("clean", ways(good, g.opened))
    missed = c.step(clean / samples)
    one = g.cracked * ways(good, g.opened - 1)
    c.answer("caught", 1 - missed, no_complement=missed, exactly_one=one / samples)
    pairs, rest = ways(g.cracked, 2), ways(good, g.opened - 2)
    c.answer("two", c.either(pairs * rest, added_for_multiplied=pairs + rest, rest_not_chosen=pairs) / samples)
    c.answer(
        "displays",
        perm(good, g.shelf),
        order_ignored=comb(good, g.shelf),
        with_replacement=good**g.shelf,
        cracked_not_removed=perm(g.phones, g.shelf),
    )
