"""An author's own picture."""

from collections.abc import Mapping

from hwgen.errors import HwgenError
from hwgen.expressions.exhibits import OwnPicture, Plot
from hwgen.expressions.function import function
from hwgen.expressions.values import Value, number
from hwgen.files.images import ImageFile

# The width of a PDF's text, in pixels, and a height that leaves room on the page for the question.
_WIDEST, _TALLEST = 600, 420


@function("Plots", context="@files", elsewhere="include_graphics")
def image(
    files: Mapping[str, Value], file: Value, *, alt: str, width: Value = None, title: str = "", caption: str = ""
) -> Plot:
    """A PNG, JPEG or SVG file from the problem's folder or below it. `alt` describes it for a student who can't see it.
    `width` is in pixels."""
    found = files.get(file) if isinstance(file, str) else None
    if not isinstance(found, ImageFile):
        raise HwgenError(f'"{file}" is not one of this problem\'s pictures', "write each file's whole name in quotes")
    if not alt.strip():
        raise HwgenError("this picture has no alt text", "describe it for a student who can't see it")
    if width is not None and number(width) < 1:
        raise HwgenError("a picture's width is a number of pixels", "write width=300")
    scale = min((width or found.width) / found.width, _WIDEST / found.width, _TALLEST / found.height)
    size = max(1, round(scale * found.width)), max(1, round(scale * found.height))
    return Plot((OwnPicture(found.address, *size, title),), alt, caption)
