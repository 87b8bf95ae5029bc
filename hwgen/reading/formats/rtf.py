"""Rich text, as TextEdit and WordPad save it."""

import re
from collections.abc import Iterator

from striprtf.striprtf import rtf_to_text

from hwgen.reading.formats.rows import text_of_delimited

_TOKEN = re.compile(r"\\([a-zA-Z]+)(-?\d+)? ?|\\'[0-9a-fA-F]{2}|\\.|[{}\n]|[^\\{}\n]+", re.DOTALL)
# Struck out once or twice, deleted with changes tracked, and hidden.
_HIDING = frozenset({"strike", "striked", "deleted", "v"})
_CHARACTERS = {"u", "endash", "emdash", "bullet", "lquote", "rquote", "ldblquote", "rdblquote"}
_NOT_TEXT = {"\n", "\\\n", "\\*"}


def text_of_rtf(source: str) -> str:
    text = rtf_to_text("".join(_seen_tokens(source)), errors="replace")
    # Characters beyond the basic plane arrive as two halves.
    return text_of_delimited(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _seen_tokens(source: str) -> Iterator[str]:
    """The source without its struck-out text, which striprtf would keep, and with a caret before raised text."""
    looks: frozenset[str] = frozenset()
    outer = []
    was_raised = False
    for token in _TOKEN.finditer(source):
        text, word = token[0], token[1]
        if text == "{":
            outer.append(looks)
        elif text == "}":
            looks = outer.pop() if outer else frozenset()
        elif word in _HIDING or word == "super":
            looks = looks - {word} if token[2] == "0" else looks | {word}
        elif word in ("nosupersub", "sub"):
            looks -= {"super"}
        elif word == "plain":
            looks = frozenset()
        elif word in _CHARACTERS or not (word or text in _NOT_TEXT):
            if looks & _HIDING:
                continue
            # Without the caret, a raised 2 after 10 would make 102.
            if "super" in looks and not was_raised:
                yield "^"
            was_raised = "super" in looks
        yield text
