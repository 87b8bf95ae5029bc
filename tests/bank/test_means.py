"""Independent working for the problems on plots and on inference for means."""

import math

import numpy as np
from scipy import stats

from tests.bank.textbook import LeastSquares, side_of, t_interval, two_sided_p
from tests.bank.working import working


@working("honest-honey")
def test_honest_honey(given):
    n, average = len(given.grams), np.mean(given.grams)
    se = given.s / math.sqrt(n)
    t, interval = (average - given.label) / se, t_interval(average, se, n - 1)
    return {
        "average": average,
        "t": t,
        "p": two_sided_p(t, n - 1),
        "decision": side_of(np.subtract(interval, given.label), below="under", around="unclear", above="over"),
        "interval": interval,
        "meaning": ["method", "jars", "means"][given.claim],
    }


@working("two-keyboards")
def test_two_keyboards(given):
    test = stats.ttest_rel(given.new, given.old, alternative="greater")
    return {
        "average": np.mean(given.new - given.old),
        "spread": np.std(given.new - given.old, ddof=1),
        "t": test.statistic,
        "p": test.pvalue,
        "decision": "faster" if test.pvalue < 0.05 else "unclear",
    }


@working("paper-planes")
def test_paper_planes(given):
    v1, v2 = given.s1**2 / given.n_dart, given.s2**2 / given.n_glider
    df = math.floor((v1 + v2) ** 2 / (v1**2 / (given.n_dart - 1) + v2**2 / (given.n_glider - 1)))
    gap, se = given.m1 - given.m2, math.sqrt(v1 + v2)
    higher = "dart_median" if np.median(given.dart) > np.median(given.glider) else "glider_median"
    wider = "dart_spread" if stats.iqr(given.dart) > stats.iqr(given.glider) else "glider_spread"
    return {
        "boxes": {higher, wider},
        "se": se,
        "t": gap / se,
        "df": df,
        "interval": t_interval(gap, se, df),
        "decision": side_of(t_interval(gap, se, df), below="gliders", around="unclear", above="darts"),
    }


@working("tomato-beds")
def test_tomato_beds(given):
    harvest = given.beds["harvest"]
    predictors = {"water": given.beds["water"], "compost": given.beds["compost"], "ph": given.beds["soil_ph"]}
    bends = {name: LeastSquares(harvest, x).sse - LeastSquares(harvest, x, x**2).sse for name, x in predictors.items()}
    curved = max(bends, key=bends.get)
    r = max((np.corrcoef(x, harvest)[0, 1] for name, x in predictors.items() if name != curved), key=abs)
    offered = {"strong_down": -given.size, "weak_down": -0.1, "weak_up": 0.1, "strong_up": given.size}
    varieties = {"brandywine": given.first, "roma": given.second, "sungold": given.third}
    return {
        "curved": curved,
        "correlation": min(offered, key=lambda name: abs(offered[name] - r)),
        "best": max(varieties, key=lambda name: np.median(varieties[name])),
        "spread": max(varieties, key=lambda name: stats.iqr(varieties[name])),
        "fence": given.q3 + 1.5 * (given.q3 - given.q1),
    }
