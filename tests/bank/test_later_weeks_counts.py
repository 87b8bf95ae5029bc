"""Independent working for the problems on proportions, power and chi-square tests."""

import itertools
import math
from fractions import Fraction

import numpy as np
from scipy import stats

from tests.bank.textbook import side_of
from tests.bank.working import working


def around(center, margin):
    return center - margin, center + margin


@working("bean-seeds")
def test_bean_seeds(given):
    claimed = given.percent / 100
    count = stats.binom(given.n, claimed)
    z = (given.grew - count.mean()) / count.std()
    p = [stats.norm.cdf(z), stats.norm.sf(z), 2 * stats.norm.sf(abs(z))][given.side]
    return {
        "alternative": ["lower", "upper", "two"][given.side],
        "share": given.grew / given.n,
        "se": count.std() / given.n,
        "z": z,
        "p": p,
        "decision": "reject" if p < 0.05 else "unclear",
    }


@working("bike-lane-poll")
def test_bike_lane_poll(given):
    assert given.z_star == round(stats.norm.ppf(0.5 + given.percent / 200), 3)
    answers = np.arange(given.n) < given.support
    se = stats.sem(answers, ddof=0)
    interval = around(answers.mean(), given.z_star * se)
    return {
        "share": answers.mean(),
        "se": se,
        "interval": interval,
        "needed": math.ceil((Fraction(str(given.z_star)) / 2 / Fraction(str(given.target))) ** 2),
        "majority": side_of(np.subtract(interval, 0.5), below="fewer", around="unclear", above="most"),
    }


@working("dentist-reminders")
def test_dentist_reminders(given):
    missed, sizes = np.array([given.x1, given.x2]), np.array([given.n1, given.n2])
    shares = missed / sizes
    difference = shares[0] - shares[1]
    test = stats.chi2_contingency([missed, sizes - missed], correction=False)
    if_rejected = "cause" if given.assigned else "association"
    return {
        "difference": difference,
        "pooled": missed.sum() / sizes.sum(),
        "z": math.copysign(math.sqrt(test.statistic), difference),
        "p": test.pvalue,
        "interval": stats.norm.interval(0.95, difference, math.sqrt(sum(shares * (1 - shares) / sizes))),
        "decision": if_rejected if test.pvalue < 0.05 else "unclear",
    }


@working("filling-machine")
def test_filling_machine(given):
    se = given.spread / math.sqrt(given.n)
    errors = {(False, True): "first", (True, False): "second"}
    return {
        "outcome": errors.get((given.broken, given.stopped), "correct"),
        "se": se,
        "alpha": stats.norm.cdf(given.cutoff, given.target, se),
        "beta": stats.norm.sf(given.cutoff, given.low, se),
        "power": stats.norm.cdf(given.cutoff, given.low, se),
        "change": "more_stops" if given.raised else "fewer_stops",
    }


@working("reading-study")
def test_reading_study(given):
    def se(n):
        return math.sqrt(2 * given.spread**2 / n)

    assert given.z_power == round(stats.norm.ppf(given.percent / 100), 3)
    power = stats.norm.sf(1.645 * se(given.n), given.gain, se(given.n))
    return {
        "se": se(given.n),
        "cutoff": 1.645 * se(given.n),
        "power": power,
        "needed": next(n for n in itertools.count(1) if given.gain / se(n) - 1.645 >= given.z_power),
        "plan": "enough" if 100 * power >= given.percent else "small",
    }


@working("plant-extracts")
def test_plant_extracts(given):
    useful = given.total * given.percent / 100
    found, alarms = useful * given.power, (given.total - useful) * given.alpha
    return {
        "error": "Type I" if given.false_alarm else "Type II",
        "found": found,
        "missed": useful * (1 - given.power),
        "alarms": alarms,
        "cleared": (given.total - useful) * (1 - given.alpha),
        "share": alarms / (alarms + found),
        "any_error": stats.binom.sf(0, given.batch, given.alpha),
        "meaning": "mostly_false" if alarms > found else "mostly_true",
    }


@working("ice-cream-flavors")
def test_ice_cream_flavors(given):
    flavors = [flavor.lower() for flavor in given.flavors]
    expected = given.sold.sum() * given.percents / 100
    test = stats.chisquare(given.sold, expected)
    return dict(zip(flavors, expected, strict=True)) | {
        "statistic": test.statistic,
        "p": test.pvalue,
        "largest": flavors[np.argmax((given.sold - expected) ** 2 / expected)],
        "decision": "reject" if test.pvalue < 0.05 else "unclear",
    }


@working("campus-travel")
def test_campus_travel(given):
    test = stats.chi2_contingency(given.observed)
    boxes = [f"{year}_{way}" for year in ("first", "later") for way in ("walk", "bus", "car")]
    return dict(zip(boxes, test.expected_freq.ravel(), strict=True)) | {
        "walkers": given.observed[0, 0] / given.observed[0].sum(),
        "statistic": test.statistic,
        "critical": stats.chi2.isf(given.percent / 100, test.dof),
        "decision": "reject" if 100 * test.pvalue < given.percent else "unclear",
    }


@working("cracked-tiles")
def test_cracked_tiles(given):
    test = stats.chi2_contingency(given.observed)
    if_trusted = "reject" if test.pvalue < 0.05 else "unclear"
    return {
        "overall": given.observed[:, 0].sum() / given.observed.sum(),
        "smallest": test.expected_freq.min(),
        "df": test.dof,
        "p": test.pvalue,
        "decision": if_trusted if test.expected_freq.min() >= 5 else "unsafe",
    }
