"""What `explain` says of one part: the accepted range, the reason for it, and the verdict."""

from collections.abc import Iterator

from hwgen.expressions.function import FUNCTIONS
from hwgen.expressions.precision import NATURAL
from hwgen.marking.mark import Mark, points_text
from hwgen.render.view import PartView
from hwgen.runs.grading.result import PartResult
from hwgen.spec.problem import Step
from hwgen.variants.key import ranges_text
from hwgen.variants.methods import steps_behind
from hwgen.variants.paper import Item


def part_facts(part: PartView, mark: Mark, line: PartResult | None) -> Iterator[tuple[str, str]]:
    key = part.item.key
    yield from ((f"Option {letter}", text) for (letter, _), text in zip(part.options, part.box.options, strict=True))
    yield "Typed", (line.typed if line else mark.typed) or "(nothing)"
    yield "Old key", f"{line.earlier_key}, for the numbers that were answered" if line and line.earlier_key else ""
    yield "Read as", line.read_as if line else ""
    yield "Key", part.key + (f" (exactly {', '.join(f'{x:.10g}' for x in key.exact)})" if key.exact else "")
    yield "Rubric", part.writer.plain(part.item.part.rubric)
    yield "Range", key.ranges_text()
    yield "Because", _range_reason(part.item) if key.ranges else ""
    if own := mark.finding.followed:
        yield "Own range", f"{ranges_text(own)}, from their earlier answers"
    if line:
        source = ", by a TA's decision" * line.decided
        yield "Verdict", f"{line.verdict}, {line.earned} of {points_text(line.out_of)}{source}"
        yield "Rule", line.rule
        yield "Why", line.message or ("No known mistake gives this answer." if line.verdict == "wrong" else "")
        yield "Comment", line.comment
        yield "Waiting", line.waiting
    yield "Solution", " ".join(filter(None, map(part.writer.plain, part.item.part.workings)))


def _range_reason(item: Item) -> str:
    part, problem = item.part, item.variant.problem
    if part.tolerance:
        return "the problem sets its own tolerance"
    if part.is_whole:
        return "a whole number must be one that exact, printed or tabled figures lead to"
    forms, steps = [], steps_behind(problem, part.name)
    for step in steps:
        if step.name != part.name and step.roundings and len(item.variant.fair.candidates(step.name)) > 1:
            title = step.name if step.name in problem.parts or step.name.isidentifier() else "a printed figure"
            ways = dict.fromkeys("as printed" if p == NATURAL else f"to {p.words}" for p in step.roundings)
            forms.append(f"{title} exact or {' or '.join(ways)}")
        if not step.given:
            forms += _methods(step)
    core = "; or ".join(" and ".join(f"{r.least:.8g} to {r.most:.8g}" for r in each) for each in item.key.all_ranges)
    opening = f"fair working ({'; '.join(dict.fromkeys(forms))}) gives {core}" if forms else "only one value is fair"
    return f"{opening}, widened by just under one unit in the last digit asked"


def _methods(step: Step) -> Iterator[str]:
    """Name the ways to compute a step other than the author's formula, exactly as written."""
    if step.also:
        yield f"{step.name} by the other ways that the problem lists"
    if any(node.op == "call" and FUNCTIONS[node.value].forms for node in step.expression.node.walk()):
        yield "a printed table's rows"
    if step.rival_count and not step.shown:
        yield "other textbooks' definitions"
    if step.is_own_fit:
        yield "the fitted model exact or to 4 significant figures"
