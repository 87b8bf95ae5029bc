"""Independent working for the regression labs, from the files that students are handed."""

import numpy as np

from tests.bank.textbook import LeastSquares, nested_test, residual_pattern, side_of, two_sided_p
from tests.bank.working import working


@working("branch-libraries-lab")
def test_branch_libraries_lab(given):
    data = given.file("branches.csv")
    x, y = data["residents"], data["loans"]
    line = LeastSquares(y, x)
    without = [LeastSquares(np.delete(y, i), np.delete(x, i)) for i in range(len(x))]
    shifts = [other.b[0] + other.b[1] * x - (y - line.residuals) for other in without]
    distances = [shift @ shift / (2 * line.s**2) for shift in shifts]
    i = np.argmax(distances)
    return {
        "slope": line.b[1],
        "which": data["branch"][i],
        "cook": distances[i],
        "hat": line.leverages[i],
        "refit": without[i].b[1],
        "reading": {
            "lever": i == np.argmax(line.leverages),
            "residual": i == np.argmax(abs(line.residuals)),
            "steeper": abs(line.b[1]) > abs(without[i].b[1]),
            "flatter": abs(line.b[1]) < abs(without[i].b[1]),
        },
    }


@working("cricket-chirps-lab")
def test_cricket_chirps_lab(given):
    data = given.file("crickets.csv")
    temp, asked = data["temp"], data["species"] == given.asked
    third = ~asked & (data["species"] != given.base)
    parallel = LeastSquares(data["chirps"], temp, asked, third)
    full = LeastSquares(data["chirps"], temp, asked, third, temp * asked, temp * third)
    _, p = nested_test(parallel, full)
    return {
        "shift": parallel.b[2],
        "difference": full.b[4],
        "slope": LeastSquares(data["chirps"][asked], temp[asked]).b[1],
        "p": p,
        "verdict": "differ" if p < 0.05 else "unclear",
        "one": full.prediction_interval(given.temp_new, 1, 0, given.temp_new, 0),
    }


@working("island-species-lab")
def test_island_species_lab(given):
    data = given.file("islands.csv")
    species, area, distance = np.log(data["species"]), np.log(data["area"]), data["distance"]
    first = LeastSquares(species, area, distance)
    f, p = nested_test(first, LeastSquares(species, area, distance, area**2, distance**2))
    return {
        "power": first.b[1],
        "fewer": 100 * (1 - (1 - given.lost / 100) ** first.b[1]),
        "one": np.exp(first.prediction_interval(np.log(given.area_new), given.distance_new)),
        "f": f,
        "verdict": "bends" if p < 0.05 else "unclear",
    }


@working("levittown-lab")
def test_levittown_lab(given):
    data = given.file("levittown.csv")
    model = LeastSquares(data.pop("sale_price"), *data.values())
    area, tested = (1 + list(data).index(name) for name in ("living_area", given.tested))
    house = [given.house[name][0] for name in data]
    return {
        "slope": model.b[area],
        "interval": model.interval(area),
        "p": two_sided_p(model.b[tested] / model.se[tested], model.df),
        "decision": side_of(model.interval(tested), below="negative", around="unclear", above="helps"),
        "error": model.s,
        "explained": model.r_squared,
        "price": model.at(*house),
        "mean_price": model.mean_interval(*house),
        "one_price": model.prediction_interval(*house),
    }


@working("moving-day-lab")
def test_moving_day_lab(given):
    data = given.file("moves.csv")
    line, pattern = LeastSquares(data["minutes"], data["boxes"]), residual_pattern(data["boxes"], data["minutes"])
    spread_grows = np.corrcoef(data["boxes"], abs(line.residuals))[0, 1] > 0
    return {
        "slope": line.b[1],
        "interval": line.interval(1),
        "error": line.s,
        "quote": line.prediction_interval(given.size),
        "plot": pattern,
        "advice": {"fine": "sound", "curve": "shifted", "fan": "widths" if spread_grows else "reverse"}[pattern],
    }


@working("own-data")
def test_own_data(given):
    data, names = given.file("homes.csv"), ["living_area", "bathrooms", "bedrooms"]
    model = LeastSquares(data["sale_price"], *(data[name] for name in names))
    interval = model.interval(1 + names.index(given.tested))
    return {
        "slope": model.b[1],
        "interval": interval,
        "reading": side_of(interval, below="lower", around="unclear", above="higher"),
        "adjusted": 1 - model.s**2 / np.var(data["sale_price"], ddof=1),
        "price": model.at(given.area, given.baths, given.beds),
        "one_price": model.prediction_interval(given.area, given.baths, given.beds),
    }
