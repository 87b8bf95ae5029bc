"""The course folder: finding it, and where things lie in it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from zoneinfo import ZoneInfo

from hwgen.errors import HwgenError
from hwgen.files.output import safe_name
from hwgen.spec.course import Settings
from hwgen.spec.fields import validated
from hwgen.spec.source import Source

SETTINGS = "course.yaml"


@dataclass(frozen=True)
class Course:
    root: Path
    settings: Settings

    @classmethod
    def at(cls, root: Path) -> Course:
        return cls(root, validated(Source.read(root / SETTINGS), Settings))

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.settings.time_zone)

    @property
    def templates(self) -> Path | None:
        folder = self.root / "templates"
        return folder if folder.is_dir() else None

    def records(self, set_name: str) -> Path:
        return self.root / "records" / safe_name(set_name)

    def output(self, set_name: str) -> Path:
        return self.root / "build" / safe_name(set_name)


def find_root() -> Path | None:
    here = Path.cwd()
    return next((folder for folder in (here, *here.parents) if (folder / SETTINGS).is_file()), None)


def find_course() -> Course | None:
    root = find_root()
    return Course.at(root) if root else None


def require_course() -> Course:
    if course := find_course():
        return course
    raise HwgenError(f"there is no {SETTINGS} here or above", "go to the folder where the set was built")
