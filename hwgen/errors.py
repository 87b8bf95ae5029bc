"""The one exception that users see, and the place in a file that it points to."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import PurePath


@dataclass(frozen=True)
class Where:
    """A place in a file. `line` counts from 1 (0 for the whole file); `start` and `width` underline part of `text`."""

    file: str
    line: int = 0
    text: str = ""
    start: int = 0
    width: int = 0


class HwgenError(Exception):
    """Bad input: what is wrong, how to mend it, and where."""

    def __init__(self, cause: str, mend: str = "", where: Where | None = None) -> None:
        super().__init__(cause, mend, where)
        self.cause = cause
        self.mend = mend
        self.where = where

    @property
    def reason(self) -> str:
        return f"{self.cause}; {self.mend}" if self.mend else self.cause

    def __str__(self) -> str:
        return self.text()

    def text(self, folder: PurePath | None = None) -> str:
        """Write the whole message. A file inside `folder` is named from there."""
        where = self.where
        if where is None:
            return self.reason
        file = where.file
        if folder and folder in PurePath(file).parents:
            file = str(PurePath(file).relative_to(folder))
        lines = [f"{file}:{where.line}: {self.reason}" if where.line else f"{file}: {self.reason}"]
        if shown := where.text.strip():
            start = max(0, where.start - (len(where.text) - len(where.text.lstrip())))
            skip = max(0, start - 80)
            lines.append("    " + shown[skip : skip + 160])
            if where.width:
                lines.append(" " * (4 + start - skip) + "^" * min(where.width, 80))
        return "\n".join(lines)


class UndefinedError(HwgenError):
    """Arithmetic with no answer for these numbers, such as a division by 0. Other numbers may do."""


class SingularError(UndefinedError):
    """A fit with no single solution. A draw may meet one by chance, through no fault of its author."""


class DuplicateColumnError(HwgenError):
    """A data file has two columns of one name, so the name can't be used in any way."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The mend for a misspelt name: the nearest known one, or else the list."""
    names = list(known)
    by_case = {name.lower(): name for name in names}
    if near := get_close_matches(word.lower(), by_case, n=1, cutoff=0.65):
        return f'did you mean "{by_case[near[0]]}"?'
    if not names:
        return "there are none to choose from"
    return "choose from " + ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
