"""Counting with combinations and permutations."""

from types import SimpleNamespace

from scipy.special import comb, perm

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING

DESCRIPTIONS = {
    "ordered": r"\border|permutation|combination|arrange",
    "unordered": r"\border|permutation|combination|arrange",
    "added_counts": r"\badd|\bsum\b|plus|multipl|product",
    "one_group": rf"{MISSING}|senior|both groups|only",
    "wrong_group": rf"senior|junior|(another|other|wrong|different) (given|number|group)|{INSTEAD}",
    "with_replacement": r"replace|repe[at]|power|twice|more than once",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn. Nobody rounds a count."""

    def groups(n: float, k: float) -> float:
        return float(c.either(comb(n, k), ordered=perm(n, k)))

    members = g.juniors + g.seniors
    total = c.answer("total", groups(members, g.size))
    juniors, seniors = groups(g.juniors, g.wanted), groups(g.seniors, g.size - g.wanted)
    ways = c.answer("ways", juniors * seniors, added_counts=juniors + seniors, one_group=juniors)
    c.answer("chance", ways / total, upside_down=total / ways)
    none = c.step(groups(c.either(g.juniors, wrong_group=g.seniors), g.size) / total)
    c.answer("some", 1 - none, no_complement=none)
    c.answer(
        "officers", members * (members - 1) * (members - 2), unordered=comb(members, 3), with_replacement=members**3
    )
