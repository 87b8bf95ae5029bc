"""Working for the problems on study design, descriptive statistics and two-way tables."""

import statistics

import numpy as np
from scipy import stats

from tests.bank.working import working


def named_by(text, clues):
    """Give the one name whose clue is in the text."""
    (name,) = [name for name, clue in clues.items() if clue in text]
    return name


@working("campus-survey")
def test_campus_survey(given):
    clues = {
        "simple": "choose numbers at random",
        "stratified": "from every year",
        "cluster": "every student in those groups",
        "systematic": "equal steps",
        "convenience": "library door",
    }
    plans = {f"plan_{row + 1}": named_by(given.plan_texts[int(given.order[row])], clues) for row in range(3)}
    systematic = range(given.start, given.total + 1, given.total // given.n)
    assert len(systematic) == given.n
    means = [given.mean_on, given.mean_off]
    estimate = np.average(means, weights=[given.on_campus, given.off_campus])
    return plans | {
        "numbered": systematic[given.place - 1],
        "allocation": given.on_campus / given.total * given.n,
        "estimate": estimate,
        "bias": "high" if np.mean(means) > estimate else "low",
    }


@working("afternoon-naps")
def test_afternoon_naps(given):
    clues = {
        "explanatory": "takes a nap",
        "response": "number of words",
        "unit": "One student",
        "population": "All the",
    }
    terms = {f"term_{row + 1}": named_by(given.things[int(given.order[row])], clues) for row in range(2)}
    return terms | {
        "design": "experimental" if given.assigned else "observational",
        "difference": given.words_nap / given.n_nap - given.words_awake / given.n_awake,
        "confounding": "balanced" if given.assigned else "confounded",
        "scope": ("cause" if given.assigned else "link") + ("_all" if given.sampled else "_some"),
    }


@working("night-bus-poll")
def test_night_bus_poll(given):
    against = given.replies - given.in_favor
    half = given.sent / 2
    return {
        "reported": 100 * given.in_favor / given.replies,
        "term": "statistic" if given.about_sample else "parameter",
        "lowest": 100 * given.in_favor / given.sent,
        "highest": 100 * (1 - against / given.sent),
        "majority": "sure" if given.in_favor > half else "never" if against > half else "depends",
        "source": ["coverage", "nonresponse", "wording", "voluntary"][given.flaw],
    }


@working("walk-to-class")
def test_walk_to_class(given):
    times = sorted(given.minutes.tolist())
    typed = [*times[:-1], given.typo]
    summaries = {"mean": np.mean, "median": np.median, "sd": statistics.stdev, "range": np.ptp, "minimum": min}
    return {
        "average": statistics.mean(times),
        "middle": statistics.median(times),
        "s": statistics.stdev(times),
        "z": stats.zscore(times, ddof=1)[-1],
        "wrong_mean": statistics.mean(typed),
        "effect": {name: (of(times) == of(typed)) == given.resistant for name, of in summaries.items()},
    }


@working("phone-repairs")
def test_phone_repairs(given):
    bills = sorted(given.bills)
    q1, middle, q3 = np.median(bills[:6]), np.median(bills), np.median(bills[6:])
    fence = q3 + 1.5 * (q3 - q1)
    level = "higher" if np.median(given.rival) > middle else "lower"
    width = "wider" if stats.iqr(given.rival) > q3 - q1 else "narrower"
    return {
        "middle": middle,
        "q1": q1,
        "q3": q3,
        "spread": q3 - q1,
        "fence": fence,
        "outlier": "flagged" if bills[-1] > fence else "ordinary",
        "compare": f"{level}_{width}",
    }


@working("hotel-ratings")
def test_hotel_ratings(given):
    ratings = np.repeat([1, 2, 3, 4, 5], given.guests.astype(int))
    assert abs(ratings.std(ddof=1) - given.s) <= 0.005 and np.median(ratings) != 3
    return {
        "share": 100 * np.mean(ratings >= given.cutoff),
        "average": ratings.mean(),
        "shape": "right" if stats.skew(ratings) > 0 else "left",
        "score_mean": np.mean(given.scale * ratings + given.shift),
        "score_sd": given.scale * given.s,
        "advert": "mean_lower" if ratings.mean() < np.median(ratings) else "mean_higher",
    }


@working("travel-and-lateness")
def test_travel_and_lateness(given):
    risk = stats.contingency.relative_risk(given.bus_late, given.bus, given.bike_late, given.bike).relative_risk
    return {
        "joint": 100 * given.bus_late / (given.bus + given.bike),
        "among_late": 100 * given.bus_late / (given.bus_late + given.bike_late),
        "bus_rate": 100 * given.bus_late / given.bus,
        "bike_rate": 100 * given.bike_late / given.bike,
        "ratio": risk,
        "conclusion": "bus_more" if risk > 1 else "bike_more",
    }


@working("two-driving-schools")
def test_two_driving_schools(given):
    north, south = 100 * given.north_pass / given.north, 100 * given.south_pass / given.south
    north_all, south_all = np.average(north, weights=given.north), np.average(south, weights=given.south)
    (north_leads,) = set(north > south)
    return {
        "north_new": north[0],
        "north_old": north[1],
        "south_new": south[0],
        "south_old": south[1],
        "north_all": north_all,
        "south_all": south_all,
        "school": "North" if north_leads else "South",
        "paradox": "same" if north_leads == (north_all > south_all) else "reversed",
    }
