"""Independent working for the problems on multiple regression that need no software."""

import math

import numpy as np
from scipy import stats

from tests.bank.textbook import LeastSquares, predicted, side_of, t_interval
from tests.bank.working import working


@working("apartment-rents")
def test_apartment_rents(given):
    b, interval = given.b, t_interval(given.b["walk"], given.se["walk"], given.n - 5)
    return {
        "meaning": "above" if b[given.one] > 0 else "below",
        "gap": b[given.one] - b[given.other],
        "at_base": predicted(b, given.area_new, given.walk_new, 0, 0),
        "elsewhere": predicted(b, given.area_new, given.walk_new, 0, 1),
        "interval": interval,
        "reading": {"plausible": True, "falls": interval[1] < 0, "zero": interval[0] < 0 < interval[1]},
    }


@working("coffee-stained-anova")
def test_coffee_stained_anova(given):
    df, sse = given.n - 1 - 5, given.ss_total - given.ss_model
    partial = (given.rss_small - sse) / 2 / (sse / df)
    return {
        "df": df,
        "squares": sse,
        "mean_square": sse / df,
        "overall": given.ss_model / 5 / (sse / df),
        "partial": partial,
        "verdict": "some" if stats.f.sf(partial, 2, df) < 0.05 else "unclear",
    }


@working("heating-bills")
def test_heating_bills(given):
    b, cold = given.b, given.cold_new
    interval = t_interval(b["cold:pump"], given.se["cold:pump"], 2 * given.each - 4)
    return {
        "slope": b["cold"] + b["cold:pump"],
        "bill": predicted(b, cold, 1, cold),
        "gap": predicted(b, cold, 1, cold) - predicted(b, cold, 0, 0),
        "crossing": -b["pump"] / b["cold:pump"],
        "t": b["cold:pump"] / given.se["cold:pump"],
        "verdict": side_of(interval, below="flatter", around="unclear", above="steeper"),
    }


@working("levittown")
def test_levittown(given):
    b, se, df = given.b, given.se, given.n - 7
    tested = t_interval(b[given.tested], se[given.tested], df)
    return {
        "gain": given.extra * b["living_area"],
        "df": df,
        "t": b[given.tested] / se[given.tested],
        "decision": side_of(tested, below="negative", around="no_evidence", above="evidence"),
        "interval": t_interval(b["living_area"], se["living_area"], df),
        "price": predicted(b, given.beds, given.baths, given.area, given.lot, given.year, given.tax),
    }


@working("fuel-additives")
def test_fuel_additives(given):
    large = given.b_large - 1.96 * given.se_large, given.b_large + 1.96 * given.se_large
    small = t_interval(given.b_small, given.se_small, given.n_small - 4)

    def reading(low, high):
        return {
            "trivial": low > 0 and high < given.worth,
            "useful": low >= given.worth,
            "open": low <= 0 and high >= given.worth,
            "useless": low <= 0 and high < given.worth,
        }

    return {
        "t": given.b_large / given.se_large,
        "large": large,
        "glide": reading(*large),
        "small": small,
        "zoom": reading(*small),
        "bigger": given.b_small / (given.se_small / math.sqrt(given.times)),
    }


@working("moving-day")
def test_moving_day(given):
    estimate, se_one = predicted(given.b, given.boxes_new, given.flights_new), math.hypot(given.s, given.se_fit)
    one_time = t_interval(estimate, se_one, given.n - 3)
    return {
        "estimate": estimate,
        "mean_time": t_interval(estimate, given.se_fit, given.n - 3),
        "se_one": se_one,
        "one_time": one_time,
        "permit": "safe" if one_time[1] < given.limit else "risky",
        "more_data": "levels" if given.for_one else "vanishes",
    }


@working("newborn-weights")
def test_newborn_weights(given):
    return {
        "centered": predicted(given.b, given.mean_weeks, given.mean_height),
        "prediction": predicted(given.b, given.weeks_new, given.height_new),
        "shifted": predicted(given.b, given.reference, given.mean_height),
        "meaning": "no_height" if given.only_weeks else "no_weeks",
        "same": {"slopes", "fitted", "explained"} if given.alike else {"error", "intercept"},
    }


@working("paper-helicopters")
def test_paper_helicopters(given):
    third, variance = given.X[:, 2] @ given.y, given.squares / 3
    return {
        "third": third,
        "estimate": given.C[given.k] @ [given.first, given.second, third],
        "variance": variance,
        "error": math.sqrt(variance * given.C[given.k, given.k]),
        "size": ["design", "square", "hat"][given.shape],
    }


@working("review-sessions")
def test_review_sessions(given):
    link = (given.b1["hours"] - given.b2["hours"]) / given.b2["midterm"]
    interval = t_interval(given.b2["hours"], given.se2["hours"], given.n - 3)
    return {
        "gap": given.extra * given.b2["hours"],
        "link": link,
        "why": "stronger" if link > 0 else "weaker",
        "interval": interval,
        "verdict": side_of(interval, below="", around="unclear", above="causes" if given.randomized else "linked"),
    }


@working("shoe-prints")
def test_shoe_prints(given):
    inflations = dict(zip(given.predictors, 1 / (1 - np.array(list(given.shared.values()))), strict=True))
    se = given.se[given.asked]
    uninflated = se / math.sqrt(inflations[given.asked])
    precise = [stats.t.ppf(0.975, given.n - 4) * error < given.wanted for error in (se, uninflated)]
    return {
        "inflation": inflations[given.asked],
        "flagged": {name: inflation > given.limit for name, inflation in inflations.items()},
        "t": given.b[given.asked] / se,
        "uninflated": uninflated,
        "verdict": ["neither", "masked", "both"][sum(precise)],
    }


@working("sourdough-rise")
def test_sourdough_rise(given):
    residual = given.minutes[0] - predicted(given.b, given.warmth[0], given.starter[0])
    sse, n = given.known + residual**2, given.n
    return {
        "residual": residual,
        "squares": sse,
        "variance": sse / (n - 3),
        "explained": 1 - sse / given.tss,
        "adjusted": 1 - sse / given.tss * (n - 1) / (n - 3),
        "humidity": "both_rise" if given.rss_more / (n - 4) < sse / (n - 3) else "split",
    }


@working("used-sailboats")
def test_used_sailboats(given):
    b, logged = given.b, predicted(given.b, given.age_new, math.log(given.length_new))
    return {
        "logged": logged,
        "dollars": math.exp(logged),
        "older": 100 * (1 - math.exp(given.years * b["age"])),
        "bigger": 100 * ((1 + given.longer / 100) ** b["log(length)"] - 1),
        "factor_interval": np.exp(t_interval(b["age"], given.se["age"], given.n - 3)),
        "shape": ["exponential", "logarithmic", "linear"][given.rival],
    }


@working("weighing-ponies")
def test_weighing_ponies(given):
    # Leverages depend on the predictors alone, so any response will do.
    sample = LeastSquares(np.arange(given.n), given.girth, given.length)
    ponies = dict(zip(["ash", "bo", "cleo"], zip(given.new_girth, given.new_length, strict=True), strict=True))
    off_the_cloud = {name for name, pony in ponies.items() if sample.leverage_at(*pony) > max(sample.leverages)}
    in_ranges = {
        name
        for name, (girth, length) in ponies.items()
        if min(given.girth) <= girth <= max(given.girth) and min(given.length) <= length <= max(given.length)
    }
    estimate = predicted(given.b, given.new_girth[given.asked], given.new_length[given.asked])
    return {
        "estimate": estimate,
        "outside": off_the_cloud | (ponies.keys() - in_ranges),
        "missed": off_the_cloud & in_ranges,
        "interval": t_interval(estimate, given.s * math.sqrt(1 + given.h_asked), given.n - 3),
    }
