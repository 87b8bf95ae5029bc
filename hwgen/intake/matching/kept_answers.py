"""The answers of earlier attempts that a later one was not meant to replace."""

import re
from collections.abc import Iterator, Sequence

from hwgen.intake.matching.attempt import Attempt


def problem_of(label: str) -> int:
    return int(re.sub(r"\D", "", label) or 0)


def latest_first(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Order attempts as their sources show, and otherwise as they were given."""
    rest, ordered = sorted(attempts, key=lambda attempt: attempt.run)[::-1], []
    while rest:
        ordered.append(next((each for each in rest if not any(map(each.is_before, rest))), rest[0]))
        rest.remove(ordered[-1])
    return ordered


def kept_answers(latest: Attempt, earlier: Sequence[Attempt]) -> Iterator[tuple[Attempt, dict[str, str]]]:
    """Give each earlier attempt that has answers which all later ones left standing, with those answers.

    A student may email a few lines to correct a sheet, and after a reissue of one problem may answer just that one.
    `earlier` has the latest first.
    """
    labels = {label for attempt in earlier for label, _ in attempt.answers}
    later = [latest]
    for attempt in earlier:
        if any(_is_new_copy(each, attempt) for each in later):
            continue
        labels = _left_open(labels, later[-1], earlier)
        if not labels:
            return
        if kept := {label: attempt.sheet.typed(label) for label, _ in attempt.answers if label in labels}:
            yield attempt, kept
        later.append(attempt)


def _is_loose(attempt: Attempt) -> bool:
    return not attempt.files[0].sent.system


def _is_new_copy(later: Attempt, earlier: Attempt) -> bool:
    """Whether a loose file has been saved over, so that nothing of its earlier content stands."""
    return _is_loose(later) and (later.source, later.outdated) == (earlier.source, earlier.outdated)


def _left_open(labels: set[str], attempt: Attempt, others: Sequence[Attempt]) -> set[str]:
    """Find the labels that an attempt does not speak for. A line that it leaves blank withdraws the answer."""
    found = set[str]()
    if _is_loose(attempt):
        found |= labels - {*attempt.sheet.answers, *attempt.sheet.conflicts}
    if any(other.outdated > attempt.outdated for other in others):
        answered = {problem_of(label) for label, _ in attempt.answers}
        found |= {label for label in labels if problem_of(label) not in answered}
    return found
