"""The answer boxes of a Moodle cloze question: {weight:TYPE:option~option}."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from hwgen.exports.quizzes.answers import Choice, Span, accepted_spans, number_text
from hwgen.marking.mark import points_text
from hwgen.render.view import PartView
from hwgen.spec.problem import Part
from hwgen.variants.mistakes import KnownMistake, known_mistakes
from hwgen.variants.paper import Item

_BOX_LIKE = re.compile(r"\{(?=\d*:|#)")
_IMAGE = re.compile(r"<img [^>]*>")


def weights(parts: Sequence[Part]) -> dict[str, int]:
    """Of each box of each part: whole numbers in the ratio of the points, and the points themselves if they can be."""
    shares = {part.name: Fraction(part.points) / max(1, part.kind.ends) for part in parts}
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


def number_boxes(weight: int, view: PartView) -> list[str]:
    """One box, or two for an interval. The first option that fits counts, so the right ones come first."""
    boxes = [[_option(1, _around(span)) for span in _right(view.item, end)] for end in range(view.item.part.kind.ends)]
    for mistake, spans in _mistakes(view.item):
        say = view.writer.html(mistake.say, inline=True)
        for end, span in spans.items():
            boxes[end].append(_option(mistake.credit or 0, _around(span), say))
    return [f"{{{weight}:NUMERICAL:{'~'.join(options)}}}" for options in boxes]


def _around(span: Span) -> str:
    """Moodle's tolerance is the same on both sides, so a range is given by its middle."""
    low, high = span
    return f"{number_text((low + high) / 2)}:{number_text((high - low) / 2)}"


def _right(item: Item, end: int) -> list[Span]:
    """Moodle shows the first option as the right answer, so that one has the key in its middle."""
    spans, key = accepted_spans(item, end), Decimal(item.part.precision.text(item.key.exact[end]))
    reach = max(min(key - low, high - key) for low, high in spans)
    return list(dict.fromkeys([(key - reach, key + reach), *spans])) if reach >= 0 else spans


def _mistakes(item: Item) -> Iterator[tuple[KnownMistake, dict[int, Span]]]:
    """Each known mistake, the surest first, with the span of each end that it makes wrong in a way of its own."""
    part, fair, seen = item.part, item.variant.fair, set[tuple[int, Decimal]]()
    for mistake in sorted(known_mistakes(item.variant.problem, part), key=lambda mistake: mistake.loose):
        # Marks need the exact range. A remark does not, and that range costs many times as much to find.
        key = mistake.key(part, fair) if mistake.credit else None
        spans = {}
        for end, x in enumerate(mistake.ends(part, fair) or ()):
            typed, accepted = Decimal(part.precision.text(x)), item.key.ranges[end]
            if typed in accepted or (end, typed) in seen:
                continue
            seen.add((end, typed))
            unit = Decimal(not part.kind.exact).scaleb(-part.precision.places(x))
            reach = unit + Decimal(f"{(accepted.most - accepted.least) / 2:.1e}")
            spans[end] = (key.ranges[end].low, key.ranges[end].high) if key else (typed - reach, typed + reach)
        if spans:
            yield mistake, spans
