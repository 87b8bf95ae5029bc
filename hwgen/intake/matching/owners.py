"""Whose each submission is, and what counts for each student."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from hwgen.files.tables import heading_key
from hwgen.intake.matching.attempts import BLANK, Attempts, File, has_answers
from hwgen.intake.matching.named_student import NamedStudent
from hwgen.intake.matching.senders import Senders, account
from hwgen.intake.roster.directory import Directory, only
from hwgen.intake.roster.student import Student
from hwgen.intake.sources.submission import IGNORE, IGNORED, TO_REVIEW, Matching, Query, Sender, Submission
from hwgen.reading.sheet import Sheet

_ASSIGN = f'give the id of the student whose it is, or "{IGNORE}" to ignore it'


def match_submissions(
    submissions: Sequence[Submission],
    students: Sequence[Student],
    *,
    set_name: str,
    codes: Mapping[str, str],
    earlier_codes: Mapping[str, str],
    assigned: Mapping[str, str],
    issue: int = 1,
) -> Matching:
    """`codes` gives each student's variant code, `earlier_codes` the student of each code of an earlier issue, and
    `assigned` a TA's rulings, from a submission's key to a student's id or `IGNORE`."""
    directory = Directory(students)
    named_student = NamedStudent(directory, codes, earlier_codes)
    submissions = list({sent.key: _as_meant(sent, directory, named_student) for sent in submissions}.values())
    senders = Senders([sent for sent in submissions if assigned.get(sent.key) != IGNORE], directory, named_student)
    outcomes: dict[str, str] = {}
    doubts: dict[str, tuple[str, str]] = {}
    flags: dict[tuple[str, str, str], None] = {}
    files = defaultdict(list)
    for sent in submissions:
        ruling = assigned.get(sent.key, "")
        fault = _fault(sent, set_name, issue, named_student)
        if sent.sheet and _is_for_another(sent.sheet, set_name) and not ruling:
            # Its code is the other set's, and says nothing here.
            sent = replace(sent, sheet=replace(sent.sheet, variant=""))
        id_, doubt = _ruled(ruling, directory) if ruling else _owner(sent, senders, named_student)
        if ruling == IGNORE or (not id_ and sent.vouched and sent.sender and sent.sender.name == "studenttest"):
            outcomes[sent.key] = IGNORED
        elif not id_:
            outcomes[sent.key] = TO_REVIEW
            doubts[sent.key] = "", f"{doubt}; {_ASSIGN}" + (f". Also: {fault}" if fault else "")
        else:
            has_code = sent.sheet is not None and named_student.proven(sent.sheet) == id_
            has_word = sent.vouched and account(sent) not in senders.on_trust
            files[id_].append(File(sent, fault, has_code or has_word or bool(ruling), bool(ruling)))
            if sent.sheet and not ruling and (flag := _mismatch(sent.source, sent.sheet, id_, named_student)):
                flags[flag] = None
    handed_in = {}
    for id_ in filter(files.__contains__, directory.students):
        attempts = Attempts(files[id_])
        handed_in[id_] = attempts.hand_in
        outcomes |= attempts.outcomes
        doubts |= {key: (id_, reason) for key, reason in attempts.reasons.items()}
    queries = [Query(sent.key, sent.source, *doubts[sent.key]) for sent in submissions if sent.key in doubts]
    return Matching(handed_in, queries, list(flags), {sent.key: outcomes[sent.key] for sent in submissions})


def _as_meant(sent: Submission, directory: Directory, named_student: NamedStudent) -> Submission:
    """A name like "hw_3_100234_a.txt" only looks like Canvas's, whose own numbers are not the id on the sheet."""
    if sent.system == "canvas" and sent.sender and sent.sheet and not directory.named(sent.sender.name):
        named = named_student.by_line(sent.sheet) or {named_student.by_code(sent.sheet)}
        numbers = sent.entry[len(sent.sender.name) :].split("_")[1:3]
        is_linked = directory.linked("canvas", sent.sender.user)
        if not is_linked and any(number.isdecimal() and directory.called(number) & named for number in numbers):
            return replace(sent, system="", entry="", sender=None, vouched=False, path=sent.source)
    return sent


def _fault(sent: Submission, set_name: str, issue: int, named_student: NamedStudent) -> str:
    if sent.sheet is None:
        return sent.cause or "is not an answer sheet"
    if _is_for_another(sent.sheet, set_name):
        return f'is a sheet for "{sent.sheet.set_name}", not {set_name}; ask for the right one, or assign it as it is'
    if not has_answers(sent.sheet):
        return BLANK
    if named_student.is_outdated(sent.sheet) or 0 < sent.issue < issue:
        return "answers an earlier issue, whose numbers were different; mark it by hand, or ask for the new sheet"
    return ""


def _is_for_another(sheet: Sheet, set_name: str) -> bool:
    return bool(sheet.set_name) and heading_key(sheet.set_name) != heading_key(set_name)


def _ruled(ruling: str, directory: Directory) -> tuple[str, str]:
    return only(directory.called(ruling)), f'was assigned to "{ruling}", who is not on the roster'


def _owner(sent: Submission, senders: Senders, named_student: NamedStudent) -> tuple[str, str]:
    """The student's id, or else why nobody's."""
    if not sent.vouched:
        return _claimant(sent, senders.candidates(sent), named_student)
    if id_ := senders.students.get(account(sent)):
        return id_, ""
    sender = sent.sender or Sender()
    who = f'the sender, "{sender.login or sender.name or sender.user}",'
    if candidates := senders.candidates(sent):
        return "", f"{who} can't be told from a namesake (on the roster: {_listed(candidates)})"
    says = f' (the sheet says "{sent.sheet.student}")' if sent.sheet and sent.sheet.student else ""
    return "", f"{who} is not on the roster{says}"


def _claimant(sent: Submission, by_name: set[str], named_student: NamedStudent) -> tuple[str, str]:
    """With no source to go by, everything that names a student must name the same one."""
    sheet = sent.sheet or Sheet()
    said = {}
    if sheet.student:
        if not (named := named_student.by_line(sheet)):
            return "", f'names the student "{sheet.student}", who is not on the roster'
        said["the sheet names"] = named
    if sheet.variant:
        if not (id_ := named_student.by_code(sheet)):
            return "", f'has the variant code "{sheet.variant}", which was not issued for this set'
        said["the variant code belongs to"] = {id_}
    if not sent.system and len(by_name := named_student.by_path(sent.path)) > 1:
        return "", f"its path names several students ({_listed(by_name)})"
    if by_name:
        said["its source names"] = by_name
    if not said:
        return "", "nothing says whose it is"
    doubt = ", but ".join(f"{what} {_listed(ids)}" for what, ids in said.items())
    return only(set.intersection(*said.values())), doubt


def _mismatch(source: str, sheet: Sheet, id_: str, named_student: NamedStudent) -> tuple[str, str, str] | None:
    others, wrong = [], []
    if sheet.variant and (owner := named_student.by_code(sheet)) != id_:
        others.append(owner)
        wrong.append(f"the variant code of {owner}" if owner else f'the unknown variant code "{sheet.variant}"')
    if sheet.student and id_ not in (named := named_student.by_line(sheet)):
        others.append(only(named))
        wrong.append(f'the student id "{sheet.student}"')
    if not wrong:
        return None
    return id_, next(filter(None, others), ""), f"{source} has {' and '.join(wrong)}; it is taken as its sender's"


def _listed(ids: set[str]) -> str:
    return " or ".join(sorted(ids)[:5])
