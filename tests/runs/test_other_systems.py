"""What Windows and macOS do otherwise than Linux, simulated as far as that can be done here."""

import errno
import io
import ntpath
import os
import shutil
import subprocess
import sys
from ctypes.macholib.dyld import dyld_find
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest
from starlette.datastructures import UploadFile

from hwgen.course.folder import Course
from hwgen.course.starter import make_course
from hwgen.files import libraries, output, paths
from hwgen.records.database import Database
from hwgen.server.staff.dropping import saved
from tests.support import rows, write

ODD_NAMES = [
    "con",
    "Aux.txt",
    "nul .pdf",
    "COM1",
    "lpt²",
    "conin$",
    "a:b",
    "a?b",
    "a*",
    "a.",
    "a ",
    "a|b",
    "a\\b",
    "..",
]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_name_from_an_id_or_an_upload_is_one_that_windows_allows(name, tmp_path):
    upload = saved(UploadFile(io.BytesIO(b"1a: 5"), filename=name), tmp_path / "new")
    assert upload.read_bytes() == b"1a: 5"
    for made in (output.safe_name(name), f"{output.safe_name(name)}.html", upload.name):
        assert not ntpath.isreserved(made)
        assert PureWindowsPath(made).name == made


@pytest.mark.parametrize(
    ("path", "stored"),
    [(r"C:\stats\sets\hw.yaml", "sets/hw.yaml"), (r"c:\old\hw.yaml", "../old/hw.yaml"), (r"D:\hw.yaml", "D:/hw.yaml")],
)
def test_a_record_made_on_windows_names_its_set_as_linux_does(monkeypatch, path, stored):
    monkeypatch.setattr(paths, "os", SimpleNamespace(path=ntpath, sep="\\"))
    assert paths.stored_path(PureWindowsPath(path), PureWindowsPath(r"C:\stats")) == stored


def test_a_set_keeps_its_name_when_its_path_is_typed_in_another_case(room, monkeypatch):
    is_file = Path.is_file
    monkeypatch.setattr(Path, "is_file", lambda path: is_file(path) or path == room.root / "Sets/HW.yaml")
    room.run("build", "Sets/HW.yaml", "--roster", "roster.csv", "--format", "html")
    assert [path.name for path in (room.root / "build").iterdir()] == ["hw"]


def test_sections_that_differ_only_in_case_share_a_review_file(room):
    room.edit("roster.csv", "Lab B", "lab a")
    room.build()
    for student in ("1001", "1002"):
        room.hand_in(student, c=f"Because of {student}")
    room.grade("in", "--split", "section")
    (share,) = (room.root / "build/hw/results").glob("review-*.csv")
    assert {row["student_id"] for row in rows(share)} == {"1001", "1002"}


@pytest.mark.skipif(os.name == "nt", reason="there these would be real places")
@pytest.mark.parametrize("path", [r"\\server\share\record.sqlite", r"C:\50% #1?\é\record.sqlite"])
def test_a_record_opens_by_a_windows_path(room, monkeypatch, path):
    monkeypatch.chdir(room.root)
    shutil.copy("records/hw/record.sqlite", path)
    with Database(PureWindowsPath(path)).reading() as db:
        assert db.execute("SELECT count(*) FROM students").fetchone() == (6,)


@pytest.mark.parametrize(("refusals", "left"), [(3, "new"), (99, "old")])
def test_a_file_that_another_program_holds_is_waited_for_and_never_lost(tmp_path, monkeypatch, refusals, left):
    path, replace, tries = write(tmp_path / "grades.csv", "old"), Path.replace, iter(range(100))

    def refusing(source, target):
        if next(tries) < refusals:
            error = PermissionError(errno.EACCES, "The file is being used by another process")
            error.winerror = 32
            raise error
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(output, "_PAUSES", [0] * 5)
    try:
        output.write_file(path, "new")
    except PermissionError:
        assert left == "old"
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"grades.csv": left}


def test_a_path_that_is_too_long_is_called_so(run_here):
    assert "a shorter path" in run_here("init", "x" * 300, codes=(2,))


def test_a_time_zone_in_another_case_means_the_same_on_every_system(tmp_path):
    write(tmp_path / "course.yaml", "seed: a\ntime_zone: america/denver")
    assert Course.at(tmp_path).zone.key == "America/Denver"


def test_a_course_starts_where_windows_names_no_time_zone(tmp_path, monkeypatch):
    def unknown():
        raise LookupError("Can not find Windows timezone configuration")

    monkeypatch.setattr("tzlocal.get_localzone_name", unknown)
    assert make_course(tmp_path).settings.time_zone == "UTC"


def test_a_console_that_lacks_a_letter_stops_nothing(room):
    room.edit("problems/areas.yaml", "title: Areas", "title: Finding σ")
    assert "Finding ?" in room.run("solve", "areas", env=os.environ | {"PYTHONIOENCODING": "cp1252"})


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such limit")
def test_a_drop_of_many_files_fits_under_the_limit_that_macos_starts_with():
    code = "from hwgen.cli import main; main.cli = lambda **_: [open(main.__file__) for _ in range(900)]; main.main()"
    assert subprocess.run(["sh", "-c", 'ulimit -Sn 256; exec "$0" -c "$1"', sys.executable, code]).returncode == 0


def test_pango_is_found_in_a_conda_environment_on_windows(tmp_path, monkeypatch):
    folder, environment = write(tmp_path / "Library/bin/pango-1.0-0.dll", "").parent, {"PATH": r"C:\Windows"}
    monkeypatch.setattr(libraries, "sys", SimpleNamespace(platform="win32", base_prefix=tmp_path))
    monkeypatch.setattr(libraries, "os", SimpleNamespace(environ=environment))
    libraries.make_pango_findable()
    assert environment == {"PATH": rf"{folder};C:\Windows", "WEASYPRINT_DLL_DIRECTORIES": str(folder)}


@pytest.mark.parametrize("folder", ["/opt/homebrew/lib", "/usr/local/lib"])
def test_pythons_own_search_on_macos_finds_homebrews_pango(monkeypatch, folder):
    library, environment = f"{folder}/libpango-1.0.dylib", {"HOME": "/Users/ines"}
    monkeypatch.setattr(libraries, "sys", SimpleNamespace(platform="darwin", base_prefix="/python"))
    monkeypatch.setattr(libraries, "os", SimpleNamespace(environ=environment))
    libraries.make_pango_findable()
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "isfile", library.__eq__)
        assert dyld_find("libpango-1.0.dylib", env=environment) == library
