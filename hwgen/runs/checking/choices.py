"""Choices that a student could get right without working: the same option for all, or always the longest."""

from collections import Counter
from collections.abc import Iterator

from hwgen.runs.checking.remark import Remark, about
from hwgen.runs.checking.samples import DrawnSample
from hwgen.spec.problem import Part, Problem

# An even choice of two goes one way this often in 20 variants about once in 2,500 checks.
_NEARLY_ALL = 0.9
_LEAST_COMPARED = 20
# An option that is right for one student in ten is missed in this many variants once in 200 checks.
_LEAST_FOR_NEVER = 50


def choice_remarks(problem: Problem, part: Part, samples: list[DrawnSample]) -> Iterator[Remark]:
    """Note what would let a student skip the work of a choice. None of these is a fault."""
    if len(samples) < _LEAST_COMPARED:
        return
    answers, seed = [sample.keys[part.name].selections[0] for sample in samples], samples[0].seed
    ((commonest, count),) = Counter(answers).most_common(1)
    if count > _NEARLY_ALL * len(samples) and not _is_own_number(part, commonest):
        cause = f"the answer is {', '.join(commonest) or 'none'} for {count / len(samples):.0%} of students"
        yield about(part, cause, "make it depend on the student's numbers", seed, "same-answer", fault=False)
    elif len(samples) >= _LEAST_FOR_NEVER:
        right = {name for answer in answers for name in answer}
        if never := [name for name in _conditional_options(problem, part) if name not in right]:
            cause = f'the "when" of {", ".join(never)} held for no student'
            yield about(part, cause, "widen the draws, or remove it", seed, "never-right", fault=False)
    longest = sum(_is_longest(a, s.option_lengths.get(part.name, {})) for a, s in zip(answers, samples, strict=True))
    if part.pick_one and longest > _NEARLY_ALL * len(samples):
        cause = f"the right option is the longest for {longest / len(samples):.0%} of students"
        yield about(part, cause, "make the options alike in length", seed, "longest-option", fault=False)


def _is_own_number(part: Part, answer: tuple[str, ...]) -> bool:
    """Whether the right option is just a student's own value, in their own order, so that it can't be passed on."""
    texts = [part.options[name].text for name in answer]
    has_words = any(sign.isalpha() for text in texts for piece in text.literal() for sign in piece)
    return part.pick_one and part.shuffle and all(text.has_values for text in texts) and not has_words


def _conditional_options(problem: Problem, part: Part) -> list[str]:
    """Name the options whose `when` uses a value. One with no `when` is a wrong answer on purpose."""
    lists = (node for node in problem.steps[part.name].expression.node.args if node.op == "list")
    whens = next((node.args for node in lists if len(node.args) == len(part.options)), ())
    return [name for name, when in zip(part.options, whens, strict=False) if any(n.op == "name" for n in when.walk())]


def _is_longest(answer: tuple[str, ...], lengths: dict[str, int]) -> bool:
    others = [length for name, length in lengths.items() if name not in answer]
    return bool(answer and others) and lengths[answer[0]] > max(others)
