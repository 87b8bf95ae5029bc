"""The patterns, word lists and messages that Python and the handout's script share.

They are written in the common subset of the two regex dialects, without look-behind, which older phones lack.
"""

import json
import re
import unicodedata
from functools import cache
from typing import Any

from hwgen.resources import TEMPLATES

SCRIPTS = TEMPLATES / "scripts"
GRAMMAR: dict[str, Any] = json.loads((SCRIPTS / "reading.json").read_bytes())
LIMITS: dict[str, int] = GRAMMAR["limits"]
"""text, choice, number, word: characters, far beyond an honest answer, which keep the patterns quick.
power, largest: exponents that keep a value within a float. fraction_digits: as many as a float holds.
noise_places: software's rounding errors lie beyond this many decimals, and nobody's own answer does."""


class Refusal(Exception):
    """Text with no single reading. Never leaves this package: it becomes an `Unreadable`."""

    def __init__(self, name: str, *details: object) -> None:
        super().__init__(message(name, *details))
        self.name = name


def message(name: str, *details: object) -> str:
    return str(GRAMMAR["messages"][name].format(*details))


def _expand(source: str) -> str:
    return re.sub(r"<([A-Z]+)>", lambda name: _expand(GRAMMAR["fragments"][name[1]]), source)


@cache
def compiled(source: str) -> re.Pattern[str]:
    # JavaScript's \d and \b are ASCII.
    return re.compile(_expand(source), re.ASCII)


@cache
def pattern(name: str) -> re.Pattern[str]:
    return compiled(GRAMMAR["patterns"][name])


@cache
def sheet_pattern(name: str) -> re.Pattern[str]:
    """A pattern for the lines of a sheet, which unlike answers are not put in lower case first."""
    source, flags = GRAMMAR["sheet"][name]
    return re.compile(source, re.ASCII | re.IGNORECASE if flags == "i" else re.ASCII)


@cache
def _steps(name: str) -> list[tuple[re.Pattern[str], str]]:
    return [(compiled(old), re.sub(r"\$(\d)", r"\\g<\1>", new)) for old, new in GRAMMAR["rewrites"][name]]


def rewrite(name: str, text: str) -> str:
    """Apply the named list of replacements, in order."""
    for old, new in _steps(name):
        if old.search(text):
            text = old.sub(new, text)
    return text


def fold(line: str) -> str:
    """Put a line in lower case, with plain signs and `^` for powers, whatever keyboard it came from."""
    line = rewrite("before_folding", rewrite("struck", line))
    return rewrite("after_folding", unicodedata.normalize("NFKC", line).lower())


def find_word(name: str, text: str) -> str:
    """The first word of `text` that is in the named list, or the empty string."""
    return next((word for word in pattern("word").findall(text) if pattern(name).search(word)), "")
