"""A student may take another route than the key's, with a printed table or their own rounded answers."""

import math

import pytest
from scipy import stats

from hwgen.course.folder import Workplace
from hwgen.resources import BANK
from hwgen.runs.preview.sample import Sample
from tests.bank.working import Given
from tests.kinds.marks import marks_of


def new_odds_over_old(given):
    old, new = (math.exp(round(given.b0 + given.b1 * x, 3)) for x in (given.distance, given.distance + given.step))
    old, new = float(f"{old:.3g}"), float(f"{new:.3g}")
    return {"1b": f"{old:#.3g}", "1e": f"{new / old:.3f}"}


def sum_of_table_entries(given):
    entries = [round(stats.binom.pmf(k, given.n, given.p), 4) for k in range(given.seen + 1)]
    return {"1d": f"{sum(entries):.4f}"}


def power_of_one_quiet_day(given):
    quiet, mean = round(math.exp(-given.rate), 4), given.rate * given.days
    return {"1a": f"{quiet:.4f}", "1b": f"{quiet**given.days * mean**given.k / math.factorial(given.k):.4f}"}


@pytest.mark.parametrize(
    ("problem", "method"),
    [
        ("soccer-kicks", new_odds_over_old),
        ("pepper-seeds", sum_of_table_entries),
        ("mountain-rescue", power_of_one_quiet_day),
    ],
)
def test_another_honest_method_is_correct(problem, method):
    for seed in range(120, 130):
        view = Sample(Workplace(BANK), BANK / f"{problem}.yaml", str(seed), original=False).view()
        typed = method(Given(view, as_printed=True))
        marks = marks_of(view, typed)
        assert {label: marks[label].finding.verdict for label in typed} == dict.fromkeys(typed, "correct"), seed
