"""Files, folders and zips as a stream of files, unpacked in memory, one at a time and within limits."""

import io
import re
import unicodedata
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from hwgen.errors import HwgenError, Where
from hwgen.files.text import read_bytes

MAX_FILE = 50_000_000
"""Room for a long scan."""
MAX_NESTING = 3
"""A download, a student's zip in it, and one more."""
_MAX_FOLDERS = 30  # Deeper folders of a zip are read as part of the file's name.

CLUTTER, EMPTY = "a system file", "empty"
"""The faults of things that are nobody's work."""
_CLUTTER = re.compile(
    r"__MACOSX$|\._|~\$|\.~lock|\.(DS_Store|git|Rproj\.user|ipynb_checkpoints)$|(?i:thumbs\.db|desktop\.ini)$"
)


@dataclass(frozen=True)
class Unpacked:
    root: int
    """Which of the given paths it came under."""
    path: tuple[str, ...]
    content: bytes = b""
    fault: str = ""
    """Why it has no content."""


@dataclass
class Allowance:
    """What a zip may still hold, together with the zips inside it."""

    entries: int
    size: int
    nesting: int = MAX_NESTING


def download_allowance() -> Allowance:
    return Allowance(50_000, 8_000_000_000)


def inner_allowance() -> Allowance:
    """For a zip inside a download. Each has its own, so that one student's can't use up the class's."""
    return Allowance(5_000, 250_000_000, MAX_NESTING - 1)


@dataclass(frozen=True)
class FileNode:
    name: str
    read: Callable[[], bytes] = bytes
    listing: Callable[[], list[FileNode]] | None = None
    """A folder has one."""
    on_disk: Path | None = None
    allowance: Allowance | None = None
    """Set within a zip that lies in another."""
    nesting: int = 0

    @property
    def is_zip(self) -> bool:
        return self.listing is None and self.name.lower().endswith(".zip")


def unpacked(paths: Sequence[Path]) -> Iterator[Unpacked]:
    """Give every file under these paths. One that can't be read comes with the reason, and stops nothing."""
    for path in paths:
        if not path.exists():
            raise HwgenError("no such file or folder", "check the path", Where(str(path)))
    for root, path in enumerate(paths):
        path = path.resolve() if path.name == ".." else path
        node = _from_disk(path)
        # A lone file keeps its folder's name, which may be the student's id.
        name = node.name if node.is_zip or node.listing else _printable(f"{path.parent.name}/{path.name}")
        yield from _walk(node, root, (name,))


def _walk(node: FileNode, root: int, path: tuple[str, ...]) -> Iterator[Unpacked]:
    if _CLUTTER.match(node.name):
        yield Unpacked(root, path, fault=CLUTTER)
        return
    try:
        if node.is_zip or node.listing:
            with _opened(node) as held:
                if not held:
                    yield Unpacked(root, path, fault=EMPTY)
                for child in held:
                    yield from _walk(child, root, (*path, child.name))
        else:
            yield Unpacked(root, path, node.read())
    except HwgenError as error:
        yield Unpacked(root, path, fault=error.reason)


def _from_disk(path: Path) -> FileNode:
    name = _printable(path.name)
    if path.is_dir():
        return FileNode(name, listing=partial(_list_folder, path))
    return FileNode(name, partial(_read_file, path), on_disk=path)


@contextmanager
def _opened(node: FileNode) -> Iterator[list[FileNode]]:
    """What a folder or zip holds."""
    if node.listing:
        yield node.listing()
        return
    if node.nesting >= MAX_NESTING:
        raise HwgenError(f"zips are nested more than {MAX_NESTING} deep", "unpack it, and grade the files")
    allowance = node.allowance or (inner_allowance() if node.nesting else download_allowance())
    stream = node.on_disk if node.on_disk and node.on_disk.is_file() else io.BytesIO(node.read())
    try:
        archive = zipfile.ZipFile(stream)
    except Exception:  # Damage surfaces from zipfile under many names.
        raise HwgenError("the zip is damaged", "download it again, or ask for another") from None
    with archive:
        entries = [entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))]
        size = sum(entry.file_size for entry in entries)
        if len(entries) > allowance.entries or size > allowance.size:
            limit = f"{allowance.entries:,} files or {allowance.size / 1e6:,.0f} MB"
            raise HwgenError(f"the zip holds more than the limit of {limit}", "unpack it, and grade the answer files")
        allowance.entries -= len(entries)
        allowance.size -= size
        inside = _Inside(archive, allowance if node.nesting else None, node.nesting + 1)
        yield inside.nodes([(_parts(entry), entry) for entry in entries])


@dataclass(frozen=True)
class _Inside:
    archive: zipfile.ZipFile
    allowance: Allowance | None
    nesting: int

    def nodes(self, entries: list[tuple[list[str], zipfile.ZipInfo]]) -> list[FileNode]:
        nodes = []
        folders = defaultdict(list)
        for (name, *rest), entry in entries:
            if rest:
                folders[name].append((rest, entry))
            else:
                read = partial(self.read, entry)
                nodes.append(FileNode(name, read, allowance=self.allowance, nesting=self.nesting))
        for name, held in folders.items():
            listing = partial(self.nodes, held)
            nodes.append(FileNode(name, listing=listing, nesting=self.nesting))
        return nodes

    def read(self, entry: zipfile.ZipInfo) -> bytes:
        limit = inner_allowance().size if entry.filename.lower().endswith(".zip") else MAX_FILE
        if entry.file_size > limit:
            raise HwgenError(f"is larger than the limit of {limit / 1e6:g} MB", "ask for the answer file alone")
        if entry.flag_bits & 1:
            raise HwgenError("the zip has a password", "unpack it, and grade the files")
        # zipfile bounds what it inflates only for these two methods.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise HwgenError("the zip is packed in an unusual way", "unpack it, and grade the files")
        try:
            with self.archive.open(entry) as file:
                return file.read(entry.file_size + 1)
        except Exception:
            raise HwgenError("is damaged within its zip", "download it again, or ask for another") from None


def _parts(entry: zipfile.ZipInfo) -> list[str]:
    name = entry.filename
    if not entry.flag_bits & 0x800:
        with suppress(UnicodeError):  # macOS writes UTF-8 names without saying so.
            name = name.encode("cp437").decode()
    parts = _printable(name).replace("\\", "/").split("/", _MAX_FOLDERS)
    return [part for part in parts if part not in ("", ".", "..")] or ["unnamed"]


def _printable(name: str) -> str:
    return unicodedata.normalize("NFC", name.encode("utf-8", "replace").decode())


def _list_folder(path: Path) -> list[FileNode]:
    try:
        if path.is_symlink() and path.resolve() in {parent.resolve() for parent in path.parents}:
            raise HwgenError("is a link to a folder that holds it", "remove the link")
        return [_from_disk(child) for child in sorted(path.iterdir())]
    except OSError as error:
        raise HwgenError(f"can't be read ({error.strerror})", "check its permissions") from None


def _read_file(path: Path) -> bytes:
    if not path.is_file():  # Reading a pipe would wait for ever.
        raise HwgenError("is not an ordinary file", "replace it with the file itself")
    return read_bytes(path, MAX_FILE)
