"""Comparing a short typed answer with an accepted spelling."""

import re
import unicodedata
from difflib import SequenceMatcher

_LEAST_LIKENESS = 0.75
"""The share of their letters that two spellings have in common when one letter in four is mistyped, as in "meen"."""
_NUMBER = r"(?:(?<!\w)-)?(?:\d+(?:\.\d+)?|(?<!\w)\.\d+)"
_OPENING = re.compile(r"^\s*(?:(?:it|this|that)(?: is|['’]s)\s+)?(?:(?:an?|the)\s+)?(?=\w)", re.IGNORECASE)
_PIECE = re.compile(rf"{_NUMBER}|[^\W\d_]+|\S")


def words_of(text: str) -> list[str]:
    """Split a text into words, numbers and signs such as "<", without case, accents or punctuation.

    A number keeps its minus sign and its decimal point. A text of punctuation alone keeps that.
    """
    # Only the accents of Latin letters are dropped: the stroke of "≠" is a combining mark too.
    bare = re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text.casefold()))
    pieces = _PIECE.findall(unicodedata.normalize("NFC", bare).replace("−", "-"))
    return [piece for piece in pieces if len(piece) > 1 or unicodedata.category(piece)[0] not in "PC"] or pieces


def without_opening(typed: str) -> str:
    """Take away the words with which an answer is made into a sentence, as in "It is a parameter"."""
    return _OPENING.sub("", typed, count=1)


def is_same(typed: str, spelling: str) -> bool:
    """Whether two texts differ only in case, accents, spacing and punctuation."""
    return "".join(words_of(typed)) == "".join(words_of(spelling))


def is_near(typed: str, spelling: str) -> bool:
    """Whether the shorter of two texts stands in the longer, perhaps misspelt or with its words in another order."""
    short, long = sorted((words_of(typed), words_of(spelling)), key=len)
    if set(short) <= set(long):
        return True
    stretches = [long, *(long[start : start + len(short)] for start in range(len(long) - len(short) + 1))]
    return any(_is_alike("".join(short), "".join(stretch)) for stretch in stretches)


def _is_alike(one: str, other: str) -> bool:
    matcher = SequenceMatcher(None, one, other)
    return matcher.real_quick_ratio() >= _LEAST_LIKENESS and matcher.ratio() >= _LEAST_LIKENESS
