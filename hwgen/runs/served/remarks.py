"""What a student is told of a wrong answer before they may see the key."""

import re
from dataclasses import replace

from hwgen.expressions.syntax import Node
from hwgen.marking.mark import Mark
from hwgen.render.view import PartView
from hwgen.runs.grading.explaining.given_away import has_number_in, has_words
from hwgen.spec.problem import Problem
from hwgen.spec.prose.text import Text

_VAGUER = {
    "sign": Text("Check your signs."),
    "power of ten": Text("Check the decimal point, the units, and whether a percent or a proportion is needed."),
    "wrong line": Text("Check that this answer is in the right box."),
}
"""For the mistakes whose usual sentence says just what the answer is, such as "10 times too large"."""
_HELD_BACK = Text("This answer comes from a common mistake, which is explained with the solutions.")
_LABEL = re.compile(r"\b\d+[a-z]{1,2}\b")


def without_the_key(part: PartView, mark: Mark, *, may_try_again: bool) -> Mark:
    """Give the mark with only those remarks that don't give an answer away."""
    finding, spec = mark.finding, part.item.part
    if finding.verdict != "wrong":
        says = [say for say in finding.says if not (say.has_values and _tells(say, part))]
    elif vaguer := [_VAGUER[name] for name in finding.mistakes if name in _VAGUER]:
        says = vaguer
    elif spec.options and not spec.pick_one:
        says = []  # These name each option to change.
    elif may_try_again and (spec.options or spec.spellings):
        says = []  # With so few answers to choose from, why one is wrong points at the right one.
    else:
        says = list(dict.fromkeys(_HELD_BACK if _tells(say, part) else say for say in finding.says))
    return replace(mark, finding=replace(finding, says=tuple(says)))


def _tells(say: Text, part: PartView) -> bool:
    """Whether a remark prints a value that the problem does not, or has one of its answers among its words."""
    variant = part.item.variant
    if not all(_is_known(slot.expression.node, variant.problem) for slot in say.slots()):
        return True
    words = _LABEL.sub("", " ".join(say.literal()))
    ranges = tuple((float(r.low), float(r.high)) for key in variant.keys.values() for r in key.ranges)
    return has_number_in(words, ranges) or (bool(part.item.part.spellings) and has_words(words, part.key))


def _is_known(node: Node, problem: Problem) -> bool:
    step = problem.steps.get(node.value) if node.op == "name" else None
    return node.op == "const" or (step is not None and step.shown and not step.is_part)
