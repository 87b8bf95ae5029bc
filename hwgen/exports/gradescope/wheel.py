"""A wheel of the running hwgen, packed from its installed files, so that it needs no network and no build tools."""

import csv
import hashlib
import io
from base64 import urlsafe_b64encode
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import hwgen
from hwgen.resources import BANK, TEMPLATES

_ABOUT = b"Wheel-Version: 1.0\nGenerator: hwgen\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def files_under(folder: Path, prefix: str) -> dict[str, bytes]:
    """Read a folder's files, by their paths after `prefix`. Hidden files and compiled code are left out."""
    names = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        f"{prefix}/{name.as_posix()}": (folder / name).read_bytes()
        for name in names
        if not any(part.startswith(".") or part == "__pycache__" for part in name.parts)
    }


def own_wheel() -> tuple[str, bytes]:
    """Pack the running hwgen, and give the wheel's file name and content."""
    installed = distribution("hwgen")
    stem = f"hwgen-{installed.version}"
    files = files_under(Path(hwgen.__file__).parent, "hwgen")
    files |= files_under(BANK, "hwgen/problems") | files_under(TEMPLATES, "hwgen/templates")
    for name in ("METADATA", "entry_points.txt"):
        files[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{stem}.dist-info/WHEEL"] = _ABOUT
    record, record_name = io.StringIO(), f"{stem}.dist-info/RECORD"
    rows = [(name, _digest(content), len(content)) for name, content in files.items()]
    csv.writer(record, lineterminator="\n").writerows([*rows, (record_name, "", "")])
    files[record_name] = record.getvalue().encode()
    wheel = io.BytesIO()
    with ZipFile(wheel, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return f"{stem}-py3-none-any.whl", wheel.getvalue()


def _digest(content: bytes) -> str:
    return "sha256=" + urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
