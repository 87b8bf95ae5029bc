"""A student's work as it stood at the end, and at each earlier time when lateness cost less."""

from dataclasses import dataclass

from hwgen.intake.matching.counting import HandIn
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.lateness import Lateness, lateness_at
from hwgen.runs.grading.work import StudentWork, lateness_of
from hwgen.runs.served.steps import ServedWork


@dataclass(frozen=True)
class Effort:
    """A file, and the work on the site that is marked together with it."""

    hand_in: HandIn | None
    served: ServedWork
    late: Lateness


def efforts(built: BuiltSet, work: StudentWork) -> list[Effort]:
    """List all of the student's work, and then each earlier state of it that has a smaller penalty."""
    files = [(each, lateness_of(built, work, each)) for each in (work.hand_in, *work.counted.earlier)]
    if not work.served.answering:
        cheaper = [(each, late) for each, late in files if late.penalty < files[0][1].penalty]
        return [Effort(each, work.served, late) for each, late in (files[0], *cheaper)]
    steps = [(step.time, lateness_at(step.time, work.due, built.policy.late)) for step in work.served.answering]
    newest_first = [(each, late) for each, late in (files[0], *reversed(files[1:])) if each]
    found = []
    for penalty in sorted({late.penalty for _, late in (*newest_first, *steps)}, reverse=True):
        hand_in, file_late = next((pair for pair in newest_first if pair[1].penalty <= penalty), (None, Lateness()))
        within = (pair for pair in steps if pair[1].penalty <= penalty)
        time, step_late = max(within, key=lambda pair: pair[0], default=(None, Lateness()))
        found.append(Effort(hand_in, work.served.until(time), max(file_late, step_late, key=lambda late: late.days)))
    return found
