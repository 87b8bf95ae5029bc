"""A probability tree of two stages."""

import numpy as np

from hwgen.errors import HwgenError
from hwgen.expressions.exhibits import Branch, Cell, Gap, Numeral, Plot, Tree
from hwgen.expressions.function import Trait, function
from hwgen.expressions.library.exhibits.hiding import letters, names_in
from hwgen.expressions.precision import NATURAL
from hwgen.expressions.values import Value, numbers

# A tree with more paths is taller than half a page.
_MOST_PATHS = 16
# A probability that is rounded to two decimals may be off by this much.
_ROUNDING = 0.00501


def _spoken(cell: Cell | None) -> str:
    if isinstance(cell, Gap):
        return f"left blank as {cell.label}"
    return cell.text if isinstance(cell, Numeral) else ""


def _describe(branch: Branch) -> str:
    twigs = "; ".join(
        f"{twig.name}, probability {_spoken(twig.probability)}"
        + (f", whole path {_spoken(twig.joint)}" if twig.joint else "")
        for twig in branch.branches
    )
    return f"First branch {branch.name}, probability {_spoken(branch.probability)}. It leads to {twigs}."


@function("Plots", traits=Trait.PRINTS_NUMBERS)
def probability_tree(
    first: Value,
    probabilities: Value,
    second: Value,
    conditional: Value,
    *,
    joint: Value = False,
    hide: Value = None,
    title: str = "",
    caption: str = "",
    alt: str = "",
) -> Plot:
    """The names and probabilities of the first branches, then the names of the second and a row of probabilities for
    each first branch. `joint=true` prints each path's product. `hide=["Sick", "Sick.Positive", "Sick.Positive.joint"]`
    leaves blanks."""
    firsts, seconds = names_in(first), names_in(second)
    p, given = numbers(probabilities), numbers(conditional)
    if p.shape != (len(firsts),) or given.shape != (len(firsts), len(seconds)) or not 0 < given.size <= _MOST_PATHS:
        mend = 'write probability_tree(["A", "B"], [0.3, 0.7], ["Yes", "No"], [[0.9, 0.1], [0.2, 0.8]])'
        raise HwgenError(f"a tree needs a probability for each branch, and has up to {_MOST_PATHS} paths", mend)
    for fork in (p, *given):
        if not ((fork >= 0).all() and abs(np.sum(fork) - 1) <= _ROUNDING * len(fork)):
            listed = ", ".join(map(NATURAL.text, fork.tolist()))
            raise HwgenError(f"branches from one point have probabilities {listed}", "make them add up to 1")
    figures = dict(zip(firsts, p.tolist(), strict=True))
    for (i, j), value in np.ndenumerate(given):
        figures[f"{firsts[i]}.{seconds[j]}"] = float(value)
        if joint:
            figures[f"{firsts[i]}.{seconds[j]}.joint"] = float(p[i] * value)
    if len(set(firsts)) < len(firsts) or len(set(seconds)) < len(seconds):
        raise HwgenError("two branches from one point have the same name", "rename one")
    cells: dict[str, Numeral | Gap] = {place: Numeral(NATURAL.text(x)) for place, x in figures.items()}
    cells |= {place: Gap(letter) for place, letter in letters(hide, figures, "this tree has no branch").items()}
    branches = []
    for a in firsts:
        twigs = tuple(Branch(b, cells[f"{a}.{b}"], joint=cells.get(f"{a}.{b}.joint")) for b in seconds)
        branches.append(Branch(a, cells[a], twigs))
    return Plot(
        (Tree(tuple(branches), title),), alt or "Probability tree. " + " ".join(map(_describe, branches)), caption
    )
