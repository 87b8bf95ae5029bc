"""What a student reads off their own handout.html and data file."""

import html
import re
from pathlib import Path
from typing import Any

import numpy as np

Given = dict[str, Any]
NUMBER = r"(-?\d+(?:\.\d+)?)"


def read_handout(folder: Path) -> dict[str, Given]:
    """Each problem's number to its figures, with `options` from an option's text to its letter."""
    page = (folder / "handout.html").read_text(encoding="utf-8")
    page = re.sub(r"<(script|style|svg).*?</\1>", "", page, flags=re.S)
    first, second, third, fourth = re.findall(r"<section.*?</section>", page, flags=re.S)
    return {
        "1": moxillation(first),
        "2": enrollment(second) | options(second),
        "3": magnets(third, folder) | options(third),
        "4": levittown(fourth) | options(fourth),
    }


def plain(markup: str) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", markup)).replace("−", "-").split())


def figures(markup: str, **phrases: str) -> Given:
    """The number that stands where each phrase has a #."""
    text = re.sub(r"(?<=\d),(?=\d{3})", "", plain(markup))
    return {name: float(re.findall(phrase.replace("#", NUMBER), text)[0]) for name, phrase in phrases.items()}


def table(markup: str) -> dict[str, list[float]]:
    body = re.findall(r"<tbody>.*?</tbody>", markup, flags=re.S)[0]
    rows = [re.findall(r"<t[hd]\b.*?</t[hd]>", row, flags=re.S) for row in body.split("</tr>")[:-1]]
    return {plain(head): [float(plain(cell)) for cell in cells] for head, *cells in rows}


def options(markup: str) -> Given:
    found = re.findall(r'type="radio"[^>]*value="(\w)"(.*?)</label>', markup, flags=re.S)
    return {"options": {plain(text): letter for letter, text in found}}


def moxillation(markup: str) -> Given:
    x, y = map(np.array, table(markup).values())
    given = figures(
        markup,
        sum_x="∑x=#",
        sum_y="∑y=#",
        sum_xx="∑x2=#",
        sum_xy="∑xy=#",
        x_new="of a batch with #",
        x_row="of the batch with #",
    )
    return given | {"x": x, "y": y, "n": len(x), "y_row": y[x == given["x_row"]][0]}


def enrollment(markup: str) -> Given:
    (xbar, sx), (ybar, sy) = table(markup).values()
    given = figures(markup, r="r=#", x_new="year with # students", y_goal="predicts # violations")
    return given | {"xbar": xbar, "sx": sx, "ybar": ybar, "sy": sy}


def magnets(markup: str, folder: Path) -> Given:
    x, y = np.loadtxt(folder / "magnets.csv", delimiter=",", skiprows=1, unpack=True, encoding="utf-8-sig")
    given = figures(markup, xbar="x¯=#", sx="sx=#", ybar="y¯=#", sy="sy=#", r="r=#", x_new="density # miles")
    return given | {"x": x, "y": y}


def levittown(markup: str) -> Given:
    rows = table(markup)
    b, se = np.array(list(rows.values())).T
    house = figures(
        markup,
        bedrooms="with # bedrooms",
        bathrooms="bedrooms, # bathroom",
        living_area="# square feet of living area",
        lot_size="a lot of #",
        year_built="built in #",
        property_tax=r"tax of \$#",
    )
    terms = list(rows)
    tested = re.findall(r"coefficient of (\w+) is 0", plain(markup))[0]
    return figures(markup, n="of # houses", extra="has # square feet more") | {
        "b": b,
        "se": se,
        "house": np.array([1, *(house[term] for term in terms[1:])]),
        "tested": terms.index(tested),
        "area": terms.index("living_area"),
        "lot": terms.index("lot_size"),
    }
