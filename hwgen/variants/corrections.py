"""What a changed set may do to papers that have been issued: mend their words and keys, but never their numbers."""

import hashlib
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

from hwgen.errors import HwgenError
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import bare
from hwgen.spec.homework import Homework, SetProblem
from hwgen.spec.problem import Problem
from hwgen.variants.draw import Stream, draw, option_orders
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key
from hwgen.variants.paper import Paper, draw_paper
from hwgen.variants.questions import has_same_answer, new_question
from hwgen.variants.variant import Variant, computed_values, keys_of


class _Meanings:
    """A hash of what each step computes, whatever its spacing and whatever the steps on the way are called."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.of: dict[str, str] = {}
        for name, step in problem.steps.items():
            self.of[name] = self.hash(step.expression.node) + (name if step.drawn else "")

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


def _problem_obstacle(old: Problem, new: Problem) -> HwgenError | None:
    before, after = _meanings(old).of, _meanings(new).of
    drawn = {name for problem in (old, new) for name, step in problem.steps.items() if step.drawn}
    fixed = drawn | (_handed_out(old) & _handed_out(new))
    for name in (*new.steps, *old.steps):
        if name in fixed and before.get(name) != after.get(name):
            where = new.steps[name].expression.where if name in new.steps else new.where
            change = "is new" if name not in before else "is gone" if name not in after else "has changed"
            return HwgenError(f'value "{name}" of {new.name} {change}, and with it the students\' numbers', "", where)
    for name, part in old.parts.items():
        if name in new.parts and part.options.keys() != new.parts[name].options.keys():
            cause = f'part "{name}" of {new.name} has other options, so its letters would change'
            return HwgenError(cause, "", new.parts[name].where)
    return None


def layout_obstacle(old: Homework, new: Homework) -> HwgenError | None:
    """Say why no paper made from `old` can be kept under `new`, if that is so."""
    layouts = [[(group.pick, [entry.key for entry in group.entries]) for group in h.groups] for h in (old, new)]
    for i, group in enumerate(layouts[0]):
        if layouts[1][i : i + 1] != [group]:
            return HwgenError(f"{', '.join(group[1])} has moved or left the set, so the labels would change")
    return None


def problem_obstacles(old: Homework, new: Homework) -> dict[str, HwgenError]:
    """Find the problems whose draws or parts have changed, so that nobody's numbers for them can be kept."""
    found = {}
    for key, entry in old.entries.items():
        now = new.entries[key]
        if obstacle := _problem_obstacle(entry.problem, now.problem):
            found[key] = obstacle
        elif now.parts[: len(entry.parts)] != entry.parts:
            found[key] = HwgenError(
                f"the parts of {key} have changed, and so would their labels", "", now.problem.where
            )
    return found


def revised(
    paper: Paper, homework: Homework, stream: Stream, redraw: Collection[str], issue: int
) -> tuple[Paper, dict[str, HwgenError]]:
    """Put a paper's drawn values under the corrected problems, and draw anew those in `redraw`.

    Also give the problems that would then ask this student another question.
    """
    handed_out, obstacles = {entry.key: variant for entry, variant in paper.problems}, {}

    def keep(entry: SetProblem) -> Variant | None:
        if entry.key in redraw:
            return draw(entry.problem, (*stream, entry.key, str(issue)))
        if (old := handed_out.get(entry.key)) is None:
            return None
        values = computed_values(entry.problem, old.drawn)
        orders = {
            n: old.orders.get(n, order) for n, order in option_orders(entry.problem, (*stream, entry.key)).items()
        }
        new = Variant(entry.problem, values, keys_of(FairValues(entry.problem, values)), orders)
        if obstacle := new_question(old, new):
            obstacles[entry.key] = obstacle
        return replace(new, keys={name: _kept(old, entry.problem, name, key) for name, key in new.keys.items()})

    new = draw_paper(homework, stream, issue, keep)
    return new if handed_out.keys() & redraw else replace(new, code=paper.code), obstacles


def _leeway(problem: Problem, name: str) -> object:
    """Describe what the author has allowed beside the exact answer."""
    meanings, part = _meanings(problem), problem.parts[name]
    also = problem.steps[name].also if name in problem.steps else ()
    return [meanings.hash(way.node) for way in also], part.tolerance, part.kind


def _kept(old: Variant, problem: Problem, name: str, key: Key) -> Key:
    """Give the corrected key. While the answer is the same, what was fair before stays fair."""
    if name not in old.keys or not has_same_answer(old.keys[name], key):
        return key
    if _leeway(old.problem, name) != _leeway(problem, name):
        return key
    return old.keys[name].joined(key)
