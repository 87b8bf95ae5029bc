"""A small class, and the files that it hands in."""

import io
import zipfile
from zoneinfo import ZoneInfo

from hwgen.intake.roster.student import Student

ZONE = ZoneInfo("America/Chicago")
INES, PAT, OTHER_PAT, KIT = "007101", "007102", "007103", "007104"
PLAIN = [
    Student(INES, "Inès D'Okafor", "i_okafor@u.edu"),
    Student(PAT, "Pat Lund", "plund@u.edu"),
    Student(OTHER_PAT, "Pat Lund", "plund2@u.edu"),
    Student(KIT, "Kit Roy", "okafor@u.edu"),
]
CODES = {INES: "AAAA-1111", PAT: "BBBB-2222", OTHER_PAT: "CCCC-3333", KIT: "DDDD-4444"}


def sheet(answer, owner=None, *, student="", variant="", set_name="hw3", label="1a"):
    student, variant = student or owner or "", variant or CODES.get(owner, "")
    return f"set: {set_name}\nstudent: {student}\nvariant: {variant}\n{label}: {answer}\n"


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def write(path, content):
    """A dictionary becomes a zip or a folder, by the path's name."""
    if isinstance(content, dict) and path.suffix != ".zip":
        for name, held in content.items():
            write(path / name, held)
        return path
    content = zipped(content) if isinstance(content, dict) else content
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path
