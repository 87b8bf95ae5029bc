"""What waits for a person."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from string import ascii_uppercase

from hwgen.intake.matching.counting import Fate
from hwgen.intake.roster.student import Student
from hwgen.marking.mark import points_text
from hwgen.records.decisions import EVERYONE, MadeDecision, fingerprint
from hwgen.runs.built_set import moment_text
from hwgen.runs.grading.assessment import WHOLE_SET
from hwgen.runs.grading.result import PartResult, Result
from hwgen.runs.grading.standing import Conflict, Standing
from hwgen.runs.grading.work import ClassWork

_MOST_TOGETHER = 200
"""Students in one row. The ids of many more would pass a spreadsheet's limit for a cell."""


@dataclass(frozen=True)
class Waiting:
    """One thing for a person to decide."""

    students: tuple[Student, ...]
    """Several, where they wrote the same; none for a file that is nobody's, or a matter for everyone."""
    reason: str
    what_to_do: str
    label: str = ""
    """Empty for a file."""
    typed: str = ""
    seen: str = ""
    """The fingerprint of what is to be judged; for a file, its key."""
    out_of: Decimal | None = None
    ask: str = ""
    key: str = ""
    comment: str = ""

    @property
    def ids(self) -> str:
        return "; ".join(student.id for student in self.students) or (EVERYONE if self.label else "")


def queue(results: Sequence[Result], work: ClassWork, *, by_section: bool = False) -> list[Waiting]:
    """List what waits: files and conflicts first, and then part by part, so that one rubric is in mind at a time."""
    results = [result for result in results if result.status != "excused"]
    standing, by_id = Standing(work.decisions), {result.student.id: result for result in results}
    files = [(fate, None) for fate in work.unowned if fate.outcome == "to review"]
    waiting = [_file(fate, owner, standing) for fate, owner in (*files, *((f, r) for r in results for f in r.files))]
    waiting += (_conflict(conflict, by_id.get(conflict.waits.decision.student_id)) for conflict in standing.conflicts())
    parts = [*(item for result in results for item in _strays(result)), *_parts(results, by_section)]
    return waiting + sorted(parts, key=lambda item: (len(item.label), item.label))


def _file(fate: Fate, owner: Result | None, standing: Standing) -> Waiting:
    sent = fate.file.sent
    if owner is None:
        what_to_do = "Write the student's id under student_id, or ignore under points."
    elif sent.sheet is None or (fate.file.is_outdated and fate.file.has_code):
        what_to_do = "Under points, write the score for the whole set, or ignore to leave this file out."
    else:
        what_to_do = "Under points, write count to mark this file, or ignore to leave it out."
    return Waiting(
        (owner.student,) if owner else (),
        f"{sent.source}: {fate.reason}",
        what_to_do,
        seen=sent.key,
        out_of=owner.out_of if owner else None,
        comment=standing.file_comment(sent.key),
    )


def said_by(made: MadeDecision) -> str:
    """Say in a few words what was decided, and by whom."""
    decision = made.decision
    what = decision.action if decision.points is None else points_text(decision.points)
    if decision.until:
        what = f"until {moment_text(datetime.fromisoformat(decision.until))}"
    owner = f" {decision.student_id}" if decision.about == "file" and decision.student_id else ""
    who = ", ".join(filter(None, (made.run.author, decision.source, f"d{made.id}")))
    return f"{what}{owner}" + (f' with "{decision.comment}"' if decision.comment else "") + f" ({who})"


def _conflict(conflict: Conflict, result: Result | None) -> Waiting:
    decision, students = conflict.waits.decision, (result.student,) if result else ()
    reason = f"two decisions conflict: {said_by(conflict.holds)} counts for now, and {said_by(conflict.waits)} does not"
    what_to_do = "Write the decision that should stand."
    if decision.about == "file":
        return Waiting((), f"{decision.label}: {reason}", what_to_do, seen=decision.subject)
    label = decision.subject if decision.student_id == EVERYONE else decision.label
    if result and (line := result.lines.get(label)):
        about = (line.typed, fingerprint(line.typed), line.out_of, _ask(line), _key(line))
        return Waiting(students, reason, what_to_do, label, *about)
    return Waiting(students, reason, what_to_do, label, seen=decision.seen)


def _strays(result: Result) -> Iterator[Waiting]:
    for label, (typed, reason) in result.strays.items():
        if label == WHOLE_SET:
            what_to_do = "Under points, write the score for the whole set, or auto to mark it part by part."
            yield Waiting((result.student,), reason, what_to_do, label, seen=result.sent, out_of=result.out_of)
        else:
            what_to_do = "Write ignore under points, and add a row for the part that was meant, if any."
            yield Waiting((result.student,), reason, what_to_do, label, typed, fingerprint(typed))


def _key(line: PartResult) -> str:
    if line.earlier_key:
        return f"For the earlier numbers: {line.earlier_key}"
    return f"{line.key}, or {line.followed} from their earlier answers" if line.followed else line.key


def _ask(line: PartResult) -> str:
    if line.earlier_key:  # The options may have had other letters then.
        return f"As it is now: {line.ask}"
    return " ".join(
        [line.ask, *(f"{letter}) {text}" for letter, text in zip(ascii_uppercase, line.options, strict=False))]
    )


def _parts(results: Sequence[Result], by_section: bool) -> Iterator[Waiting]:
    """Give a row for each answer. Written answers share one where the words, the question and the rubric are equal."""
    groups: dict[object, list[tuple[Student, PartResult]]] = defaultdict(list)
    for result in results:
        for line in (line for line in result.lines.values() if line.waiting):
            is_shared = line.verdict == "manual" and not line.ranges
            apart = (result.student.section if by_section else "") if is_shared else result.student.id
            question = (line.label, line.problem, line.ask, _key(line))
            alike = (question, fingerprint(line.typed), line.waiting, line.comment)
            groups[apart, is_shared, alike].append((result.student, line))
    for group in groups.values():
        line = group[0][1]
        what_to_do = f"Write 0 to {points_text(line.out_of)} under points, and a comment if you like."
        for start in range(0, len(group), _MOST_TOGETHER):
            students = tuple(student for student, _ in group[start : start + _MOST_TOGETHER])
            about = (line.label, line.typed, fingerprint(line.typed), line.out_of, _ask(line), _key(line), line.comment)
            yield Waiting(students, line.waiting, what_to_do, *about)
