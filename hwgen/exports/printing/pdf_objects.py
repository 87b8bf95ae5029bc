"""Writing one PDF from the objects of many.

pikepdf reads each and spells out its objects, which go straight to the file under new numbers. The libraries' own
merging drops the tags, and holds the whole class in memory.
"""

import hashlib
import re
import struct
import zlib
from collections.abc import Sequence
from itertools import accumulate
from string import ascii_uppercase
from typing import BinaryIO

import pikepdf
from pikepdf import Dictionary, Object, Stream

# qpdf escapes every bracket within a string, so strings can be stepped over without parsing.
_TOKEN = re.compile(rb"\((?:\\.|[^\\)])*\)|(?<![^ ])(\d+) 0 R|/([A-Z]{6})\+", re.S)
_ENTRY = struct.Struct(">BQH")
_FREE, _IN_FILE, _IN_STREAM = range(3)
_PER_STREAM = 2000
"""Objects that are compressed together: enough to compress well, and few for a viewer to unpack to reach one."""


def ref(number: int) -> bytes:
    return b"%d 0 R" % number


def array(numbers: Sequence[int]) -> bytes:
    return b"[%s]" % b" ".join(map(ref, numbers))


def _subset_tag(seed: bytes) -> bytes:
    """Make the six capitals that start the name of a font's subset."""
    letters = ascii_uppercase.encode()
    return bytes(letters[byte % len(letters)] for byte in hashlib.sha256(seed).digest()[:6])


class GrowingPdf:
    """A PDF that is written as it grows. Only the table of where each object lies stays in memory."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._table = bytearray(_ENTRY.pack(_FREE, 0, 65535))
        self._waiting: list[tuple[int, bytes]] = []
        file.write(b"%PDF-1.7\n%\xff\xff\xff\xff\n")

    def reserve(self) -> int:
        self._table += bytes(_ENTRY.size)
        return len(self._table) // _ENTRY.size - 1

    def put(self, number: int, text: bytes) -> None:
        self._waiting.append((number, text + b"\n"))
        if len(self._waiting) == _PER_STREAM:
            self._flush()

    def add(self, text: bytes) -> int:
        self.put(number := self.reserve(), text)
        return number

    def put_stream(self, number: int, entries: bytes, data: bytes) -> None:
        _ENTRY.pack_into(self._table, number * _ENTRY.size, _IN_FILE, self._file.tell(), 0)
        self._file.write(b"%d 0 obj\n<<%s/Length %d>>\nstream\n" % (number, entries, len(data)))
        self._file.write(data + b"\nendstream\nendobj\n")

    def _flush(self) -> None:
        if not self._waiting:
            return
        stream, (numbers, texts) = self.reserve(), zip(*self._waiting, strict=True)
        for place, number in enumerate(numbers):
            _ENTRY.pack_into(self._table, number * _ENTRY.size, _IN_STREAM, stream, place)
        index = b"".join(
            b"%d %d " % pair for pair in zip(numbers, accumulate(map(len, texts), initial=0), strict=False)
        )
        entries = b"/Type/ObjStm/Filter/FlateDecode/N %d/First %d" % (len(numbers), len(index))
        self.put_stream(stream, entries, zlib.compress(index + b"".join(texts)))
        self._waiting = []

    def close(self, catalog: int) -> None:
        self._flush()
        number, start = self.reserve(), self._file.tell()
        _ENTRY.pack_into(self._table, number * _ENTRY.size, _IN_FILE, start, 0)
        entries = b"/Type/XRef/Filter/FlateDecode/W[1 8 2]/Size %d/Root %s" % (number + 1, ref(catalog))
        self.put_stream(number, entries, zlib.compress(self._table))
        self._file.write(b"startxref\n%d\n%%%%EOF\n" % start)


class Copier:
    """Copies objects of one PDF, and all that they refer to."""

    def __init__(
        self, source: pikepdf.Pdf, file: GrowingPdf, stand_ins: dict[int, int], fonts: dict[bytes, int]
    ) -> None:
        self._source, self._file, self._numbers, self._fonts = source, file, stand_ins, fonts
        self._waiting: list[tuple[int, Object]] = []
        self._salt = b""

    def copy(self, original: Object) -> int:
        """Copy an object and all that it refers to, and give its new number."""
        number = self._number(original.objgen[0])
        self._salt = self._salt or ref(number)
        while self._waiting:
            new, item = self._waiting.pop()
            if isinstance(item, Stream):
                entries = Dictionary({key: value for key, value in item.items() if key != "/Length"})
                self._file.put_stream(new, self._text(entries)[2:-2], item.read_raw_bytes())
            else:
                self._file.put(new, self._text(item))
        return number

    def _number(self, old: int) -> int:
        if old not in self._numbers:
            item = self._source.get_object(old, 0)
            is_font = isinstance(item, Stream) and "/Length1" in item
            digest = hashlib.sha256(item.read_raw_bytes()).digest() if is_font else b""
            self._numbers[old] = self._fonts.get(digest) or self._file.reserve()
            if digest not in self._fonts:
                self._waiting.append((self._numbers[old], item))
            if is_font:
                self._fonts[digest] = self._numbers[old]
        return self._numbers[old]

    def _text(self, item: Object) -> bytes:
        return _TOKEN.sub(self._renamed, item.unparse(resolved=True))

    def _renamed(self, token: re.Match[bytes]) -> bytes:
        if token[1]:
            return ref(self._number(int(token[1])))
        if token[2]:
            # Each handout has its own subset of a font. A printer that knows fonts by name would lose glyphs.
            return b"/%s+" % _subset_tag(self._salt + token[2])
        return token[0]
