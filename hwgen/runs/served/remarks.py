"""What a student is told of a wrong answer before they may see the key."""

from __future__ import annotations

import re
from dataclasses import replace
from decimal import Decimal

from hwgen.expressions.syntax import Node
from hwgen.marking.mark import Mark
from hwgen.render.view import PartView
from hwgen.spec.problem import Problem
from hwgen.spec.text import Text

_VAGUER = {
    "sign": Text("Check your signs."),
    "power of ten": Text("Check the decimal point, the units, and whether a percent or a proportion is needed."),
    "wrong line": Text("Check that this answer is in the right box."),
}
"""For the mistakes whose usual sentence says just what the answer is, such as "10 times too large"."""
_HELD_BACK = Text("This answer comes from a common mistake, which is explained with the solutions.")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


def without_the_key(part: PartView, mark: Mark, *, may_try_again: bool) -> Mark:
    """Give the mark with only those remarks that don't give an answer away."""
    finding = mark.finding
    if finding.verdict != "wrong":
        says = [say for say in finding.says if not _tells(say, part)]
    elif vaguer := [_VAGUER[name] for name in finding.mistakes if name in _VAGUER]:
        says = vaguer
    elif may_try_again and (part.item.part.options or part.item.part.spellings):
        says = []  # With so few answers to choose from, why one is wrong points at the right one.
    else:
        says = list(dict.fromkeys(_HELD_BACK if _tells(say, part) else say for say in finding.says))
    return replace(mark, finding=replace(finding, says=tuple(says)))


def _tells(say: Text, part: PartView) -> bool:
    """Whether a remark prints a value that the problem does not, or has one of its answers among its words."""
    variant = part.item.variant
    if not all(_is_known(slot.expression.node, variant.problem) for slot in say.slots()):
        return True
    words = re.sub(r"\b\d+[a-z]{1,2}\b|(?<=\d),(?=\d{3})", "", " ".join(say.literal()))  # Labels, and 1,000's comma.
    numbers = [Decimal(number) for number in _NUMBER.findall(words)]
    ranges = [accepted for key in variant.keys.values() for accepted in key.ranges]
    return any(number in accepted or -number in accepted for number in numbers for accepted in ranges)


def _is_known(node: Node, problem: Problem) -> bool:
    step = problem.steps.get(node.value) if node.op == "name" else None
    return node.op == "const" or (step is not None and step.shown and not step.is_part)
