"""Finding out who each of the LMS's accounts is, and giving students their papers."""

from collections.abc import Sequence
from dataclasses import replace

from hwgen.course.folder import SETTINGS
from hwgen.errors import HwgenError
from hwgen.intake.roster.directory import Directory
from hwgen.intake.roster.merging import merge
from hwgen.intake.roster.student import Student
from hwgen.records.online.access import shut_out
from hwgen.records.online.lti import Account, LmsCourse, accounts, keep_account
from hwgen.records.runs import THE_LMS
from hwgen.runs.building.joining import add_to_set, students_of
from hwgen.server.lti.claims import Member, spare_id
from hwgen.server.lti.tool import Tool
from hwgen.server.people import Person, PersonRole

_AT_ONCE = 100
"""Papers that are drawn while the set is locked. That takes a few seconds, for which a launch can wait."""


def listed_staff(tool: Tool, member: Member) -> Person | None:
    """Find the member of staff in course.yaml who has this account's email address."""
    email = member.as_student.email.casefold()
    return next((person for person in tool.site.staff() if email and person.email.casefold() == email), None)


def staff_person(tool: Tool, member: Member, account: Account) -> Person:
    """Make the person for one of the LMS's staff. course.yaml can narrow what they may do, but never widen it."""
    details, listed = member.as_student, listed_staff(tool, member)
    is_assistant = listed.role == "ta" if listed else account.listed_role == "student"
    is_instructor = member.role == "instructor" and not is_assistant
    name, sections = (listed.name, listed.sections) if listed else (details.name, ())
    role: PersonRole = "instructor" if is_instructor else "ta"
    return Person(role, spare_id(member.user_id), name, details.email, sections, is_from_lms=True)


def sign_out_staff(tool: Tool, subject: str) -> None:
    with tool.site.access.writing() as db:
        shut_out(db, Person("ta", spare_id(subject), "").key)


def known_students(tool: Tool, known: dict[str, Account]) -> list[Student]:
    """List the students of every set, and the newcomers who have no paper yet."""
    newcomers = {a.student_id: replace(a.details, id=a.student_id) for a in known.values() if a.is_newcomer}
    return list((newcomers | {s.id: s for s in students_of(built.record for built in tool.site.sets())}).values())


def take_in(tool: Tool, course: LmsCourse, members: Sequence[Member], *, are_listed: bool = False) -> list[Account]:
    """Store these members' accounts. One that has been matched to a student stays so, whatever else changes.

    `are_listed` says that they come from the class list, and not from a launch.
    """
    with tool.matching:
        with tool.database.reading() as db:
            known = accounts(db, course.issuer)
        found, unmatched = dict(known), []
        for member in members:
            old = known.get(member.user_id) or Account(member.user_id, member.as_student)
            is_staff = member.role != "student" or (not old.student_id and bool(listed_staff(tool, member)))
            if are_listed:  # A launch as staff outweighs a list that has never called them that.
                is_staff = is_staff or (old.is_staff and old.listed_role in ("", "student"))
                old = replace(old, listed_role=member.role or "")
            found[old.subject] = replace(old, details=member.as_student, is_staff=is_staff, has_left=False, doubt="")
            if not is_staff and not old.student_id:
                unmatched.append(found[old.subject])
        if unmatched and _has_unread_set(tool):  # It may be the only one to list them.
            found |= {each.subject: replace(each, doubt="a file of the course has a mistake") for each in unmatched}
        elif unmatched:
            taken = {each.student_id for each in known.values()}
            found |= {each.subject: each for each in _matched(unmatched, known_students(tool, known), taken)}
        if changed := [each for each in found.values() if each != known.get(each.subject)]:
            with tool.database.writing() as db:
                for account in changed:
                    keep_account(db, course.issuer, account)
    return [found[member.user_id] for member in members]


def _has_unread_set(tool: Tool) -> bool:
    """Whether a set's file has had a mistake ever since the server started, so that its students are not known."""
    readable = {built.record.folder.name for built in tool.site.sets()}
    return bool(tool.site.faults.keys() - readable - {SETTINGS})


def _matched(unmatched: list[Account], students: list[Student], taken: set[str]) -> list[Account]:
    """Match accounts to students by their ids. Where that leaves a doubt, a person must decide."""
    directory, done = Directory(students), []
    evidence = {account.subject: _with_same_id(directory, account.details) for account in unmatched}
    claims = [id_ for ids in evidence.values() for id_ in ids]
    used = {student.id.casefold() for student in students}
    for account in unmatched:
        row, ids = account.details, evidence[account.subject]
        if ids:
            student = directory.students[min(ids)]
            if len(ids) > 1:
                doubt = f"their ids fit several students: {', '.join(sorted(ids))}"
            elif student.id in taken or claims.count(student.id) > 1:
                doubt = f"another account in the LMS also fits {student.id}"
            elif not _is_same_student(student, row):
                doubt = f"an id of theirs belongs to {student.name} ({student.id}), but other details differ"
            else:
                doubt = ""
            done.append(replace(account, doubt=doubt, student_id="" if doubt else student.id))
        elif namesakes := [
            id_
            for id_ in sorted(directory.named(row.name).difference(taken, claims))
            if not ("sis" in row.links and "sis" in directory.students[id_].links)
        ]:
            done.append(replace(account, doubt=f"only their name fits {', '.join(namesakes)}"))
        else:
            done.append(_as_newcomer(account, used))
            used.add(done[-1].student_id.casefold())
    return done


def _with_same_id(directory: Directory, row: Student) -> set[str]:
    """Find the students who have this row's student number, LMS account or whole email address, surest first."""
    number, canvas, login = (row.links.get(system, "") for system in ("sis", "canvas", "login"))
    return (
        directory.called(number)
        or directory.linked("canvas", canvas)
        or directory.called(login)
        or (directory.called(row.email) if "@" in row.email else set())
    )


def _is_same_student(student: Student, row: Student) -> bool:
    """Whether a roster with this row would be taken to mean this student."""
    try:
        return bool(merge([student], [row]).rows)
    except HwgenError:
        return False


def _as_newcomer(account: Account, used: set[str]) -> Account:
    id_ = spare_id(account.subject) if account.details.id.casefold() in used else account.details.id
    return replace(account, student_id=id_, doubt="", is_newcomer=True)


def match_by_hand(tool: Tool, course: LmsCourse, subject: str, student_id: str) -> None:
    """Say which student an account is, or with no id that it is a new one. Any other account loses that student."""
    with tool.matching:
        with tool.database.reading() as db:
            known = accounts(db, course.issuer)
        students = known_students(tool, known)
        if subject not in known or known[subject].is_staff:
            raise HwgenError("the LMS has no such student", "load the page again")
        if student_id and student_id not in {student.id for student in students}:
            raise HwgenError(f'no student has the id "{student_id}"', "for a new student, leave the id empty")
        old = known[subject]
        if student_id:
            is_newcomer = any(each.is_newcomer for each in known.values() if each.student_id == student_id)
            new = replace(old, student_id=student_id, doubt="", is_newcomer=is_newcomer)
        else:
            new = _as_newcomer(old, {student.id.casefold() for student in students})
        doubt = f"{new.student_id} was given to another account"
        others = [each for each in known.values() if each.student_id == new.student_id and each.subject != subject]
        with tool.database.writing() as db:
            for account in (new, *(replace(each, student_id="", doubt=doubt, is_newcomer=False) for each in others)):
                keep_account(db, course.issuer, account)
        with tool.site.access.writing() as db:  # Someone may be signed in as a student who they are not.
            for id_ in {old.student_id, *(each.student_id for each in others)} - {""}:
                if others or id_ != new.student_id:
                    shut_out(db, Person("student", id_, "").key)
    give_papers(tool, [new])


def give_papers(tool: Tool, students: Sequence[Account], launched: str = "") -> None:
    """Give these students the set that they launched, and give newcomers every set that is for the whole class.

    A set that fewer than half of the class have, such as a make-up, is taken to be for those students alone.
    """
    sets = tool.site.sets()
    ids = {built.name: {each.student.id for each in built.record.students} for built in sets}
    size, dropped = len(set().union(*ids.values())), {id_ for built in sets for id_ in built.dropped}
    present = [each for each in students if each.student_id and not each.is_staff and each.student_id not in dropped]
    for built in sorted(sets, key=lambda built: built.name != launched):
        is_for_all = not ids[built.name] or 2 * len(ids[built.name]) >= size
        lacking = [
            each
            for each in present
            if each.student_id not in ids[built.name] and (built.name == launched or (each.is_newcomer and is_for_all))
        ]
        if lacking:
            listed = {student.id: student for student in students_of(each.record for each in sets)}
            rows = [listed.get(each.student_id) or replace(each.details, id=each.student_id) for each in lacking]
            for start in range(0, len(rows), _AT_ONCE):
                add_to_set(built.record, rows[start : start + _AT_ONCE], THE_LMS)
