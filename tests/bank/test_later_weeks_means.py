"""Independent working for the problems on t tests, ANOVA, the bootstrap and simulation."""

import itertools
import math
from collections import Counter

import numpy as np
from scipy import stats

from tests.bank.textbook import side_of, two_sided_p
from tests.bank.working import working


def method_for(plan):
    if "same nurses" in plan or "married" in plan:
        return "paired"
    return "two" if "with that of" in plan else "one"


@working("nurses-sleep")
def test_nurses_sleep(given):
    n = len(given.hours)
    se = given.s / math.sqrt(n)
    interval = stats.t.interval(given.percent / 100, n - 1, given.xbar, se)
    methods = [method_for(given.plans[int(place)]) for place in given.order]
    return dict(zip(("first", "second", "third"), methods, strict=True)) | {
        "df": n - 1,
        "se": se,
        "t": (given.xbar - 7) / se,
        "interval": interval,
        "decision": side_of(np.subtract(interval, 7), below="less", around="unclear", above="more"),
    }


@working("lettuce-lights")
def test_lettuce_lights(given):
    groups = [given.grams[given.light == color] for color in set(given.light)]
    df_groups, df_error = len(groups) - 1, len(given.grams) - len(groups)
    sse = given.sst - given.ssr
    f = given.ssr / df_groups / (sse / df_error)
    of_plotted_data = stats.f_oneway(*groups)
    assert math.isclose(f, of_plotted_data.statistic, rel_tol=1e-3)
    return {
        "df_groups": df_groups,
        "df_error": df_error,
        "sse": sse,
        "ms_groups": given.ssr / df_groups,
        "mse": sse / df_error,
        "f": f,
        "pooled": math.sqrt(sse / df_error),
        "explained": 1 - sse / given.sst,
        "p": stats.f.sf(f, df_groups, df_error),
        "decision": "reject" if of_plotted_data.pvalue < 0.05 else "unclear",
    }


@working("wood-glues")
def test_wood_glues(given):
    scores = stats.zscore(np.arange(given.each), ddof=1)
    groups = [mean + sd * scores for mean, sd in zip(given.means, given.sds, strict=True)]
    assert abs(stats.studentized_range.cdf(given.q, 3, given.df) - 0.95) < 1e-4
    mse = sum(np.sum((group - group.mean()) ** 2) for group in groups) / given.df
    f = stats.f_oneway(*groups).statistic
    margin = given.q * math.sqrt(mse / given.each)
    means = dict(zip("xyz", given.means, strict=True))
    differing = [a + b for a, b in itertools.combinations(means, 2) if abs(means[a] - means[b]) > margin]
    return {
        "mse": mse,
        "between": f * mse,
        "f": f,
        "margin": margin,
        "interval": (means["x"] - means["y"] - margin, means["x"] - means["y"] + margin),
        "pairs": differing,
    }


@working("website-layouts")
def test_website_layouts(given):
    pairs, alpha = math.comb(len(given.sizes), 2), given.percent / 100
    se = math.sqrt(given.mse / given.sizes[0] + given.mse / given.sizes[1])
    t = (given.means[0] - given.means[1]) / se
    p = two_sided_p(t, sum(given.sizes - 1))
    if_not_rejected = "only_alone" if p < alpha else "neither"
    return {
        "pairs": pairs,
        "level": alpha / pairs,
        "se": se,
        "t": t,
        "p": p,
        "decision": "reject" if p * pairs < alpha else if_not_rejected,
    }


@working("plumber-visits")
def test_plumber_visits(given):
    tail = (100 - given.percent) / 2
    ends = np.percentile(given.means, [tail, 100 - tail], method="closest_observation").round(1)
    margin = round(stats.norm.isf(tail / 100), 3) * given.boot_se
    if_same_size = "fine" if set(given.resample) <= set(given.few) else "foreign"
    return {
        "possible": if_same_size if len(given.resample) == len(given.few) else "size",
        "outside": len(given.means) * tail / 100,
        "percentile": ends,
        "by_se": (given.xbar - margin, given.xbar + margin),
        "verdict": side_of(ends - given.claim, below="shorter", around="plausible", above="longer"),
    }


@working("word-lists")
def test_word_lists(given):
    observed = given.pictures.mean() - given.reading.mean()
    chosen = given.mixed[:8]
    others = Counter([*given.pictures, *given.reading]) - Counter(chosen)
    extreme = np.sum(given.shuffles >= observed)
    return {
        "observed": observed,
        "practice": chosen.mean() - np.mean(list(others.elements())),
        "extreme": extreme,
        "p": extreme / len(given.shuffles),
        "decision": "reject" if extreme / len(given.shuffles) < 0.05 else "unclear",
    }


@working("water-tasting")
def test_water_tasting(given):
    extreme = sum(height for score, height in given.heights.items() if int(score) >= given.right)
    exact_test = stats.binomtest(given.right, given.n, 1 / given.cups, alternative="greater")
    return {
        "center": stats.binom.mean(given.n, 1 / given.cups),
        "extreme": extreme,
        "p": extreme / sum(given.heights.values()),
        "decision": "reject" if exact_test.pvalue < 0.05 else "unclear",
        "meaning": ["correct", "reversed", "exact"][given.claim],
    }
