"""Numeric answers that a student could get right without working: by guessing, by copying, or from the handout."""

import math
from collections.abc import Iterator

import numpy as np

from hwgen.expressions.function import Trait, has_trait
from hwgen.expressions.precision import Precision
from hwgen.expressions.values import Vector
from hwgen.runs.checking.remark import Remark, about
from hwgen.runs.checking.samples import DrawnSample
from hwgen.spec.problem import Part, Problem
from hwgen.stats.p_values import SMALL_P

# A rough guess, as from a plot, often comes within this share of an answer.
_MOST_WIDTH = 0.15
# Advice aims well under that limit, so that following it is enough at the first try.
_GOOD_WIDTH = 0.03
# The shares of classmates whose answer would pass: past the first it is noted; past the second, copying pays.
_NOTED_ALIKE, _MOST_ALIKE = 0.25, 0.5
# An answer that is on this share of handouts is not there by chance.
_MOSTLY_PRINTED = 0.8
# With fewer variants than this, agreement between them says nothing.
_LEAST_COMPARED = 5
# Comparing every pair costs the square of this, and more would not change the share.
_MOST_COMPARED = 200


def guessing_remarks(
    problem: Problem, part: Part, samples: list[DrawnSample], *, is_much_of_problem: bool
) -> Iterator[Remark]:
    """Report a range that is too wide, an answer that is the same for many, and one that the handout prints."""
    keys = [sample.keys[part.name] for sample in samples]
    exact = np.array([key.exact for key in keys])
    low, high = np.moveaxis(np.array([[(float(r.low), float(r.high)) for r in key.ranges] for key in keys]), 2, 0)
    if not part.is_probability:
        yield from _too_wide(problem, part, samples, exact, (high - low).max(axis=1))
    if len(samples) < _LEAST_COMPARED:
        return
    others = exact[:_MOST_COMPARED, None]
    fits = ((low <= others) & (others <= high)).all(axis=2)
    if part.is_probability:
        fits |= (others[..., 0] < SMALL_P) & (exact[:, 0] < SMALL_P)
    alike = float((fits.sum() - len(fits)) / (fits.size - len(fits)))
    if alike > _NOTED_ALIKE:
        # Degrees of freedom, a t* and a tiny p-value are often the same for all, and worth asking all the same.
        is_critical = has_trait(problem.steps[part.name].expression.node, Trait.CRITICAL_VALUE)
        routine = part.is_whole or part.is_probability or is_critical
        cause = f"the answer is so alike among students that copying pays {alike:.0%} of the time"
        fault = alike > _MOST_ALIKE and (is_much_of_problem or not routine)
        yield about(part, cause, "vary the draws that it rests on", samples[0].seed, "same-answer", fault=fault)
    yield from _given_away(part, samples)


def _too_wide(
    problem: Problem, part: Part, samples: list[DrawnSample], exact: Vector, widths: Vector
) -> Iterator[Remark]:
    sizes = np.abs(exact).max(axis=1)
    if not np.median(sizes):
        return  # No width is a share of an answer of 0.
    shares = widths / np.where(sizes > 0, sizes, np.inf)
    share = float(np.median(shares))
    if share > _MOST_WIDTH:
        cause = f"the accepted range is so wide, typically {share:.0%} of the answer, that guessing pays"
        mend = _narrowing(problem, part, samples, float(np.median(sizes)), share)
        yield about(part, cause, mend, samples[int(shares.argmax())].seed, "wide-range")


def _narrowing(problem: Problem, part: Part, samples: list[DrawnSample], size: float, share: float) -> str:
    """Say which digits to ask for: the part's own, or those of the rounded numbers that it is worked from."""
    if part.tolerance:
        return "tighten the tolerance, or remove it"
    changes = []
    # A range reaches one unit of the last digit each way, beyond all that rounded working can give.
    own = 0 if part.is_whole else 2 * 10.0 ** -part.precision.places(size) / size
    if own > _GOOD_WIDTH:
        changes.append(f"{_finer(part.precision, own)} here")
    ranges = (sample.keys[part.name].ranges for sample in samples)
    carried = float(np.median([max(r.most - r.least for r in ends) for ends in ranges])) / size
    if carried > _GOOD_WIDTH:
        steps = (step for name, step in problem.steps.items() if name in problem.ancestors[part.name])
        rounded = [s for s in steps if s.roundings and not s.given and s.style.precision != Precision()]
        changes += (f'{_finer(step.style.precision, carried)} in "{step.name}"' for step in rounded)
    if not changes:
        return "avoid a small difference of large rounded values"
    return f"ask for {', and '.join(changes)}"


def _finer(precision: Precision, share: float) -> str:
    """Write the field with enough more digits to bring a range of this share down to a good width."""
    more = math.ceil(math.log10(share / _GOOD_WIDTH))
    if precision.decimals is not None:
        return f"decimals: {precision.decimals + more}"
    return f"digits: {(precision.digits or 0) + more}"


def _given_away(part: Part, samples: list[DrawnSample]) -> Iterator[Remark]:
    keys, pages = [sample.keys[part.name] for sample in samples], [sample.printed for sample in samples]
    own = [page.holds(key) and part.name not in page.picked_out for page, key in zip(pages, keys, strict=True)]
    # A small whole number is often on the page by chance, and then it is on a classmate's page as well.
    by_chance = np.mean([page.holds(key) for page, key in zip([*pages[1:], pages[0]], keys, strict=True)])
    if np.mean(own) >= _MOSTLY_PRINTED and (by_chance <= _MOST_ALIKE or not part.is_whole):
        cause = "the text gives the answer away: it is printed on the handout"
        yield about(part, cause, "leave it out, or ask for something else", samples[own.index(True)].seed, "given-away")
