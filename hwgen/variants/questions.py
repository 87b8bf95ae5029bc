"""Whether a corrected problem still asks a student what their handout asked."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

import numpy as np

from hwgen.errors import HwgenError
from hwgen.expressions.expression import Expression
from hwgen.expressions.function import Trait, has_trait, in_group
from hwgen.expressions.models.model import Model
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Frame, Value, bare
from hwgen.spec.problem import Part
from hwgen.spec.prose.text import Text
from hwgen.variants.key import Key
from hwgen.variants.variant import Variant

# A number in the words, but not a power, a subscript or a label such as 2b.
_NUMBER = re.compile(r"(?<![\w^.])(?<![_^]\{)\d+(?:,\d{3})*(?:\.\d+)?(?!\w)")

_Shown = float | str


def new_question(old: Variant, new: Variant) -> HwgenError | None:
    """Say how the same draw is now another question; None if it is the same one, or only its key has changed."""
    name, where = new.problem.name, new.problem.where
    before, after = (_shown(v, v.problem.handout_texts, v.problem.files.values()) for v in (old, new))
    gone = Counter(before) - Counter(after)
    if gone and Counter(after) - Counter(before):
        first = next(iter(gone))
        printed = f"{first:g}" if isinstance(first, float) else f'"{first}"'
        return HwgenError(f"the printed value {printed} has changed in {name}, so it asks another question", "", where)
    has_same_words = _words(old.problem.handout_texts) == _words(new.problem.handout_texts)
    if has_same_words and before != after and Counter(before) == Counter(after):
        return HwgenError(f"printed values of {name} have changed places, so it asks another question", "", where)
    for part in (part for part in new.problem.parts.values() if part.name in old.keys):
        earlier = old.problem.parts[part.name]
        if _options_moved(earlier, part):
            return HwgenError(f'options of part "{part.name}" of {name} have changed places', "", part.where)
        has_same_rubric = _words([earlier.rubric]) == _words([part.rubric])
        has_same_key = has_same_rubric and has_same_answer(old.keys[part.name], new.keys[part.name])
        if not has_same_key and _asks(old, earlier) != _asks(new, part):
            cause = f'part "{part.name}" of {name} has both new wording and a new answer, so it asks another question'
            return HwgenError(cause, "if these are two separate corrections, build once after each", part.where)
    return None


def has_same_answer(old: Key, new: Key) -> bool:
    if len(old.exact) != len(new.exact) or old.selections[:1] != new.selections[:1]:
        return False
    return all(math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-300) for a, b in zip(old.exact, new.exact, strict=True))


def _asks(variant: Variant, part: Part) -> object:
    texts = [variant.problem.text, *part.handout_texts]
    return _words(texts), _shown(variant, texts), [words for words in part.unit if isinstance(words, str)]


def _words(texts: Iterable[Text]) -> str:
    return " ".join(word for text in texts for words in text.literal() for word in words.casefold().split())


def _options_moved(old: Part, new: Part) -> bool:
    """Whether an option now reads more like another one did than like itself."""
    before = {name: _option_words(option.text) for name, option in old.options.items()}
    for name, option in new.options.items():
        words = _option_words(option.text)
        likeness = {other: SequenceMatcher(None, earlier, words).ratio() for other, earlier in before.items()}
        # Above 0.8, two texts differ by a word or so.
        if name in before and words != before[name] and max(likeness.values()) > max(likeness[name], 0.8):
            return True
    return False


def _option_words(text: Text) -> str:
    return " ".join([_words([text]), *(slot.expression.source for slot in text.slots())])


def _shown(variant: Variant, texts: Iterable[Text], files: Iterable[Expression] = ()) -> list[_Shown]:
    """List every value that these show a student, before it is rounded for print."""
    shown: list[_Shown] = []
    expressions = list(files)
    for text in texts:
        shown += (float(number.replace(",", "")) for words in text.literal() for number in _NUMBER.findall(words))
        expressions += (slot.expression for slot in text.slots())
    for expression in expressions:
        for node in _pieces(expression.node):
            try:
                shown += _entries(expression.with_node(node)(variant.values))
            except HwgenError:
                continue  # It lies in a branch that this student's numbers don't take.
    return shown


def _pieces(node: Node) -> Iterator[Node]:
    """Find the values inside a table, plot or rounding. Constants there are captions and settings."""
    if node.op in ("list", "if") or in_group(node, "In text", "Plots"):
        for arg in node.args:
            yield from _pieces(arg)
    elif has_trait(node, Trait.ROUNDS_TO_DECIMALS | Trait.ROUNDS_TO_FIGURES):
        yield from _pieces(node.args[0])
    elif node.op != "const":
        yield node


def _entries(value: Value) -> Iterator[_Shown]:
    if isinstance(value, Frame | tuple):
        for item in value.columns.values() if isinstance(value, Frame) else value:
            yield from _entries(item)
    elif isinstance(value, Model):
        yield from _entries(value.regression.coefficients)
    else:
        for entry in np.ravel(bare(value)).tolist():
            yield float(f"{entry:.10g}") if isinstance(entry, float) and math.isfinite(entry) else str(entry)
