"""Finding an answer that the handout prints, and telling it from one that a student is meant to pick out."""

import re
from dataclasses import dataclass, field, replace

import numpy as np

from hwgen.expressions.values import Frame, Value, bare
from hwgen.render.media import PLAIN, without_tags
from hwgen.render.view import ProblemView
from hwgen.spec.problem import Problem, Step
from hwgen.variants.key import Key
from hwgen.variants.variant import Variant

_NUMBER = re.compile(r"(?<![\w.^])-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?: ?× ?10\^\(?-?\d+)?")
_TABLE = re.compile(r"<table.*?</table>", re.S)


@dataclass(frozen=True)
class HandoutNumbers:
    """The numbers on one student's handout."""

    in_sentences: list[float] = field(default_factory=list)
    in_tables: list[float] = field(default_factory=list)
    picked_out: frozenset[str] = frozenset()
    """The parts whose answer is rightly one of them, as a median is."""

    def holds(self, key: Key) -> bool:
        return _holds([*self.in_sentences, *self.in_tables], key)


def handout_numbers(shown: ProblemView, variant: Variant) -> HandoutNumbers:
    """Read the numbers off all that the handout prints of a problem."""
    writer, problem = replace(shown.writer, medium=PLAIN), variant.problem
    asked = [part.item.part for part in shown.parts]
    left_out = {
        text
        for part in problem.parts.values()
        if part not in asked
        for text in (part.ask, *(option.text for option in part.options.values()))
    }
    html = " ; ".join(writer.html(text) for text in problem.handout_texts if text not in left_out)
    sentences = _numbers(without_tags(_TABLE.sub(" ; ", html)))
    picked = frozenset(
        name for name, key in variant.keys.items() if key.ranges and _is_picked(variant, name, sentences)
    )
    return HandoutNumbers(sentences, _numbers(without_tags(" ; ".join(_TABLE.findall(html)))), picked)


def _numbers(words: str) -> list[float]:
    found = _NUMBER.findall(words.replace("−", "-").replace("$", ""))
    return [float(re.sub(r" ?× ?10\^\(?", "e", number.replace(",", ""))) for number in found]


def _holds(numbers: list[float], key: Key) -> bool:
    """Whether each number of an answer is among these."""
    ends = [(float(accepted.low), float(accepted.high)) for accepted in key.ranges]
    return all(any(low <= number <= high for number in numbers) for low, high in ends)


def _is_picked(variant: Variant, name: str, in_sentences: list[float]) -> bool:
    """Whether the answer is one of several numbers that it is worked from, or an entry to look up in a table."""
    problem, key = variant.problem, variant.keys[name]
    inputs = [
        x
        for step in _shown_inputs(problem, problem.steps[name])
        for x in map(step.style.precision.round, _entries(variant.values[step.name]))
    ]
    if _holds(inputs, key) and len(inputs) > len(key.ranges):
        return True
    is_entry = _holds(inputs, key) or problem.steps[name].expression.node.op == "index"
    return is_entry and not _holds(in_sentences, key)


def _shown_inputs(problem: Problem, step: Step) -> list[Step]:
    """Give the steps on the handout that a student starts from to reach this one."""
    seen, waiting = set[str](), list(step.inputs)
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            waiting += () if problem.steps[name].shown else problem.steps[name].inputs
    return [problem.steps[name] for name in seen if problem.steps[name].shown]


def _entries(value: Value) -> list[float]:
    if isinstance(value, Frame):
        return [x for column in value.columns.values() for x in _entries(column)]
    value = bare(value)
    if isinstance(value, np.ndarray) and value.dtype.kind == "f":
        return list(value.ravel().tolist())
    return [value] if isinstance(value, float) else []
