"""Working for the problems on the normal distribution and on sampling distributions."""

from itertools import combinations
from math import isclose, sqrt

import numpy as np
from scipy import optimize, stats

from tests.bank.working import working


@working("rice-bags")
def test_rice_bags(given):
    bags = stats.norm(given.mu, given.sigma_bag)

    def excess(mean):
        return stats.norm.cdf(given.label, mean, given.sigma_bag) - given.allowed / 100

    return {
        "z": (given.label - given.mu) / given.sigma_bag,
        "light": bags.cdf(given.label),
        "between": bags.cdf(given.heavy) - bags.cdf(given.label),
        "setting": optimize.brentq(excess, given.label, given.label + 50),
        "advice": "raise" if excess(given.mu) > 0 else "lower",
    }


@working("two-entrance-exams")
def test_two_entrance_exams(given):
    a, b = stats.norm(given.mean_a, given.sd_a), stats.norm(given.mean_b, given.sd_b)
    return {
        "typical": (given.mean_a - given.width * given.sd_a, given.mean_a + given.width * given.sd_a),
        "z_a": (given.score_a - given.mean_a) / given.sd_a,
        "z_b": (given.score_b - given.mean_b) / given.sd_b,
        "above": 100 * a.sf(given.score_a),
        "cutoff": b.isf(given.top / 100),
        "better": "amira" if a.cdf(given.score_a) > b.cdf(given.score_b) else "bruno",
    }


@working("help-line-times")
def test_help_line_times(given):
    below = stats.norm.cdf(given.short, given.xbar, given.s)
    straightness = stats.probplot(given.seconds)[1][2]
    return {
        "share": 100 * np.mean(abs(given.seconds - given.xbar) <= given.s),
        "z": (given.short - given.xbar) / given.s,
        "below": below,
        "expected": len(given.seconds) * below,
        "verdict": "fits" if straightness > 0.97 else "right",
    }


@working("four-houses")
def test_four_houses(given):
    samples = list(combinations(given.ages, 2))
    means = dict(zip(combinations("abcd", 2), np.mean(samples, axis=1), strict=True))
    estimator = np.max if given.use_max else np.mean
    return {
        "mu": np.mean(given.ages),
        "mean_ac": means["a", "c"],
        "mean_bd": means["b", "d"],
        "center": np.mean(list(means.values())),
        "center_max": np.max(samples, axis=1).mean(),
        "bias": "unbiased" if isclose(estimator(samples, axis=1).mean(), estimator(given.ages)) else "low",
    }


@working("parcel-van")
def test_parcel_van(given):
    load = stats.norm(given.n * given.mu, given.spread * sqrt(given.n))
    se = load.std() / given.n
    return {
        "se": se,
        "z": (given.limit - load.mean()) / load.std(),
        "overload": load.sf(given.limit),
        "needed": (given.spread / (se / given.smaller)) ** 2,
        "shape": ["single", "means", "totals"][given.case],
    }


@working("library-cards")
def test_library_cards(given):
    count = stats.binom(given.n, given.p)
    share = stats.norm(given.p, count.std() / given.n)
    tail = share.sf(given.found / given.n)
    assert (count.sf(given.found - 1) > 0.05) == (tail > 0.05)
    return {
        "se": share.std(),
        "usual": share.interval(0.95),
        "z": (given.found - count.mean()) / count.std(),
        "tail": tail,
        "condition": "met" if given.small * given.p >= 10 and given.small * (1 - given.p) >= 10 else "failed",
        "meaning": "common" if tail > 0.05 else "rare",
    }
