"""What plot.svg draws: paths and labels, placed in pixels."""

from dataclasses import dataclass, field

from hwgen.render.fonts import text_width

FONT_SIZE = 11
"""The size that plot.svg sets, in pixels."""
LINE = 15
"""The room that a title or a line of a legend takes."""
TO_BASELINE = 3.5
"""From the middle of a line of text down to its baseline."""


def width_of(text: str) -> float:
    return FONT_SIZE * text_width(text)


@dataclass(frozen=True)
class Label:
    x: float
    y: float
    text: str
    anchor: float = 0.5
    """The share of the text that lies before x."""
    is_white: bool = False

    @property
    def start(self) -> float:
        """Give the x at which the text starts. SVG's own anchoring doubles WeasyPrint's time for a text."""
        return round(self.x - self.anchor * width_of(self.text), 1)


@dataclass(frozen=True)
class Shape:
    kind: str
    style: int
    path: str


@dataclass
class Drawing:
    width: int
    height: int
    y_label: Label | None = None
    title: Label | None = None
    radius: float = 0
    axes: str = ""
    grid: str = ""
    labels: list[Label] = field(default_factory=list)
    marks: list[Shape] = field(default_factory=list)
    picture: str = ""
    """The data: address of an author's picture, which fills the drawing below its title."""
