"""Linking the senders that a download or a form names to the students on the roster."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from hwgen.files.tables import heading_key
from hwgen.intake.matching.named_student import NamedStudent
from hwgen.intake.roster.directory import Directory, name_words, only
from hwgen.intake.roster.student import Student
from hwgen.intake.sources.submission import Sender, Submission

Account = tuple[str, str]
"""A system, and its name for one person."""

_NAMELESS = ("", "participant", "participante", "teilnehmerin")  # Moodle's anonymous marking.


def account(submission: Submission) -> Account:
    sender = submission.sender or Sender()
    return submission.system, (sender.user or sender.login).casefold()


class Senders:
    """Decides once for each account, from all that it sent, and never gives one student to two accounts by a guess."""

    def __init__(self, submissions: Sequence[Submission], directory: Directory, named_student: NamedStudent) -> None:
        self._directory = directory
        self._named_student = named_student
        sent: dict[Account, list[Submission]] = defaultdict(list)
        for submission in submissions:
            if submission.vouched:
                sent[account(submission)].append(submission)
        domains = Counter(login.partition("@")[2] for _, login in sent if "@" in login)
        self._domain = max(domains, key=domains.__getitem__, default="")
        self.students = {key: id_ for key, files in sent.items() if (id_ := only(self._linked(files[-1])))}
        self.on_trust: set[Account] = set()
        """Accounts known only by an id that they typed."""
        self._guess({key: files for key, files in sent.items() if key not in self.students})

    def candidates(self, submission: Submission) -> set[str]:
        return self._linked(submission) or self._named(submission)

    def _linked(self, submission: Submission) -> set[str]:
        sender = submission.sender or Sender()
        if sender.login:
            return self._by_login(sender.login)
        if submission.system == "blackboard":
            # The title and the login may both hold "_"; the longest ending that is a login wins.
            endings = (sender.user[place + 1 :] for place, letter in enumerate(sender.user) if letter == "_")
            return next(filter(None, map(self._by_login, endings)), set())
        found = self._directory.linked(submission.system, sender.user)
        if submission.system == "moodle":  # The number may be left over from another assignment.
            named = self._directory.named(sender.name)
            return {id_ for id_ in found if id_ in named or (not named and _may_go_by(self._student(id_), sender.name))}
        return found

    def _by_login(self, login: str) -> set[str]:
        directory = self._directory
        mailbox, _, domain = login.casefold().partition("@")
        if found := directory.linked("login", login) or directory.linked("email", login):
            return found
        if not domain:
            return directory.called(login) or directory.linked("mailbox", login)
        # Anyone can open jdoe@ at some other provider.
        fits = directory.called(mailbox) if domain == self._domain else set()
        return directory.linked("id", login) or {id_ for id_ in fits if not self._student(id_).email}

    def _named(self, submission: Submission) -> set[str]:
        named = self._directory.named(submission.sender.name) if submission.sender else set()
        return {id_ for id_ in named if not _is_known_otherwise(self._student(id_), submission.system)}

    def _guess(self, unlinked: dict[Account, list[Submission]]) -> None:
        taken = {(system, id_) for (system, _), id_ in self.students.items()}
        bids: dict[tuple[str, str], list[tuple[tuple[bool, bool], Account]]] = defaultdict(list)
        for key, files in unlinked.items():
            latest = files[-1]
            proven = {id_ for file in files if file.sheet and (id_ := self._named_student.proven(file.sheet))}
            if named := self._named(latest):
                id_ = only(named) or only(named & proven)
            else:
                id_ = only(proven or self._typed(files))
                name = latest.sender.name if latest.sender else ""
                if id_ and (
                    _is_known_otherwise(self._student(id_), key[0]) or not _may_go_by(self._student(id_), name)
                ):
                    continue
            if id_ and (key[0], id_) not in taken:
                bids[key[0], id_].append(((bool(named), id_ in proven), key))
        for (_, id_), rivals in bids.items():
            best, key = max(rivals)
            if sum(strength == best for strength, _ in rivals) == 1:
                self.students[key] = id_
                if not any(best):
                    self.on_trust.add(key)

    def _typed(self, files: list[Submission]) -> set[str]:
        """Find whose ids were typed into a form. A form seldom asks for the variant code, so the id has to do."""
        sheets = [file.sheet for file in files if file.sheet and file.system in ("form", "table")]
        return {id_ for sheet in sheets for id_ in self._directory.called(sheet.student)}

    def _student(self, id_: str) -> Student:
        return self._directory.students[id_]


def _is_known_otherwise(student: Student, system: str) -> bool:
    """Whether the roster says who this student is in that system, so that an unknown sender can't be them."""
    if system in ("form", "table"):
        return bool(student.email)
    return {"canvas": "canvas", "blackboard": "login"}.get(system, "") in student.links


def _may_go_by(student: Student, name: str) -> bool:
    """Whether the name has the student's family name, or one side has no name to compare."""
    key = heading_key(name)
    if key in _NAMELESS or student.name == student.id:
        return True
    family = name_words(student.sort_name.partition(",")[0]) or name_words(student.name)[-1:]
    # Canvas runs the words together, family name first.
    return any(word in name_words(name) or (" " not in name and key.startswith(word)) for word in family)
