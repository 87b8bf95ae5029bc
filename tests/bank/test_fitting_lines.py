"""Independent working for the problems on correlation and on fitting a line."""

import numpy as np

from tests.bank.textbook import LeastSquares
from tests.bank.working import working


@working("candle-wax")
def test_candle_wax(given):
    q = given.height - (given.start - 3 * given.rate)
    hours, known = np.array([1, 2, 4, 6, 3]), np.append(given.e, q)
    p, r = np.linalg.solve([[1, 1], [0, 5]], [-known.sum(), -hours @ known])
    return {
        "third": q,
        "pair": p + r,
        "fifth": r,
        "side": "taller" if r > 0 else "shorter",
        "variance": (known @ known + p**2 + r**2) / 5,
        "why": ["one", "two", "three"][given.coefficients - 1],
    }


@working("cricket-thermometer")
def test_cricket_thermometer(given):
    x, y = given.x, given.y

    def summary(x, y):
        line = LeastSquares(y, x)
        return {"tilt": line.b[1], "height": line.b[0], "spread": line.sse, "correlation": np.corrcoef(x, y)[0, 1]}

    before, after = summary(x, y), summary(*[(x, y + 273.15), (4 * x, y), (x, 1.8 * y + 32)][given.change])
    return {
        "sxx": np.sum((x - x.mean()) ** 2),
        "sxy": np.sum((x - x.mean()) * (y - y.mean())),
        "slope": before["tilt"],
        "intercept": before["height"],
        "converted": summary(x * given.seconds / 15, 1.8 * y + 32)["tilt"],
        "changes": {name: not np.isclose(before[name], after[name]) for name in before},
    }


@working("four-tomatoes")
def test_four_tomatoes(given):
    plots = [given.yields[int(i)] for i in given.order]
    correlations = np.array([np.corrcoef(given.x, y)[0, 1] for y in plots])
    names = ["one", "two", "three", "four"]
    r = np.sign(correlations[int(given.other_plot) - 1]) * np.sqrt(given.r2)
    parabola = LeastSquares(plots[int(given.arch_plot) - 1], given.x, given.x**2)
    return {
        "match_loose": names[np.argmin(abs(correlations - given.r_loose))],
        "match_strong": names[np.argmin(abs(correlations - given.r_strong))],
        "r": r,
        "slope": r * given.sy / given.sx,
        "zero": "curved" if parabola.r_squared > 0.5 else "unrelated",
    }


@working("joyces-magnets")
def test_joyces_magnets(given):
    slope = given.r * given.sy / given.sx
    return {
        "slope": slope,
        "intercept": given.ybar - slope * given.xbar,
        "prediction": given.ybar + slope * (given.x_new - given.xbar),
        "explained": 100 * given.r**2,
        "trend": "rises" if slope > 0 else "falls",
    }


@working("marble-run")
def test_marble_run(given):
    ada = np.sum((given.y - given.a1 - given.b1 * given.x) ** 2)
    ben = np.sum((given.y - given.a2 - given.b2 * given.x) ** 2)
    least = LeastSquares(given.y, given.x).sse
    return {
        "first": ada,
        "second": ben,
        "winner": "ada" if ada < ben else "ben",
        "least": least,
        "possible": "exists" if given.claim >= least else "impossible",
    }


@working("moxillation")
def test_moxillation(given):
    line = LeastSquares(given.y, given.x)
    return {
        "slope": line.b[1],
        "intercept": line.b[0],
        "prediction": line.at(given.x_new),
        "residual": line.residuals[given.row],
        "sse": line.sse,
        "variance": line.s**2,
    }


@working("second-round")
def test_second_round(given):
    z = (given.score - given.xbar) / given.sx
    prediction = given.ybar + given.r * z * given.sy
    return {
        "z": z,
        "z_next": given.r * z,
        "prediction": prediction,
        "group": {"down": given.ybar < prediction < given.score, "up": given.score < prediction < given.ybar},
        "backward": given.xbar + given.r * given.sx / given.sy * (given.later - given.ybar),
    }


@working("uc-merced-enrollment")
def test_uc_merced_enrollment(given):
    slope = given.r * given.sy / given.sx
    return {
        "slope": slope,
        "intercept": given.ybar - slope * given.xbar,
        "prediction": given.ybar + slope * (given.x_new - given.xbar),
        "reverse": given.xbar + (given.y_goal - given.ybar) / slope,
        "trust": "hardly" if abs(given.r) < 0.6 else "roughly",
    }
