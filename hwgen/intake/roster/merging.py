"""Bringing the known students up to date from a later roster."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from hwgen.errors import HwgenError
from hwgen.intake.roster.directory import Directory, name_words, only
from hwgen.intake.roster.student import Student

_Way = Callable[[Directory, Student], set[str]]

# Surest first: a weak likeness must not take a student whom a later row matches outright.
_SURE_WAYS: tuple[_Way, ...] = (
    lambda known, new: known.linked("id", new.id),
    lambda known, new: known.linked("sis", new.links.get("sis", new.id)),
    lambda known, new: known.linked("canvas", new.links.get("canvas", "")),
    lambda known, new: known.called(new.email) or known.linked("login", new.email),
)
_LIKELY_WAYS: tuple[_Way, ...] = (
    lambda known, new: known.linked("login", new.links.get("login", new.id)),
    lambda known, new: known.called(new.links.get("sis", new.id)),
    lambda known, new: known.called(new.links.get("login", "")),
    lambda known, new: known.linked("id", new.links.get("canvas", "")),
    lambda known, new: known.linked("mailbox", new.links.get("login", "")),
    lambda known, new: known.called(new.email.partition("@")[0]),
)


@dataclass(frozen=True)
class Merged:
    known: list[Student]
    """All the known students, in order, under their own ids and with the later details."""
    new: list[Student]
    rows: dict[str, Student]
    """The roster's own entry for each known student that it lists."""

    @property
    def notes(self) -> list[str]:
        """Say which rows were taken for a known student only by dropping zeros from an id."""
        pairs = [f"{row.id} as {id_}" for id_, row in self.rows.items() if id_ != row.id and _is_padded(id_, row.id)]
        more = f", and {len(pairs) - 5:,} more" if len(pairs) > 5 else ""
        return [f"Ids that differ only in leading zeros were matched: {', '.join(pairs[:5])}{more}."] if pairs else []


def _is_padded(one: str, other: str) -> bool:
    return one.lstrip("0") == other.lstrip("0")


def merge(known: Sequence[Student], listed: Sequence[Student]) -> Merged:
    """Match a roster's rows to the known students. Raise if a row has a known id but seems to be someone else."""
    directory, rows, new = Directory(known), dict[str, Student](), list(listed)
    emails = Counter(student.email.casefold() for student in listed)
    names = {student.name for student in listed}
    for way in (*_SURE_WAYS, *_LIKELY_WAYS):
        unmatched = []
        for row in new:
            old = directory.students.get(only(way(directory, row)))
            if old is None or old.id in rows:
                unmatched.append(row)
                continue
            # An address that several students share, such as an office's, says nothing of who this is.
            has_same_email = emails[row.email.casefold()] == 1 and directory.linked("email", row.email) == {old.id}
            # Where row numbers serve as ids, they shift when a student is added, and the old name is on another row.
            has_moved = old.name != row.name and old.name in names and not has_same_email
            if not has_moved and _is_same_person(old, row, has_same_email, is_sure=way in _SURE_WAYS):
                rows[old.id] = row
            else:
                unmatched.append(row)
        new = unmatched
    for row in new:
        if taken := only(directory.linked("id", row.id)):
            name = directory.students[taken].name
            mend = f'give a new student another id; for a change of name, write "{row.name} ({name})" for one build'
            raise HwgenError(f'the id "{row.id}" of {row.name} already belongs to {name}', mend)
    return Merged([_updated(old, rows[old.id]) if old.id in rows else old for old in known], new, rows)


def _is_same_person(old: Student, new: Student, has_same_email: bool, *, is_sure: bool) -> bool:
    numbers = [student.links.get("sis", "").casefold().lstrip("0") for student in (old, new)]
    if all(numbers) and numbers[0] != numbers[1]:
        return False
    has_same_account = any(old.links.get(s) == new.links[s] for s in ("canvas", "login") if s in new.links)
    if is_sure and (has_same_email or has_same_account):
        return True
    are_alike = old.name == old.id or new.name == new.id or bool({*name_words(old.name)} & {*name_words(new.name)})
    emails_differ = bool(old.email and new.email) and old.email.casefold() != new.email.casefold()
    return are_alike and (is_sure or all(numbers) or not emails_differ or old.name == new.name)


def _updated(old: Student, new: Student) -> Student:
    links = old.links | new.links
    if "sis" in links:  # Keep the spelling that has its zeros.
        spellings = [old.links.get("sis", ""), links["sis"], old.id]
        links["sis"] = max((s for s in spellings if s.lstrip("0") == links["sis"].lstrip("0")), key=len)
    name = old.name if new.name == new.id else new.name
    return replace(
        old,
        name=name,
        email=new.email or old.email,
        section=new.section or old.section,
        sort_name=new.sort_name or (old.sort_name if name == old.name else ""),
        links=links,
    )
