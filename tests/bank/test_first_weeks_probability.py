"""Working for the problems on probability and random variables. Where it can, it lists every outcome."""

from itertools import combinations, product
from math import isclose, prod

import numpy as np
from scipy import stats

from tests.bank.working import working


def chance_of_starts(chances, wanted):
    """Add up the probabilities of the outcomes in which the number of independent successes is one of `wanted`."""
    outcomes = [outcome for outcome in product([0, 1], repeat=len(chances)) if sum(outcome) in wanted]
    return sum(prod(stats.bernoulli.pmf(outcome, chances)) for outcome in outcomes)


@working("club-members")
def test_club_members(given):
    sports, music, both = given.a, given.b, given.both
    return {
        "either": (sports - both) + (music - both) + both,
        "only_one": sports - both,
        "exactly_one": sports + music - 2 * both,
        "product": sports * music,
        "events": "disjoint" if both == 0 else "independent" if isclose(both / music, sports) else "neither",
    }


@working("cellar-pumps")
def test_cellar_pumps(given):
    old = [given.p1, given.p2]
    spare = stats.binom.sf(0, given.k, given.p)
    return {
        "both": chance_of_starts(old, {2}),
        "some": chance_of_starts(old, {1, 2}),
        "one": chance_of_starts(old, {1}),
        "spare": spare,
        "advice": "lower" if given.shared else "enough" if spare >= given.target else "short",
    }


@working("festival-tickets")
def test_festival_tickets(given):
    is_junior = [1] * given.juniors + [0] * given.seniors
    juniors = np.array([sum(group) for group in combinations(is_junior, given.k)])
    return {
        "groups": len(juniors),
        "none": np.mean(juniors == 0),
        "one": np.mean(juniors == 1),
        "more": np.mean(juniors >= 2),
        "complaint": "unusual" if np.mean(juniors == 0) < 0.05 else "ordinary",
    }


@working("screening-test")
def test_screening_test(given):
    people = 1_000_000
    ill = people * given.rate
    found, cleared = ill * given.sensitivity, (people - ill) * given.specificity
    missed, alarmed = ill - found, people - ill - cleared
    return {
        "true_positive": found / people,
        "false_positive": alarmed / people,
        "positive": (found + alarmed) / people,
        "sick": found / (found + alarmed),
        "missed": missed / (missed + cleared),
        "meaning": "most_sick" if found > alarmed else "most_well",
    }


@working("three-bakeries")
def test_three_bakeries(given):
    joint = given.shares * given.rates
    posterior = joint / joint.sum()
    return {
        "joint": joint[given.asked],
        "light": np.average(given.rates, weights=given.shares),
        "posterior": posterior[given.asked],
        "likeliest": str(given.bakeries[posterior.argmax()]),
        "evidence": "rises" if posterior[given.asked] > given.shares[given.asked] else "falls",
    }


@working("returned-orders")
def test_returned_orders(given):
    back = given.app_back + given.web_back
    cross = given.app_back * given.web - given.web_back * given.app
    return {
        "returned": back / (given.app + given.web),
        "given_app": given.app_back / given.app,
        "given_returned": given.app_back / back,
        "two": stats.hypergeom.pmf(2, back, given.app_back, 2),
        "independent": {1: "higher", 0: "same", -1: "lower"}[np.sign(cross)],
    }


@working("bicycle-repair-plan")
def test_bicycle_repair_plan(given):
    none, _, two, three = given.chances
    chances = [none, 1 - (none + two + three), two, three]
    repairs = stats.rv_discrete(values=(range(4), chances))
    profit = stats.rv_discrete(values=([given.price - given.cost * x for x in range(4)], chances))
    return {
        "missing": chances[1],
        "mu": repairs.mean(),
        "spread": repairs.std(),
        "profit": profit.mean(),
        "profit_sd": profit.std(),
        "meaning": "gain" if profit.mean() > 0 else "loss",
    }


@working("pepper-seeds")
def test_pepper_seeds(given):
    grown = stats.binom(given.n, given.p)
    return {
        "mu": grown.mean(),
        "spread": grown.std(),
        "exactly": grown.pmf(given.k),
        "low": grown.cdf(given.seen),
        "claim": "doubt" if grown.cdf(given.seen) < 0.05 else "chance",
    }


@working("mountain-rescue")
def test_mountain_rescue(given):
    laws = {"The number of days in": "binomial", "The total": "poisson", "The number of days from": "geometric"}
    models = {
        f"variable_{row + 1}": law
        for row in range(2)
        for opening, law in laws.items()
        if given.variables[int(given.order[row])].startswith(opening)
    }
    quiet = stats.poisson.pmf(0, given.rate)
    days_asked_about = [1, 3][given.question]
    return models | {
        "quiet": quiet,
        "period": stats.poisson.pmf(given.k, given.days * given.rate),
        "first": stats.geom.pmf(given.day, quiet),
        "wait": stats.geom.mean(quiet),
        "memory": "equal" if isclose(stats.geom.cdf(days_asked_about, quiet), quiet) else "more_days",
    }
