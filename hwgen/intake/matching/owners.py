"""Whose each submission is, and how sure that is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from hwgen.files.tables import heading_key
from hwgen.intake.matching.named_student import NamedStudent
from hwgen.intake.matching.senders import Senders, account
from hwgen.intake.roster.directory import Directory, only
from hwgen.intake.sources.submission import Sender, Submission, answers_of
from hwgen.reading.lines import NO_LABEL
from hwgen.reading.sheet import Sheet

BLANK = "has no labelled answers; ask whether the student sent the wrong file"
_CANVAS_TEST_STUDENT = "studenttest"


@dataclass(frozen=True)
class Ruling:
    """What a person has said of a file."""

    action: Literal["owner", "count", "ignore"]
    student_id: str = ""
    run: int = 0


@dataclass(frozen=True)
class MatchedFile:
    sent: Submission
    student_id: str = ""
    doubt: str = ""
    """Why it is nobody's."""
    fault: str = ""
    """Why it can't be marked; empty for a sheet of this set with answers."""
    has_code: bool = False
    """Whether it has its student's variant code, which a classmate would not know."""
    has_sender: bool = False
    """Whether a download or a form says that its student sent it."""
    ruling: Ruling | None = None
    mismatch: tuple[str, str] | None = None
    """Where the sheet names someone other than its sender: that student's id if it is known, and the particulars."""
    outdated: tuple[int, ...] = ()
    """The problems, by number, that have been given new numbers since this sheet was worked."""
    is_outdated: bool = False
    """Whether that is true of all of them."""
    replaced_by: str = ""
    """The later copy of its table, which no longer has this row."""

    @property
    def is_ignored(self) -> bool:
        return self.ruling is not None and self.ruling.action == "ignore"


def match_files(
    submissions: Sequence[Submission],
    directory: Directory,
    set_name: str,
    earlier_codes: Mapping[str, str],
    rulings: Mapping[str, Ruling],
) -> list[MatchedFile]:
    """Find each submission's student. `earlier_codes` has the student of each code from before a reissue."""
    names = NamedStudent(directory, earlier_codes)
    submissions = [_as_meant(sent, directory, names) for sent in submissions]
    ignored = {key for key, ruling in rulings.items() if ruling.action == "ignore"}
    senders = Senders([sent for sent in submissions if sent.key not in ignored], directory, names)
    return [_matched(sent, rulings.get(sent.key), set_name, senders, names) for sent in submissions]


def _matched(
    sent: Submission, ruling: Ruling | None, set_name: str, senders: Senders, names: NamedStudent
) -> MatchedFile:
    fault = fault_of(sent, set_name)
    if sent.sheet and _is_for_another(sent.sheet, set_name):
        # Its code is the other set's, and says nothing here.
        sent = replace(sent, sheet=replace(sent.sheet, variant=""))
    id_, doubt = _owner(sent, senders, names)
    has_sender = bool(id_) and sent.vouched and account(sent) not in senders.on_trust
    if ruling and ruling.student_id:
        has_sender = has_sender and id_ == ruling.student_id
        id_, doubt = ruling.student_id, f'was given to "{ruling.student_id}", who is not on the roster'
        id_ = id_ if id_ in names.directory.students else ""
    if not id_:
        is_preview = sent.vouched and sent.sender and sent.sender.name == _CANVAS_TEST_STUDENT
        return MatchedFile(sent, doubt=doubt, fault=fault, ruling=ruling or (Ruling("ignore") if is_preview else None))
    has_code = sent.sheet is not None and names.proven(sent.sheet) == id_
    mismatch = _mismatch(sent.source, sent.sheet, id_, names) if sent.sheet and not ruling else None
    mismatch = mismatch or _group_flag(sent, id_, senders)
    return MatchedFile(sent, id_, "", fault, has_code, has_sender, ruling, mismatch)


def has_answers(sheet: Sheet | None) -> bool:
    return any(label != NO_LABEL for label, _ in answers_of(sheet))


def _as_meant(sent: Submission, directory: Directory, names: NamedStudent) -> Submission:
    """Make a loose file of one like "hw_3_100234_a.txt". Canvas's own numbers are never the id on the sheet."""
    if sent.system == "canvas" and sent.sender and sent.sheet and not directory.named(sent.sender.name):
        named = names.by_line(sent.sheet) or {names.by_code(sent.sheet)}
        numbers = sent.entry[len(sent.sender.name) :].split("_")[1:3]
        is_linked = directory.linked("canvas", sent.sender.user)
        if not is_linked and any(number.isdecimal() and directory.called(number) & named for number in numbers):
            return replace(sent, system="", entry="", sender=None, vouched=False, path=sent.source)
    return sent


def fault_of(sent: Submission, set_name: str) -> str:
    if sent.sheet is None:
        return sent.cause or "is not an answer sheet"
    if _is_for_another(sent.sheet, set_name):
        return f'is a sheet for "{sent.sheet.set_name}", not {set_name}; ask for the right one'
    return sent.cause or ("" if has_answers(sent.sheet) else BLANK)


def _is_for_another(sheet: Sheet, set_name: str) -> bool:
    return bool(sheet.set_name) and heading_key(sheet.set_name) != heading_key(set_name)


def _owner(sent: Submission, senders: Senders, names: NamedStudent) -> tuple[str, str]:
    """Give the student's id, or else the reason why it is nobody's."""
    if sent.group:
        return _owner_in_group(sent, senders, names)
    if not sent.vouched:
        return _named_owner(sent, senders.candidates(sent), names)
    if id_ := senders.students.get(account(sent)):
        return id_, ""
    sender = sent.sender or Sender()
    who = f'the sender, "{sender.login or sender.name or sender.user}",'
    if candidates := senders.candidates(sent):
        return "", f"{who} can't be told from a namesake (on the roster: {_listed(candidates)})"
    says = f' (the sheet says "{sent.sheet.student}")' if sent.sheet and sent.sheet.student else ""
    return "", f"{who} is not on the roster{says}"


def _members(sent: Submission, senders: Senders) -> set[str]:
    """Find the students who sent a group's upload."""
    return {id_ for member in sent.group for id_ in senders.candidates(replace(sent, sender=member))}


def _owner_in_group(sent: Submission, senders: Senders, names: NamedStudent) -> tuple[str, str]:
    """Find the owner of a group's upload by its sheet, which must name one of those who sent it."""
    id_, doubt = _named_owner(sent, set(), names)
    if id_ and id_ in _members(sent, senders):
        return id_, ""
    doubt = f"the sheet is {id_}'s, who is not one of them" if id_ else doubt
    return "", f"a group sent it ({', '.join(member.login for member in sent.group)}), and {doubt}"


def _group_flag(sent: Submission, id_: str, senders: Senders) -> tuple[str, str] | None:
    if not sent.group:
        return None
    who = ", ".join(member.login for member in sent.group)
    other = min(_members(sent, senders) - {id_}, default="")
    return other, f"{sent.source} was sent by a group ({who}); it counts only for {id_}, whose sheet it is"


def _named_owner(sent: Submission, by_name: set[str], names: NamedStudent) -> tuple[str, str]:
    """Find the owner of a file with no sender. Everything that names a student must name the same one."""
    sheet = sent.sheet or Sheet()
    said = {}
    if sheet.student:
        if not (named := names.by_line(sheet)):
            return "", f'names the student "{sheet.student}", who is not on the roster'
        said["the sheet names"] = named
    if sheet.variant:
        if not (id_ := names.by_code(sheet)):
            return "", f'has the variant code "{sheet.variant}", which was not issued for this set'
        said["the variant code belongs to"] = {id_}
    if not sent.system and len(by_name := names.by_path(sent.path)) > 1:
        return "", f"its path names several students ({_listed(by_name)})"
    if by_name:
        said["its source names"] = by_name
    if not said:
        return "", "nothing says whose it is"
    doubt = ", but ".join(f"{what} {_listed(ids)}" for what, ids in said.items())
    return only(set.intersection(*said.values())), doubt


def _mismatch(source: str, sheet: Sheet, id_: str, names: NamedStudent) -> tuple[str, str] | None:
    others, wrong = [], []
    if sheet.variant and (owner := names.by_code(sheet)) != id_:
        others.append(owner)
        wrong.append(f"the variant code of {owner}" if owner else f'the unknown variant code "{sheet.variant}"')
    if sheet.student and id_ not in (named := names.by_line(sheet)):
        others.append(only(named))
        wrong.append(f'the student id "{sheet.student}"')
    if not wrong:
        return None
    return next(filter(None, others), ""), f"{source} has {' and '.join(wrong)}; it is taken as its sender's"


def _listed(ids: set[str]) -> str:
    return " or ".join(sorted(ids)[:5])
