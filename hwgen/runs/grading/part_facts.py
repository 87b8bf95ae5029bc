"""What `explain` says of one part: the accepted range, the reason for it, and the verdict."""

from __future__ import annotations

from collections.abc import Iterator

from hwgen.expressions.precision import NATURAL
from hwgen.marking.mark import Mark, points_text
from hwgen.render.view import PartView
from hwgen.runs.grading.assessment import PartResult
from hwgen.variants.key import Range
from hwgen.variants.paper import Item


def _span(ranges: tuple[Range, ...]) -> str:
    return ", and ".join(map(str, ranges))


def part_facts(part: PartView, mark: Mark, line: PartResult | None) -> Iterator[tuple[str, str]]:
    key = part.item.key
    yield from ((f"Option {letter}", text) for (letter, _), text in zip(part.options, part.box.options, strict=True))
    yield "Typed", mark.typed or "(nothing)"
    yield "Read as", line.read_as if line else ""
    yield "Key", part.key + (f" (exactly {', '.join(f'{x:.10g}' for x in key.exact)})" if key.exact else "")
    yield "Rubric", part.writer.plain(part.item.part.rubric)
    yield "Range", _span(key.ranges)
    yield "Because", _range_reason(part.item) if key.ranges else ""
    if own := mark.finding.followed:
        denied = mark.finding.verdict == "wrong" and all(x in r for x, r in zip(mark.numbers, own, strict=False))
        guard = "; but 0, 1, a copied input, or work from a wild answer is never carried" * denied
        yield "Own range", f"{_span(own)}, from their earlier answers{guard}"
    if line:
        source = ", by a TA's decision" * line.decided
        yield "Verdict", f"{line.verdict}, {line.earned} of {points_text(line.out_of)}{source}"
        yield "Why", line.message or ("No known mistake gives this answer." if line.verdict == "wrong" else "")
        yield "Comment", line.comment
        yield "Waiting", line.waiting
    yield "Solution", part.writer.plain(part.item.part.solution)


def _range_reason(item: Item) -> str:
    part, problem = item.part, item.variant.problem
    if part.tolerance:
        return "the problem sets its own tolerance"
    if part.is_whole:
        return "a whole number must be one that exact, printed or tabled figures lead to"
    forms = []
    for name, step in problem.steps.items():
        used = name == part.name or (name in problem.ancestors[part.name] and _reaches(item, part.name, name))
        title = "a printed figure" if name not in problem.parts and not name.isidentifier() else name
        if used and name != part.name and len(item.variant.fair.candidates(name)) > 1 and step.roundings:
            ways = dict.fromkeys("as printed" if p == NATURAL else f"to {p.words}" for p in step.roundings)
            forms.append(f"{title} exact or {' or '.join(ways)}")
        if used and len(step.ways) > 1:
            forms.append(f"{title} by the other ways that the problem lists" if step.also else "a printed table's rows")
    core = ", and ".join(f"{r.least:.8g} to {r.most:.8g}" for r in item.key.ranges)
    opening = f"fair working ({'; '.join(dict.fromkeys(forms))}) gives {core}" if forms else "only one value is fair"
    return f"{opening}, widened by just under one unit in the last digit asked"


def _reaches(item: Item, start: str, goal: str) -> bool:
    """Whether a student's working leads from `goal` to `start`, rather than the making of the data."""
    steps, waiting, seen = item.variant.problem.steps, [start], set[str]()
    while waiting:
        step = steps[waiting.pop()]
        fresh = set() if step.given else {*step.inputs} - seen
        seen |= fresh
        waiting += fresh
    return goal in seen
