"""Showing what students sent. A picture is drawn afresh from its pixels, and anything else is only ever a download."""

import io
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PIL import Image, ImageOps
from pypdf import PageObject, PdfReader
from starlette.exceptions import HTTPException
from starlette.responses import Response

from hwgen.intake.matching.counting import Fate
from hwgen.intake.sources.submission import answers_of
from hwgen.records.database import kept_content
from hwgen.records.files import file_numbered
from hwgen.server.staff.pages import address, number
from hwgen.server.staff.sight import is_limited, sight_of
from hwgen.server.visit import Visit, download

_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF", "AVIF", "HEIF")
"""What cameras and scanners make. Pillow reads others too, and some of those by running another program."""
_MOST_PIXELS = 64_000_000
"""A phone's largest usual photo has 50 million."""
_LONGEST_SIDE = 2000
"""Pixels, which is enough to read handwriting on a whole page."""
_MOST_PICTURES = 40
"""Of one file. No homework has more pages."""
_drawing = threading.Lock()
"""One picture is unpacked at a time, since each may take hundreds of megabytes."""


@dataclass(frozen=True)
class ShownFile:
    fate: Fate
    link: str
    """To download it; empty where it is a table with other students' rows."""
    pictures: list[str]
    answers: tuple[tuple[str, str], ...]


def shown_file(visit: Visit, fate: Fate) -> ShownFile:
    sent = fate.file.sent
    link = "" if sent.line and is_limited(visit.person) else address(visit, "files", sent.file)
    answers = answers_of(sent.sheet)
    count = 0 if answers or sent.line else len(_pictures(_stored(visit, sent.file)[1]))
    return ShownFile(fate, link, [f"{link}/pictures/{place}" for place in range(count)], answers)


def sent_file(visit: Visit) -> Response:
    return download(*_allowed_file(visit))


def sent_picture(visit: Visit) -> Response:
    pictures, place, out = _pictures(_allowed_file(visit)[1]), number(visit, "place"), io.BytesIO()
    try:
        with _drawing:
            picture = pictures[place]()
            picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            upright = ImageOps.exif_transpose(picture).convert("RGBA")
            on_white = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
            on_white.convert("RGB").save(out, "JPEG", quality=85)
    except Exception:  # Damage surfaces from Pillow and pypdf under many names.
        raise HTTPException(404, "This is no picture that can be shown. Download the file instead.") from None
    return Response(out.getvalue(), media_type="image/jpeg")


def _allowed_file(visit: Visit) -> tuple[str, bytes]:
    id_ = number(visit, "file")
    if is_limited(visit.person) and (id_, 0) not in {fate.file.sent.place for fate in sight_of(visit).fates}:
        raise HTTPException(404)
    return _stored(visit, id_)


def _stored(visit: Visit, id_: int) -> tuple[str, bytes]:
    with visit.built.record.database.reading() as db:
        file = file_numbered(db, id_)
        if file is None:
            raise HTTPException(404)
        return file.source.rpartition("/")[2], kept_content(db, file.digest)


def _pictures(content: bytes) -> list[Callable[[], Image.Image]]:
    """Give a way to load each picture in a photo, a TIFF or a scanned PDF, judging by its bytes and not its name."""
    try:
        if content.startswith(b"%PDF"):
            pages = PdfReader(io.BytesIO(content)).pages[:_MOST_PICTURES]
            found = [partial(_scanned, page, place) for page in pages for place in range(len(page.images))]
            return [*found[:_MOST_PICTURES]]
        Image.init()
        image = Image.open(io.BytesIO(content), formats=[name for name in _FORMATS if name in Image.OPEN])
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        return [partial(_frame, image, place) for place in range(min(count, _MOST_PICTURES))]
    except Exception:  # Whatever can't be opened has no pictures.
        return []


def _frame(image: Image.Image, place: int) -> Image.Image:
    image.seek(place)
    if image.width * image.height > _MOST_PIXELS:
        raise ValueError("too many pixels")
    return image


def _scanned(page: PageObject, place: int) -> Image.Image:
    image = page.images[place].image
    assert image
    return image.rotate(-page.rotation, expand=True)
