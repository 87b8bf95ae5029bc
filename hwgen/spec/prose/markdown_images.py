"""Markdown's `![alt](file.png)`, which means the same as `{{ image("file.png", alt="alt") }}`."""

import re
from dataclasses import replace
from urllib.parse import unquote

from hwgen.errors import HwgenError
from hwgen.expressions.expression import Expression
from hwgen.expressions.syntax import Locate, Node
from hwgen.spec.prose.text import CLOSE, OPEN, Slot, Text

_IMAGE = re.compile(
    r"(?P<ticks>`+|~~~+).+?(?P=ticks)|\\."  # Code and escaped signs are passed over.
    r"|!\[(?P<alt>(?:[^\[\]]|\[[^\[\]]*\])*)\](?:\((?P<target>(?:[^()]|\([^()]*\))*)\)|\[[^\[\]]*\])",
    re.S,
)
_TARGET = re.compile(r"""<?(?P<file>.*?)>?(?:\s+["'](?P<caption>.*)["'])?""")


def has_image(markdown: str) -> bool:
    return any(found["alt"] is not None for found in _IMAGE.finditer(markdown))


def with_images(text: Text, words: str, locate: Locate, owner: str) -> Text:
    """Put a slot in the place of each Markdown image. `words` is the text as typed."""
    inserts = list(text.inserts)

    def replaced(found: re.Match[str]) -> str:
        if found["alt"] is None:
            return found[0]
        start = max(0, words.find(found[0].partition(OPEN)[0]))
        inserts.append(_slot(found, lambda _, width: locate(start, width), owner))
        return f"\n\n{OPEN}{len(inserts) - 1}{CLOSE}\n\n"

    markdown = _IMAGE.sub(replaced, text.markdown)
    return replace(text, markdown=markdown, inserts=tuple(inserts))


def _slot(found: re.Match[str], locate: Locate, owner: str) -> Slot:
    width = len(found[0].partition(OPEN)[0].partition("\n")[0])
    target = _TARGET.fullmatch(" ".join((found["target"] or "").split()))
    if not target or not target["file"] or OPEN in found[0]:
        mend = 'write ![description](file.png) without maths or values, or use {{ image("file.png", alt=...) }}'
        raise HwgenError(f"{owner}: this picture can't be read", mend, locate(0, width))
    given = (unquote(target["file"]), " ".join(found["alt"].split()), target["caption"] or "")
    args = tuple(Node("const", value, start=0, width=width) for value in given)
    call = Node("call", "image", args, keywords=("alt", "caption"), start=0, width=width)
    return Slot(Expression(found[0], call, locate, owner))
