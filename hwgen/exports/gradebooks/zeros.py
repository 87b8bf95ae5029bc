"""When a student who handed in nothing may be sent a 0."""

from datetime import datetime

from hwgen.errors import HwgenError
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.lateness import last_moment
from hwgen.runs.grading.work import ClassWork, StudentWork


def has_time_left(built: BuiltSet, work: StudentWork, now: datetime) -> bool:
    """Whether the student can still hand in on time. An extension counts even if the set has no due time."""
    dues = [due for due in (work.due, built.extensions.get(work.student.id)) if due]
    return any(now <= last_moment(built.in_zone(due), built.policy.late) for due in dues)


def refuse_while_files_are_unclaimed(built: BuiltSet, work: ClassWork) -> None:
    """Stop if a file's student is not known, as it may be the work of someone who seems to have handed in nothing."""
    if unclaimed := [fate.file.sent.source for fate in work.unowned if fate.outcome == "to review"]:
        others = f" (and {len(unclaimed) - 1:,} more)" if unclaimed[1:] else ""
        cause = f"{unclaimed[0]}{others} has no student yet, and may be the work of someone who would get a 0"
        mend = f"fill in review.csv and run hwgen grade {built.name}, or export without --missing-as-zero"
        raise HwgenError(cause, mend)
