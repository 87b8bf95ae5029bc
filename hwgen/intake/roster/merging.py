"""Bringing the known students up to date from a later roster."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hwgen.errors import HwgenError
from hwgen.intake.roster.directory import Directory, name_words, only
from hwgen.intake.roster.student import Student

# Surest first: a weak likeness must not take a student whom a later row matches outright.
_WAYS: tuple[Callable[[Directory, Student], set[str]], ...] = (
    lambda known, new: known.linked("id", new.id),
    lambda known, new: known.linked("sis", new.links.get("sis", new.id)),
    lambda known, new: known.linked("canvas", new.links.get("canvas", "")),
    lambda known, new: known.called(new.email) or known.linked("login", new.email),
    lambda known, new: known.linked("login", new.links.get("login", new.id)),
    lambda known, new: known.called(new.links.get("sis", new.id)),
    lambda known, new: known.called(new.links.get("login", "")),
    lambda known, new: known.linked("id", new.links.get("canvas", "")),
    lambda known, new: known.linked("mailbox", new.links.get("login", "")),
    lambda known, new: known.called(new.email.partition("@")[0]),
)
_CONCLUSIVE = 4  # The ways from here on may be chance, so the names must be alike too.


def merge(known: Sequence[Student], listed: Sequence[Student]) -> tuple[list[Student], list[Student]]:
    """All the known students, in order, under their own ids and with the later details; and the new students."""
    directory = Directory(known)
    updates: dict[str, Student] = {}
    new = list(listed)
    for rank, way in enumerate(_WAYS):
        unmatched = []
        for student in new:
            id_ = only(way(directory, student))
            if id_ and id_ not in updates and _may_be(directory.students[id_], student, rank < _CONCLUSIVE):
                updates[id_] = student
            else:
                unmatched.append(student)
        new = unmatched
    for student in new:
        if taken := only(directory.linked("id", student.id)):
            cause = f'the id "{student.id}" of {student.name} already belongs to {directory.students[taken].name}'
            raise HwgenError(cause, "give the new student another id")
    return [_updated(old, updates[old.id]) if old.id in updates else old for old in known], new


def _may_be(old: Student, new: Student, is_conclusive: bool) -> bool:
    numbers = [student.links.get("sis", "").casefold().lstrip("0") for student in (old, new)]
    if all(numbers):
        return numbers[0] == numbers[1]
    are_alike = old.name == old.id or new.name == new.id or bool({*name_words(old.name)} & {*name_words(new.name)})
    emails_differ = bool(old.email and new.email) and old.email.casefold() != new.email.casefold()
    if is_conclusive:
        # Row numbers used as ids shift when a student is added.
        return are_alike or not emails_differ
    return are_alike and (not emails_differ or old.name == new.name)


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
