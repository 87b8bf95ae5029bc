"""The course folder: finding it, and where things lie in it."""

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


@dataclass(frozen=True)
class Workplace:
    """The folder that a command was given in, which may or may not lie in a course."""

    folder: Path

    @property
    def course_root(self) -> Path | None:
        return next((path for path in (self.folder, *self.folder.parents) if (path / SETTINGS).is_file()), None)

    @property
    def root(self) -> Path:
        """The course's folder, or else this one."""
        return self.course_root or self.folder

    def course(self) -> Course | None:
        root = self.course_root
        return Course.at(root) if root else None

    def required_course(self) -> Course:
        if course := self.course():
            return course
        raise HwgenError(f"there is no {SETTINGS} here or above", "go to the folder where the set was built")
