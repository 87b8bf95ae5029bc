"""The fonts, from the packages that ship them, so that every machine prints alike."""

import re
from base64 import b64encode
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from string import printable
from typing import Any

import uharfbuzz

from hwgen.render.formulas.print_maths import italic

_FILES = {
    "regular": ("font_source_serif_pro", "files/SourceSerifPro-Regular.ttf"),
    "bold": ("font_source_serif_pro", "files/SourceSerifPro-Semibold.ttf"),
    "italic": ("font_source_serif_pro", "files/SourceSerifPro-It.ttf"),
    "maths": ("ziamath", "fonts/STIXTwoMath-Regular.ttf"),
    "fallback": ("ziafont", "fonts/DejaVuSans.ttf"),
}
_ALWAYS = frozenset("0123456789.,()−+<√×")
"""Signs that most maths has. With them in every subset, students' pages can share one font."""
_BEYOND_ASCII = re.compile(r"[^\0-\x7f]")


@cache
def font_path(name: str) -> Path:
    package, file = _FILES[name]
    # Found without importing the package, which would parse the font.
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent / file


@cache
def _face(name: str) -> Any:
    return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(font_path(name))))


@cache
def _advance(character: str) -> float:
    """Give a character's width in ems. Of those that the font lacks, East Asian ones are square and others narrower."""
    font = uharfbuzz.Font(_face("regular"))
    glyph = font.get_nominal_glyph(ord(character))
    if not glyph:
        return 1.0 if character > "\u2e80" else 0.7
    return float(font.get_glyph_h_advance(glyph) / font.face.upem)


@lru_cache(maxsize=4096)
def text_width(text: str) -> float:
    """Measure a text in ems, without kerning."""
    return sum(map(_advance, text))


def subset(name: str, characters: frozenset[str], *, kerned: bool = True) -> bytes:
    """Make a font file that has only these characters."""
    wanted = uharfbuzz.SubsetInput()
    if not kerned:
        wanted.layout_feature_tag_set.clear()
    wanted.unicode_set.update(map(ord, characters))
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    return bytes(uharfbuzz.subset(_face(name), wanted).blob.data)


@cache
def text_fonts() -> dict[str, str]:
    """Give the Western European letters of each face, in base 64. Kerning would triple their size."""
    letters = frozenset(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100)))) | frozenset("−–—‘’“”…")
    return {name: b64encode(subset(name, letters, kerned=False)).decode() for name in ("regular", "bold", "italic")}


def print_fonts() -> dict[str, bytes]:
    """Give the fonts of the PDF, by the names in fonts.css."""
    fonts = {name: font_path(name).read_bytes() for name in ("maths", "fallback")}
    for name in ("regular", "bold", "italic"):
        # Accents and large operators are left to the maths font, which knows where they go on its letters.
        letters = (chr(code) for code in _face(name).unicodes if not 0x300 <= code < 0x370)
        fonts[name] = subset(name, frozenset(letters) - frozenset("∑∏∫"))
    # WeasyPrint embeds the whole of a form field's font.
    return fonts | {"field": subset("regular", frozenset(" 0x"))}


def maths_font_for(html: str) -> str:
    """Give the glyphs that a page's maths needs, in base 64. Many phones have no maths font of their own."""
    formulas = [piece.partition("</math>")[0] for piece in html.split("<math")[1:]]
    # Of ASCII, a search for each character is quicker than a set of them all.
    markup = "".join(formulas)
    used = {*_BEYOND_ASCII.findall(markup), *(sign for sign in printable if sign in markup)}
    return _maths_font(_ALWAYS | used) if formulas else ""


@lru_cache(maxsize=64)
def _maths_font(characters: frozenset[str]) -> str:
    return b64encode(subset("maths", characters | {italic(c) for c in characters})).decode()
