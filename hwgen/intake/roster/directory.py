"""Finding a student by any id or name that they go by."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from hwgen.files.tables import heading_key
from hwgen.intake.roster.student import Student


class Directory:
    """Each look-up gives the ids of all who fit, so that the caller can insist on one."""

    def __init__(self, students: Iterable[Student], codes: Mapping[str, str] | None = None) -> None:
        """`codes` gives each student's variant code."""
        self._codes = {heading_key(code): id_ for id_, code in (codes or {}).items()}
        self.students = {student.id: student for student in students}
        self._index: dict[tuple[str, str], set[str]] = defaultdict(set)
        for id_, student in self.students.items():
            for system, value in {**student.links, "id": id_, "email": student.email}.items():
                if value:
                    self._index[system, value.casefold()].add(id_)
                    if system in ("id", "sis") and value.isdecimal():
                        self._index["unpadded", value.lstrip("0")].add(id_)
            self._index["mailbox", student.email.casefold().partition("@")[0]].add(id_)

    def linked(self, system: str, value: str) -> set[str]:
        """Find by one id. `system` is a key of `Student.links`, "id", "email", or "mailbox" (what is before the @)."""
        return self._index.get((system, value.casefold()), set()) if value else set()

    def called(self, text: str) -> set[str]:
        """Find by id, student number, login or email; failing those, by a number that lost or gained zeros."""
        text = text.strip().lstrip("#'")
        for system in ("id", "sis", "login", "email"):
            if found := self.linked(system, text):
                return found
        number = re.fullmatch(r"0*(\d+)(?:[.,]0)?", text) if len(text) < 100 else None
        return self.linked("unpadded", number[1]) if number else set()

    def with_code(self, code: str) -> set[str]:
        """Find the student with this variant code, whatever its case and its dash."""
        return {self._codes[key]} if (key := heading_key(code)) in self._codes else set()

    def named(self, name: str) -> set[str]:
        """Find by full name, with the family name first or last, and whatever its spaces, accents and punctuation."""
        return self._names.get(heading_key(name), set())

    @cached_property
    def _names(self) -> dict[str, set[str]]:
        names = defaultdict(set)
        for student in self.students.values():
            words = name_words(student.name)
            turns = ["".join(words[start:] + words[:start]) for start in range(len(words))]
            for key in filter(None, [*turns, heading_key(student.sort_name)]):
                names[key].add(student.id)
        return names


def name_words(name: str) -> list[str]:
    return [word for word in map(heading_key, name.split()) if word]


def only(ids: set[str]) -> str:
    """The id if there is exactly one, else ""."""
    return next(iter(ids)) if len(ids) == 1 else ""
