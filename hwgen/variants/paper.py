"""One student's whole set: their problems in order, with a label for each part."""

import hmac
import json
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from string import ascii_lowercase

from hwgen.spec.homework import Homework, SetProblem
from hwgen.spec.problem import Part, total_points
from hwgen.variants.draw import Stream, draw, shuffled
from hwgen.variants.key import Key
from hwgen.variants.variant import Variant

_LETTERS = [*ascii_lowercase, *(f"a{letter}" for letter in ascii_lowercase)]
# No I, L, O, U, 0 or 1, which are misread.
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ"
_CODE_SIGNS = _CODE_LETTERS + "23456789"


@dataclass(frozen=True, eq=False)
class Item:
    """A part as one student is asked it."""

    label: str
    entry: SetProblem
    variant: Variant
    part: Part

    @property
    def key(self) -> Key:
        return self.variant.keys[self.part.name]

    def typed_key(self, decimal_mark: str = ".") -> str:
        """Write the key as a student would type it."""
        return self.part.kind.typed_key(self, decimal_mark)


@dataclass(frozen=True, eq=False)
class Paper:
    code: str
    problems: tuple[tuple[SetProblem, Variant], ...]

    @cached_property
    def sections(self) -> tuple[tuple[Item, ...], ...]:
        return tuple(
            tuple(Item(label, entry, variant, variant.problem.parts[name]) for label, name in labels(number, entry))
            for number, (entry, variant) in enumerate(self.problems, 1)
        )

    @cached_property
    def items(self) -> dict[str, Item]:
        return {item.label: item for section in self.sections for item in section}

    @property
    def points(self) -> Decimal:
        return total_points(item.part for item in self.items.values())


def labels(number: int, entry: SetProblem) -> list[tuple[str, str]]:
    """Each label of the problem with this number, and the name of its part."""
    return [(f"{number}{letter}", name) for letter, name in zip(_LETTERS, entry.parts, strict=False)]


def entries_for(homework: Homework, stream: Stream) -> list[SetProblem]:
    """The problems that this student gets, in the set's order."""
    entries = []
    for group in homework.groups:
        picked = shuffled([entry.key for entry in group.entries], *stream)[: group.pick]
        entries += [entry for entry in group.entries if entry.key in picked]
    return entries


def variant_code(stream: Stream, issue: int) -> str:
    """It starts with a letter, so that no spreadsheet takes it for a number, and tells nothing of the seed."""
    signs = hmac.digest(stream[0].encode(), json.dumps([*stream[1:], issue]).encode(), "sha256")
    code = _CODE_LETTERS[signs[0] % len(_CODE_LETTERS)] + "".join(_CODE_SIGNS[b % len(_CODE_SIGNS)] for b in signs[1:8])
    return f"{code[:4]}-{code[4:]}"


def draw_paper(
    homework: Homework,
    stream: Stream,
    issue: int = 1,
    make: Callable[[SetProblem], Variant | None] = lambda entry: None,
) -> Paper:
    """`stream` is the seed, term, set and student. `make` may give a variant that is not to be drawn."""
    problems = [(e, make(e) or draw(e.problem, (*stream, e.key))) for e in entries_for(homework, stream)]
    return Paper(variant_code(stream, issue), tuple(problems))
