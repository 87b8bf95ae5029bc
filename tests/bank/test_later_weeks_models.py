"""Independent working for the problems on logistic regression and on choosing a model."""

import math

import numpy as np
from scipy import optimize, stats
from scipy.special import expit

from tests.bank.textbook import LeastSquares
from tests.bank.working import working


class Logistic:
    """A logistic regression with an intercept, by solving the score equations with SciPy."""

    def __init__(self, y, *predictors):
        design = np.column_stack([np.ones(len(y)), *predictors])
        self.b = optimize.root(lambda b: design.T @ (y - expit(design @ b)), np.zeros(design.shape[1]), tol=1e-12).x
        chances = expit(design @ self.b)
        self.se = np.sqrt(np.diag(np.linalg.inv(design.T * (chances * (1 - chances)) @ design)))
        self.deviance = -2 * stats.bernoulli.logpmf(y, chances).sum()


@working("soccer-kicks")
def test_soccer_kicks(given):
    def odds(meters):
        return math.exp(given.b0 + given.b1 * meters)

    assert np.allclose(Logistic(given.behind("goal"), given.behind("meters")).b, [given.b0, given.b1], atol=5e-4)
    logit = math.log(odds(given.distance))
    return {
        "logit": logit,
        "odds": odds(given.distance),
        "chance": expit(logit),
        "half": optimize.brentq(lambda meters: odds(meters) - 1, 0, 100),
        "ratio": odds(20 + given.step) / odds(20),
        "meaning": {"odds": "correct", "probability": "curved", "log-odds": "added"}[given.quantity],
    }


@working("gym-renewals")
def test_gym_renewals(given):
    renewed = given.behind("renewed")
    model = Logistic(renewed, given.behind("visits"), given.behind("trainer"))
    b, se = model.b[2], model.se[2]
    return {
        "chance": expit(model.b @ [1, given.usual, 1]),
        "drop": Logistic(renewed).deviance - model.deviance,
        "z": b / se,
        "ratio": math.exp(b),
        "interval": np.exp([b - 1.96 * se, b + 1.96 * se]),
        "decision": "reject" if b / se > 1.96 else "unclear",
    }


@working("late-flights-lab")
def test_late_flights_lab(given):
    flights = given.file("flights.csv")
    columns = flights["late"], flights["wind"], flights["hour"]
    small = Logistic(*columns)
    full = Logistic(*columns, flights["airline"] == "Breeze", flights["airline"] == "Comet")
    drop = small.deviance - full.deviance
    p = stats.chi2.sf(drop, len(full.b) - len(small.b))
    return {
        "slope": small.b[1],
        "interval": np.exp(stats.norm.interval(0.95, 10 * small.b[1], 10 * small.se[1])),
        "chance": expit(small.b @ [1, given.wind_new, given.hour_new]),
        "drop": drop,
        "p": p,
        "decision": "reject" if p < 0.05 else "unclear",
    }


@working("river-oxygen")
def test_river_oxygen(given):
    n, sse, sizes = given.n, np.array([given.sse1, given.sse2, given.sse3]), np.array([2, 3, 4])
    fits = [LeastSquares(given.oxygen, *(given.km**power for power in range(1, size))) for size in sizes]
    assert np.allclose([fit.sse for fit in fits], sse, atol=5e-4)
    f = (sse[0] / sse[2] - 1) * (n - 4) / 2
    answers = {"f": f, "decision": "curved" if stats.f.sf(f, 2, n - 4) < 0.05 else "unclear"}
    for name, penalty in (("aic", 2), ("bic", math.log(n))):
        values = n * np.log(sse / n) + penalty * sizes
        answers |= {f"{name}{degree}": value for degree, value in enumerate(values, start=1)}
        answers[f"by_{name}"] = ["linear", "quadratic", "cubic"][values.argmin()]
    return answers


@working("gas-sensor")
def test_gas_sensor(given):
    """The externally studentized residual is worked as the t statistic of an indicator for the point."""
    x, y, root, n = given.gas, given.signal, np.sqrt(given.readings), len(given.gas)
    slope, intercept = np.polyfit(x, y, 1, w=root)
    residuals = y - intercept - slope * x
    design = np.column_stack([np.ones(n), x, np.arange(n) == given.odd]) * root[:, None]
    b, (sse_without,), *_ = np.linalg.lstsq(design, y * root)
    t = b[2] / math.sqrt(sse_without / (n - 3) * np.linalg.inv(design.T @ design)[2, 2])
    return {
        "slope": slope,
        "residual": residuals[given.odd],
        "inside": t * math.sqrt(sse_without / (n - 3)) / math.sqrt(np.sum((root * residuals) ** 2) / (n - 2)),
        "outside": t,
        "decision": "outlier" if n * 2 * stats.t.sf(abs(t), n - 3) < 0.05 else "unclear",
    }
