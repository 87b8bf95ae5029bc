"""What a changed set may do to papers that have been issued: mend their words and keys, but never their numbers."""

from __future__ import annotations

import hashlib
import re
from dataclasses import replace
from functools import lru_cache

from hwgen.errors import HwgenError
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import bare
from hwgen.spec.homework import Homework, SetProblem
from hwgen.spec.problem import Problem
from hwgen.variants.draw import Stream, option_orders
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key
from hwgen.variants.paper import Paper, draw_paper
from hwgen.variants.variant import Variant, computed_values, keys_of


class _Meanings:
    """A hash of what each step computes, whatever its spacing and whatever the steps on the way are called."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.of: dict[str, str] = {}
        for name, step in problem.steps.items():
            self.of[name] = self.hash(step.expression.node) + name * step.drawn

    def hash(self, node: Node) -> str:
        if node.op == "name":
            return self.of[node.value]
        content = hashlib.sha256(repr((node.op, node.value, node.keywords, [*map(self.hash, node.args)])).encode())
        if node.calls("csv"):
            for name, column in self.problem.data[node.args[0].value].columns.items():
                content.update(name.encode() + bare(column).tobytes())
        return content.hexdigest()


_meanings = lru_cache(maxsize=256)(_Meanings)


def _handed_out(problem: Problem) -> set[str]:
    slots = [slot.expression for text in problem.handout_texts for slot in text.slots()]
    return {name for expression in (*slots, *problem.files.values()) for name in expression.names}


def _literals(problem: Problem) -> tuple[set[float], set[float]]:
    """The numbers written out in the handout's words, and those in the formulas, each also as a percentage."""
    words = " ".join(words for text in problem.handout_texts for words in text.literal())
    nodes = (node for step in problem.steps.values() if not step.drawn for node in step.expression.node.walk())
    constants = {node.value for node in nodes if node.op == "const" and type(node.value) is float}
    written = {float(number) for number in re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d{3})", "", words))}
    return written, constants | {round(100 * constant, 9) for constant in constants}


def _problem_obstacle(old: Problem, new: Problem) -> HwgenError | None:
    before, after = _meanings(old).of, _meanings(new).of
    drawn = {name for problem in (old, new) for name, step in problem.steps.items() if step.drawn}
    fixed = drawn | (_handed_out(old) & _handed_out(new))
    for name in (*new.steps, *old.steps):
        if name in fixed and before.get(name) != after.get(name):
            where = new.steps[name].expression.where if name in new.steps else new.where
            change = "is new" if name not in before else "is gone" if name not in after else "has changed"
            return HwgenError(f'value "{name}" of {new.name} {change}, and with it the students\' numbers', "", where)
    (said, used), (says, uses) = _literals(old), _literals(new)
    if (gone := (said & used) - says - uses) and (says & uses) - said:
        cause = (
            f"{min(gone):g} has changed in both the words and the formulas of {new.name}, so it asks another question"
        )
        return HwgenError(cause, "", new.where)
    for name, part in old.parts.items():
        if name in new.parts and part.options.keys() != new.parts[name].options.keys():
            cause = f'part "{name}" of {new.name} has other options, so its letters would change'
            return HwgenError(cause, "", new.parts[name].where)
    return None


def obstacle(old: Homework, new: Homework) -> HwgenError | None:
    """Why papers issued from `old` can't be kept under `new`, if they can't."""
    layouts = [[(group.pick, [entry.key for entry in group.entries]) for group in h.groups] for h in (old, new)]
    for i, group in enumerate(layouts[0]):
        if layouts[1][i : i + 1] != [group]:
            return HwgenError(f"{', '.join(group[1])} has moved or left the set, so the labels would change")
    for key, entry in old.entries.items():
        now = new.entries[key]
        if found := _problem_obstacle(entry.problem, now.problem):
            return found
        if now.parts[: len(entry.parts)] != entry.parts:
            return HwgenError(f"the parts of {key} have changed, and so would their labels", "", now.problem.where)
    return None


def revised(paper: Paper, homework: Homework, stream: Stream) -> Paper:
    """The paper with the same drawn values under corrected problems. Only a problem new to the set is drawn."""
    built = {entry.key: variant for entry, variant in paper.problems}

    def keep(entry: SetProblem) -> Variant | None:
        if (old := built.get(entry.key)) is None:
            return None
        values = computed_values(entry.problem, old.drawn)
        keys = {n: _kept(old, entry.problem, n, key) for n, key in keys_of(FairValues(entry.problem, values)).items()}
        orders = option_orders(entry.problem, (*stream, entry.key))
        return Variant(entry.problem, values, keys, {name: old.orders.get(name, o) for name, o in orders.items()})

    return replace(draw_paper(homework, stream, make=keep), code=paper.code)


def _answer(problem: Problem, name: str) -> object:
    meanings, part = _meanings(problem), problem.parts.get(name)
    if part is None or name not in problem.steps:
        return None
    return meanings.of[name], [meanings.hash(way.node) for way in problem.steps[name].also], part.tolerance, part.kind


def _kept(old: Variant, problem: Problem, name: str, key: Key) -> Key:
    """While the answer is the same, what was fair on the earlier handout stays fair, whatever is now asked."""
    if name not in old.keys or _answer(old.problem, name) != _answer(problem, name):
        return key
    return old.keys[name].joined(key)
