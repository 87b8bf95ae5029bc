"""Style sheets, scripts and the maths font, as files that a browser fetches once.

Every .css and .js file under templates/server/ is one. A template links it as `asset("server/site.css")`.
"""

import gzip
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath

from hwgen.records.database import content_digest
from hwgen.render.fonts import subset, text_fonts
from hwgen.render.templates import render
from hwgen.resources import TEMPLATES

_TYPES = {".css": "text/css", ".js": "text/javascript", ".ttf": "font/ttf"}
_MATHS_LETTERS = ((0x20, 0x3FF), (0x2000, 0x23FF), (0x27C0, 0x27FF), (0x2A00, 0x2AFF), (0x1D400, 0x1D7FF))
"""Latin and Greek, signs and arrows, brackets, large operators, and the alphabets of maths."""


@dataclass(frozen=True)
class Asset:
    content: bytes
    zipped: bytes
    media_type: str
    version: str


@cache
def asset_names() -> frozenset[str]:
    own = (path for path in (TEMPLATES / "server").rglob("*") if path.suffix in _TYPES)
    shared = {
        "styles/screen.css",
        "styles/report.css",
        "styles/gradebook.css",
        "scripts/fit.js",
        "scripts/report.js",
        "maths.ttf",
    }
    return frozenset(shared | {path.relative_to(TEMPLATES).as_posix() for path in own})


def _content(name: str) -> bytes:
    if name == "maths.ttf":
        return subset("maths", frozenset(chr(code) for low, high in _MATHS_LETTERS for code in range(low, high + 1)))
    if name == "styles/screen.css":
        return render(None, name, fonts=text_fonts()).encode()
    return (TEMPLATES / name).read_bytes()


@cache
def asset(name: str) -> Asset:
    content = _content(name)
    return Asset(content, gzip.compress(content, 6), _TYPES[PurePosixPath(name).suffix], content_digest(content)[:10])


def asset_url(name: str) -> str:
    """Give an address that changes whenever the file does."""
    return f"/static/{name}?v={asset(name).version}"
