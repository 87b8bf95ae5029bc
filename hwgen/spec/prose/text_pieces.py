"""Cutting a text into pieces and joining texts, with their maths and values kept in place."""

import re
from collections.abc import Iterable

from hwgen.spec.prose.text import CLOSE, OPEN, Maths, Slot, Text

_HOLDER = re.compile(f"{OPEN}(\\d+){CLOSE}")


def piece_of(text: Text, markdown: str) -> Text:
    """Make a text of its own from a stretch of `text.markdown`."""
    inserts: list[Slot | Maths] = []
    return Text(_renumbered(markdown, text, inserts), tuple(inserts))


def joined_texts(texts: Iterable[Text], joint: str) -> Text:
    """Join those of the texts that are not empty."""
    kept, inserts = list(filter(None, texts)), list[Slot | Maths]()
    markdown = joint.join(_renumbered(text.markdown, text, inserts) for text in kept)
    return Text(markdown, tuple(inserts), tuple(stray for text in kept for stray in text.strays))


def _renumbered(markdown: str, text: Text, inserts: list[Slot | Maths]) -> str:
    """Append the inserts of `text` that `markdown` holds to `inserts`, and point `markdown` at them there."""

    def moved(holder: re.Match[str]) -> str:
        inserts.append(text.inserts[int(holder[1])])
        return f"{OPEN}{len(inserts) - 1}{CLOSE}"

    return _HOLDER.sub(moved, markdown)
