"""What a TA should be told after a run, beyond the counts."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime

from hwgen.records.last_results import LastResults
from hwgen.runs.built_set import BuiltSet, moment_text
from hwgen.runs.edits import unbuilt_edit
from hwgen.runs.grading.result import Result
from hwgen.runs.grading.work import ClassWork, open_until

_MOST_NAMED = 20
"""A longer list would push the rest of the summary off the screen; the tables have everyone."""


def run_notes(
    built: BuiltSet, work: ClassWork, results: Sequence[Result], last: LastResults, run: int | None
) -> Iterator[str]:
    yield from work.files.notes.get(run or 0, ())
    if edited := unbuilt_edit(built):
        yield f"{edited} has changed since it was handed out; run hwgen build to take in a correction."
    yield from _listed("Replaced by a later attempt" if run else "Replaced", _replaced(results, last), "; ")
    dropped = (
        f"{fate.file.sent.source} ({fate.file.student_id})"
        for fate in work.fates
        if run and fate.file.replaced_by and fate.file.student_id in work.students
        if not work.students[fate.file.student_id].hand_in
    )
    yield from _listed("No longer counted, as a later copy of the table leaves them out", dropped)
    sheets = (r for r in results if r.sources and r.lines)
    blank = (r.student.id for r in sheets if all(line.verdict == "blank" for line in r.lines.values()))
    yield from _listed("Wholly blank, so perhaps the wrong file", blank)
    drafts = (
        id_ for id_, each in work.students.items() if each.hand_in and any(s.is_draft for s in each.hand_in.submissions)
    )
    yield from _listed("Graded, though Moodle has their work as a draft that was never submitted", drafts)
    rule = built.policy.late
    if rule.penalty or rule.per_day:
        unknown = (r.student.id for r in results if r.late.is_unknown and r.status != "excused")
        yield from _listed(
            "No late penalty, as nothing shows the time of their work (for Moodle, give its worksheet too)", unknown
        )
        if built.class_due is None:
            yield "A late penalty is set but no due time, so only Canvas's own late mark counts."


def solutions_note(built: BuiltSet, work: ClassWork, *, solutions: bool, was_asked: bool) -> str:
    if solutions:
        return "The feedback includes the keys and solutions."
    until = open_until(built, work)
    if was_asked or built.policy.solutions is not None:
        return "The feedback has no keys or solutions, as you asked."
    if until is None or until < datetime.now(UTC):
        return "The feedback has no keys or solutions, as students can still answer on the site."
    return f"The feedback has no keys or solutions, as work is still on time until {moment_text(built.in_zone(until))}."


def _replaced(results: Sequence[Result], last: LastResults) -> Iterator[str]:
    for result in results:
        past = last.grades.get(result.student.id)
        if past and past.sources and past.parts and result.sources and past.seen != result.sent:
            old, new = past.sources[0], result.sources[0]
            yield f"{result.student.id}: {new} replaces {'its earlier copy' if old == new else old}"


def _listed(what: str, items: Iterable[str], joint: str = ", ") -> Iterator[str]:
    if names := list(items):
        more = f"{joint}and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
        yield f"{what}: {joint.join(names[:_MOST_NAMED])}{more}."
