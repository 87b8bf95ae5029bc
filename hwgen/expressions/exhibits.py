"""What `{{ }}` can put on a page beyond a number: described here, drawn by the render stage."""

from dataclasses import dataclass

from hwgen.expressions.precision import NATURAL, Precision
from hwgen.expressions.values import Value, Vector
from hwgen.stats.p_values import SMALL_P


@dataclass(frozen=True)
class Printed:
    """A value with the precision that its author gave it."""

    value: Value
    precision: Precision = NATURAL
    p_value: bool = False
    columns: tuple[tuple[str, Precision], ...] = ()
    """Of a table of data: the precisions that its columns had before they were put together."""
    origins: tuple[tuple[str, str], ...] = ()
    """The heading in a data file that each column comes from. A number or a vector is listed under ""."""

    def origin(self, column: str = "") -> str:
        """Give the heading in a data file that this value, or one of its columns, comes from, if that is known."""
        return dict(self.origins).get(column, "")

    def column_precision(self, name: str) -> Precision:
        return dict(self.columns).get(name, NATURAL) if self.precision == NATURAL else self.precision


@dataclass(frozen=True)
class Numeral:
    """A number in the digits that it is printed with, with a point and a hyphen: "-14.20", "< 0.001"."""

    text: str
    money: bool = False


@dataclass(frozen=True)
class Gap:
    """A blank for the student to fill in."""

    label: str = ""


Cell = str | Numeral | Gap


@dataclass(frozen=True)
class PrintedTable:
    header: tuple[Cell, ...]
    rows: tuple[tuple[Cell, ...], ...]
    caption: str = ""
    row_headers: bool = False


@dataclass(frozen=True)
class Equation:
    response: str
    terms: tuple[tuple[Numeral, str], ...]


@dataclass(frozen=True)
class Matrix:
    rows: tuple[tuple[Numeral, ...], ...]


@dataclass(frozen=True, eq=False)
class Series:
    """Marks of one kind: points, dots (stacked points) or a line; the outline of a band, an area or bars; or `texts`,
    as labels (beside their points), above their points or inside bars."""

    kind: str
    x: Vector
    y: Vector
    style: int = 0
    name: str = ""
    """For the legend."""
    texts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Chart:
    series: tuple[Series, ...]
    x_label: str
    y_label: str
    categories: tuple[str, ...] = ()
    """Names in place of the numbers 0, 1, ... along x."""
    from_zero: bool = False
    title: str = ""
    has_y_axis: bool = True
    ticks: tuple[float, ...] = ()
    """The places along x that are worth a number, if round ones won't do."""


@dataclass(frozen=True)
class Branch:
    name: str
    probability: Numeral | Gap
    branches: tuple[Branch, ...] = ()
    joint: Numeral | Gap | None = None
    """Of a last branch: the probability of its whole path, if that is shown."""


@dataclass(frozen=True)
class Tree:
    branches: tuple[Branch, ...]
    title: str = ""


@dataclass(frozen=True)
class OwnPicture:
    """An author's picture as a data: address, with the size in pixels that it is shown at."""

    address: str
    width: int
    height: int
    title: str = ""


@dataclass(frozen=True)
class Printout:
    """A program's output, to be set in a typewriter font."""

    text: str


@dataclass(frozen=True)
class Plot:
    charts: tuple[Chart | Tree | OwnPicture, ...]
    alt: str
    caption: str = ""


def numeral(x: float, printed: Printed) -> Numeral:
    """Write a number with the precision that its author gave it."""
    return Numeral(f"< {SMALL_P}" if printed.p_value and x < SMALL_P else printed.precision.text(x))
