"""Independent working for the problems on inference and diagnostics with one predictor."""

import math

import numpy as np
from scipy import stats

from tests.bank.textbook import LeastSquares, residual_pattern, side_of, t_interval, two_sided_p
from tests.bank.working import working


@working("cafe-tempo")
def test_cafe_tempo(given):
    se, df = given.s / math.sqrt(given.sxx), given.n - 2
    interval = t_interval(given.step * given.b1, given.step * se, df)
    return {
        "se": se,
        "t": given.b1 / se,
        "p": two_sided_p(given.b1 / se, df),
        "decision": side_of(interval, below="shorter", around="unclear", above="longer"),
        "interval": interval,
    }


@working("four-hundred-summers")
def test_four_hundred_summers(given):
    z = (given.rival_mean - given.beta1) / (given.rival_sd / 20)
    return {
        "average": np.mean(given.shown),
        "meaning": ["same", "wider", "narrower"][given.change],
        "spread": given.sigma_true / math.sqrt(np.sum((given.x - given.x.mean()) ** 2)),
        "variance": given.mean_sse / (given.n - 2),
        "z": z,
        "verdict": side_of((z - 3, z + 3), below="low", around="fair", above="high"),
    }


@working("geyser-clock")
def test_geyser_clock(given):
    wait, h = given.b0 + given.b1 * given.x_new, 1 / given.n + (given.x_new - given.xbar) ** 2 / given.sxx
    lengths = {"first": given.short, "second": given.middle, "third": given.long, "fourth": given.longest}
    return {
        "prediction": wait,
        "h": h,
        "mean_wait": t_interval(wait, given.s * math.sqrt(h), given.n - 2),
        "one_wait": t_interval(wait, given.s * math.sqrt(1 + h), given.n - 2),
        "band": ["wide", "narrow"][given.asker],
        "beyond": {name: not min(given.x) <= length <= max(given.x) for name, length in lengths.items()},
    }


@working("kiln-residuals")
def test_kiln_residuals(given):
    x, s = given.behind("x"), math.sqrt(given.sse / 58)
    cedar = LeastSquares(given.behind("y_c"), x).residuals
    if abs(stats.skew(cedar)) > 1:
        shape = "right" if stats.skew(cedar) > 0 else "left"
    else:
        shape = "heavy" if stats.kurtosis(cedar) > 1 else "bell"
    return {
        "first": residual_pattern(x, given.behind("y_a")),
        "second": residual_pattern(x, given.behind("y_b")),
        "normality": shape,
        "s": s,
        "extreme": (given.observed - given.predicted) / s,
    }


@working("odd-delivery")
def test_odd_delivery(given):
    h = 1 / given.n + (given.x_p - given.xbar) ** 2 / given.sxx
    d = (given.y_p - given.b0 - given.b1 * given.x_p) / (given.s * math.sqrt(1 - h))
    cook = d**2 / 2 * h / (1 - h)
    return {
        "h": h,
        "standardized": d,
        "cook": cook,
        "flags": {"outlier": abs(d) > 2, "lever": h > 4 / given.n, "influential": cook > 1},
        "refit": LeastSquares(given.y[:-1], given.x[:-1]).b[1],
    }


@working("spring-proof")
def test_spring_proof(given):
    x = given.x
    multipliers = (x - x.mean()) / np.sum((x - x.mean()) ** 2)
    means = given.rest + given.stretch * x
    asked_sum = [multipliers.sum(), multipliers @ x][given.asked]
    bias = (means[4] - means[0]) / given.divisor - given.stretch
    return {
        "multiplier": multipliers[4],
        "expectation": ["plain", "weighted"][given.term],
        "identity": {"zero": np.isclose(asked_sum, 0), "one": np.isclose(asked_sum, 1)},
        "intercept": ["mean", "product", "cancels"][given.piece],
        "origin": x @ means / (x @ x),
        "other": side_of((bias - 1e-9, bias + 1e-9), below="low", around="fair", above="high"),
    }
