"""The answer boxes of a Moodle cloze question: {weight:TYPE:option~option}."""

import math
import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from hwgen.exports.quizzes.asked import Choice, number_text
from hwgen.kinds.interface.quiz import NumberBox, Span, WordBox
from hwgen.marking.mark import points_text
from hwgen.render.prose import Writer
from hwgen.spec.problem import Part

_BOX_LIKE = re.compile(r"\{(?=\d*:|#)")
_IMAGE = re.compile(r"<img [^>]*>")
_IN_WORDS = str.maketrans({"*": r"\*", "~": "*", "\\": "*"})
"""In a short answer, * stands for any text. That is the only way to accept a ~ or a backslash."""


@lru_cache(maxsize=256)
def weights(parts: tuple[Part, ...]) -> dict[str, int]:
    """Of each box of each part: whole numbers in the ratio of the points, and the points themselves if they can be."""
    shares = {part.name: Fraction(part.points) / len(part.kind.quiz_form(part).boxes) for part in parts}
    scale = math.lcm(*(share.denominator for share in shares.values()))
    return {name: int(share * scale) if any(shares.values()) else 1 for name, share in shares.items()}


def outside_box(html: str) -> str:
    """What looks like a box, or like Moodle's own mark for one, stays text."""
    return _BOX_LIKE.sub("&#123;", html)


@lru_cache(maxsize=1024)
def _inside_box(html: str) -> str:
    """Moodle decodes entities once and drops the backslash before } and #. It has no escape for ~, and no files."""
    html = _IMAGE.sub("", str(html)).strip().replace("~", "&#126;")
    if html.endswith("\\"):
        html = html[:-1] + "&#92;"
    return html.replace("&", "&amp;").replace("}", r"\}").replace("#", r"\#")


def _option(share: Decimal | int, answer: str, say: str = "") -> str:
    credit = "=" if share == 1 else f"%{points_text(Decimal(100 * share))}%"
    return credit + answer + (f"#{_inside_box(say)}" if say else "")


def choice_box(weight: int, options: Sequence[Choice], *, single: bool) -> str:
    """Radio buttons or tick boxes, since a drop-down can't show maths. One wrong tick costs the whole part."""
    listed = (_option(o.right or (0 if single else -1), _inside_box(o.text), o.say) for o in options)
    return f"{{{weight}:{'MULTICHOICE_V' if single else 'MULTIRESPONSE'}:{'~'.join(listed)}}}"


def word_box(weight: int, box: WordBox) -> str:
    """Write a box for a word, in which case does not count."""
    patterns = (_inside_box(words.translate(_IN_WORDS)).replace("<", "&lt;") for words in box.accepted)
    return f"{{{weight}:SHORTANSWER:{'~'.join(_option(1, pattern) for pattern in patterns)}}}"


def number_box(weight: int, box: NumberBox, writer: Writer) -> str:
    """Write a box for a number. The first option that fits counts, so the right ones come first."""
    options = [_option(1, _around(span)) for span in _right(box)]
    options += (_option(m.credit, _around(m.span), writer.html(m.say, inline=True)) for m in box.mistakes())
    return f"{{{weight}:NUMERICAL:{'~'.join(options)}}}"


def _around(span: Span) -> str:
    """Moodle's tolerance is the same on both sides, so a range is given by its middle."""
    low, high = span
    return f"{number_text((low + high) / 2)}:{number_text((high - low) / 2)}"


def _right(box: NumberBox) -> list[Span]:
    """List the accepted spans. Moodle shows the first as the right answer, so that one has the key in its middle."""
    spans, key = list(box.accepted), box.key
    reach = max(min(key - low, high - key) for low, high in spans)
    return list(dict.fromkeys([(key - reach, key + reach), *spans])) if reach >= 0 else spans
