"""Recognising one student in several lists, some of which may give only a name."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from hwgen.errors import HwgenError
from hwgen.intake.roster.directory import Directory, only
from hwgen.intake.roster.merging import merge
from hwgen.intake.roster.student import Student


@dataclass
class People:
    """Everyone on the lists that have been added. Each keeps the id under which they first came."""

    students: list[Student] = field(default_factory=list)

    def add(self, listed: Sequence[Student]) -> dict[str, str]:
        """Take in a list, and give the id here for each id on it."""
        merged = merge(self.students, listed)
        known, ids = {student.id: student for student in merged.known}, {row.id: i for i, row in merged.rows.items()}
        unmatched, newcomers = Directory(s for s in merged.known if s.id not in merged.rows), Directory(merged.new)
        for row in merged.new:
            old = unmatched.students.get(only(unmatched.named(row.name)))
            if old and len(newcomers.named(row.name)) == 1 and (_is_only_a_name(old) or _is_only_a_name(row)):
                ids[row.id] = old.id
                if not _is_only_a_name(row):
                    known[old.id] = replace(row, id=old.id, links={"sis": row.id} | row.links)
            else:
                ids[row.id], known[row.id] = row.id, row
        self.students = list(known.values())
        return ids


def _is_only_a_name(student: Student) -> bool:
    return student.id == student.name and not (student.email or student.links)


def across_sets(lists: Iterable[tuple[str, Sequence[Student]]]) -> tuple[list[Student], dict[str, dict[str, str]]]:
    """Join the classes of several sets. Also give, for each set, the term's id for each of its own ids."""
    people, ids = People(), {}
    # A paper quiz may know its students only by name, so the sets with real ids come first.
    for name, students in sorted(lists, key=lambda pair: any(map(_is_only_a_name, pair[1]))):
        try:
            ids[name] = people.add(students)
        except HwgenError as error:
            raise HwgenError(f"in {name}, {error.cause} in another set", error.mend) from None
    return people.students, ids
