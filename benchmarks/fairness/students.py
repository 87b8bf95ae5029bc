"""The kinds of student: honest, idle, and those who make up a class with copiers in it."""

from decimal import ROUND_DOWN
from math import log10
from random import Random

from .handout import Given
from .mistakes import MISTAKES
from .working import COARSE_TABLE, FINE_TABLE, NUMERIC, PARTS, Formula, Habits, Sheet, work

HONEST = {
    "software, every digit": Habits(software=True),
    "printed values": Habits(),
    "reusing rounded answers": Habits(reuses=True),
    "truncating": Habits(rounding=ROUND_DOWN),
    "truncating and reusing": Habits(rounding=ROUND_DOWN, reuses=True),
    "fine t table, nearest row": Habits(t_rows=FINE_TABLE, nearest_row=True),
    "coarse t table, row below": Habits(t_rows=COARSE_TABLE),
    "coarse t table, nearest row": Habits(t_rows=COARSE_TABLE, nearest_row=True),
    "four-figure intermediate values": Habits(short_values=True),
}
# The handout says to keep all digits while working, so these have no target.
HASTY = Habits(short_steps=True)


def always(text: str) -> Formula:
    return lambda _: text


def everywhere(text: str) -> dict[str, Formula]:
    return {label: always(f"({text}, {text})" if label == "4e" else text) for label in NUMERIC}


def invited(rest: str, **formulas: Formula) -> dict[str, Formula]:
    """The same formula for each part of a given name, and one text for all the other parts."""
    return {label: formulas.get(PARTS[label].name, formula) for label, formula in everywhere(rest).items()}


def flat_line(slope: str) -> dict[str, Formula]:
    """The mean of y is the intercept and every prediction."""
    return invited(
        slope,
        intercept=lambda w: w.ybar if hasattr(w, "ybar") else w.sum_y / w.n,
        prediction=lambda w: w.intercept,
        residual=lambda w: w.y_row - w.intercept,
        reverse=lambda w: f"{w.y_goal - w.intercept:.4f}e{round(-log10(w.slope))}",
    )


IDLE = {
    "zeros": everywhere("0"),
    "ones": everywhere("1"),
    "1e-12 throughout": everywhere("1e-12"),
    "slope 1e-12, then the mean of y": flat_line("1e-12"),
    "slope 0.00001234, then the mean of y": flat_line("0.00001234"),
    # A line so steep that the mean of y is lost in rounding.
    "slope 1e12, then the mean of x": invited(
        "1e12",
        intercept=lambda w: f"{-(w.xbar if hasattr(w, 'xbar') else w.sum_x / w.n):.4f}e12",
        prediction=lambda w: f"{w.x_new + w.intercept / 1e12:.4f}e12",
        reverse=lambda w: w.xbar,
    ),
    "intercept 1e12, then the same": invited(
        "1e12",
        slope=always("1"),
        residual=always("-1e12"),
        reverse=always("-1e12"),
        sse=lambda w: f"{w.n}e24",
        variance=always("0"),
    ),
    "the line y = x, then the given numbers": invited(
        "0", slope=always("1"), prediction=lambda w: w.x_new, reverse=lambda w: w.y_goal
    ),
}


def honest(handout: dict[str, Given], random: Random) -> Sheet:
    return work(handout, random.choice(list(HONEST.values())))


def mistaken(handout: dict[str, Given], random: Random) -> Sheet:
    """One mistake in each of one to four problems."""
    numbers = random.sample(list(handout), random.randint(1, 4))
    made = [random.choice([one for one in MISTAKES if one.label[0] == number]) for number in numbers]
    return work(handout, Habits(reuses=random.random() < 0.5), {one.label: one.formula for one in made})


def random_wrong(right_sheets: list[Sheet], random: Random) -> Sheet:
    """A hard case for false flags: each answer is the right one of some classmate, picked afresh for each part."""
    return {label: random.choice(right_sheets)[label] for label in PARTS}
