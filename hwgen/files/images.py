"""A picture's file to a checked image that can stand inside a page."""

import io
import re
from base64 import b64encode
from dataclasses import dataclass
from xml.etree import ElementTree

lazy from PIL import Image, ImageOps

from hwgen.errors import HwgenError

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
# Room for a phone's photograph, which is then scaled down.
_MOST_BYTES, _MOST_PIXELS = 8_000_000, 50_000_000
# Every student's page holds an SVG whole, and WeasyPrint draws it again for each.
_MOST_SVG_BYTES = 1_000_000
# Twice the widest that a picture is shown, which is sharp in print and on a phone.
_LONGEST_SIDE = 1200
_SVG = "{http://www.w3.org/2000/svg}"
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
# An address inside the file: an element's id, which is never a path, or an embedded picture or font.
_INSIDE = r"#[^/\\)]*(?:\)|$)|data:(?:image/(?:png|jpe?g|gif)|font/|application/(?:x-)?font)"
_FETCH_IN_STYLE = re.compile(rf"""@import|url\((?![\s"']*(?:{_INSIDE}))""", re.I)


@dataclass(frozen=True)
class ImageFile:
    address: str
    """The whole picture, as a data: address."""
    width: float
    height: float


def read_image(name: str, content: bytes) -> ImageFile:
    """Check a picture. The cause of an error reads on from the file's name."""
    if not name.lower().endswith(SUFFIXES):
        raise HwgenError("is not a PNG, JPEG or SVG file", "save it as one of those")
    is_svg = name.lower().endswith(".svg")
    most = _MOST_SVG_BYTES if is_svg else _MOST_BYTES
    if len(content) > most:
        raise HwgenError(f"is larger than {most // 10**6} MB", "save it as a smaller PNG or JPEG")
    return _read_svg(content) if is_svg else _read_pixels(content)


def _address(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(content).decode()}"


def _read_pixels(content: bytes) -> ImageFile:
    """Turn a PNG or JPEG upright, scale it down, put it on white, and drop its notes, such as where it was taken."""
    try:
        opened = Image.open(io.BytesIO(content), formats=("PNG", "JPEG"))
        if opened.width * opened.height > _MOST_PIXELS:
            raise Image.DecompressionBombError
        kind = "png" if opened.format == "PNG" else "jpeg"
        opened.draft(None, (_LONGEST_SIDE, _LONGEST_SIDE))
        upright = ImageOps.exif_transpose(opened)
        if upright.mode.startswith("I"):
            upright = upright.point(lambda level: level / 256)  # Converting 16-bit grey would clip it to white.
        colored = upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise HwgenError(f"has over {_MOST_PIXELS // 10**6} million pixels", "scale it down") from None
    except OSError, SyntaxError, ValueError:
        raise HwgenError("can't be read as a PNG or JPEG", "open it in a picture editor and save it again") from None
    colored.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    flat = Image.new("RGB", colored.size, "white")
    flat.paste(colored, mask=colored)
    flat.save(saved := io.BytesIO(), kind, quality=85)
    return ImageFile(_address(kind, saved.getvalue()), *flat.size)


def _read_svg(content: bytes) -> ImageFile:
    """Check an SVG and write it out afresh, which drops its DOCTYPE and any link to a style sheet."""
    try:
        root = ElementTree.fromstring(content)
        if root.tag != f"{_SVG}svg":
            raise ValueError("it has no <svg> element in the SVG namespace")
        for element in root.iter():
            _refuse_scripts_and_fetches(element)
        width, height = _svg_size(root)
        return ImageFile(_address("svg+xml", ElementTree.tostring(root, "utf-8")), width, height)
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError) as error:
        raise HwgenError(f"can't be read as an SVG ({error})", "save it again, or as a PNG") from None


def _refuse_scripts_and_fetches(element: ElementTree.Element) -> None:
    """Raise if the element needs a script or another file. Shown as an image, it would silently go without."""
    tag = element.tag.rpartition("}")[2].lower()
    attributes = [(name.rpartition("}")[2].lower(), value) for name, value in element.items()]
    if tag == "script" or any(name.startswith("on") or "javascript:" in value.lower() for name, value in attributes):
        raise HwgenError("holds a script", "save it as a plain SVG, or as a PNG")
    sources = [value for name, value in attributes if name in ("href", "src") and tag != "a"]
    styles = [value for _, value in attributes] + ([element.text or ""] if tag == "style" else [])
    if any(not re.match(_INSIDE, source.strip()) for source in sources) or any(map(_FETCH_IN_STYLE.search, styles)):
        raise HwgenError("refers to another file or a web address", "embed its pictures and fonts, or save it as a PNG")


def _svg_size(root: ElementTree.Element) -> tuple[float, float]:
    """Give the size in pixels, and state it on the root with a viewBox, without which the picture would not scale."""
    lengths = [re.fullmatch(r"([\d.]+)([a-z]*)", root.get(side, "").strip()) for side in ("width", "height")]
    size = [float(found[1]) * _PIXELS[found[2]] for found in lengths if found and found[2] in _PIXELS]
    if len(size) < 2:
        size = [float(word) for word in root.get("viewBox", "").replace(",", " ").split()[2:]]
    if len(size) != 2 or not all(0 < side < _MOST_PIXELS for side in size):
        raise ValueError("it has no width and height, and no viewBox")
    root.set("viewBox", root.get("viewBox") or f"0 0 {size[0]} {size[1]}")
    root.set("width", str(size[0]))
    root.set("height", str(size[1]))
    return size[0], size[1]
