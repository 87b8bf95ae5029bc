"""Which answers use a try, and which of a student's answers to a part counts."""

import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime

from hwgen.expressions.syntax import Node
from hwgen.intake.matching.counting import HandIn
from hwgen.marking.mark import Mark
from hwgen.marking.sheet import mark_problem
from hwgen.reading.answer import Answer, Blank, Box, Unreadable
from hwgen.reading.sheet import Sheet
from hwgen.reading.typed.reader import read_answer
from hwgen.render.view import PaperView, PartView, ProblemView
from hwgen.runs.served.steps import ServedWork
from hwgen.spec.policy import Credit, Policy
from hwgen.spec.problem import Spelling

ProblemMarker = Callable[[PaperView, ProblemView, Sheet, Credit], dict[str, Mark]]

_NEVER = Node("const", False)

_ONE_AT_A_TIME = threading.Lock()
"""Marking keeps what it learns of a problem for the next student, and a server's threads would share that."""


def tries_allowed(part: PartView, tries: int | None) -> int:
    """Count a part's tries. It has fewer than it has listed answers, so that the last can't be found by elimination."""
    spec = part.item.part
    if not tries or not spec.kind.is_computed:
        return 0
    if spec.options:
        answers = len(spec.options) if spec.pick_one else 2 ** len(spec.options)
        return min(tries, answers - 1)
    words = _different_words(spec.spellings)
    return min(tries, words - 1) if words > 1 else tries


def _different_words(spellings: Iterable[Spelling]) -> int:
    """Count the answers that a word part lists, such as "left" and "right".

    Entries with the same condition spell the same answer, but each entry that is never right is an answer of its own.
    """
    entries = {spelling.when for spelling in spellings}
    return len({when if when.node == _NEVER else when.node for when in entries})


def is_out_of_tries(part: PartView, tries: int | None, served: ServedWork) -> bool:
    return 0 < tries_allowed(part, tries) <= len(served.tries_of(part.label))


def _readable(text: str, box: Box) -> Answer | None:
    answer = read_answer(text, box)
    return None if isinstance(answer, Blank | Unreadable) else answer


def to_check(problem: ProblemView, tries: int | None, served: ServedWork) -> tuple[dict[str, str], tuple[str, ...]]:
    """Give the answers that a check would mark now, and the labels for which it would use a try."""
    typed, answers, tried = served.typed, {}, []
    for part in (part for part in problem.parts if tries_allowed(part, tries)):
        text, earlier = typed.get(part.label, ""), served.tries_of(part.label)
        answer = _readable(text, part.box)
        if answer and answer in (read_answer(each, part.box) for each in earlier):
            answers[part.label] = text
        elif is_out_of_tries(part, tries, served):
            answers[part.label] = earlier[-1]
        elif answer:
            answers[part.label] = text
            tried.append(part.label)
    return answers, tuple(tried)


def problem_marks(view: PaperView, problem: ProblemView, sheet: Sheet, credit: Credit) -> dict[str, Mark]:
    """Mark one problem of the paper."""
    boxes = {part.label: part.box for part in problem.parts}
    with _ONE_AT_A_TIME:
        return mark_problem(view.paper, [part.item for part in problem.parts], boxes, sheet, credit)


def checked_marks(
    view: PaperView, problem: ProblemView, served: ServedWork, credit: Credit, marker: ProblemMarker = problem_marks
) -> dict[str, list[Mark]]:
    """Mark each check of a problem, and give every part's marks in order.

    A number that was left as it was is marked again, since the answers beside it may show that it was carried. An
    option or a word is not: changing an earlier answer to suit it would be a free try.
    """
    marks: dict[str, list[Mark]] = {}
    for check in served.with_act("checked", problem.number):
        for label, mark in marker(view, problem, Sheet(answers=check.texts), credit).items():
            if label in check.tried or (label in check.texts and view.parts[label].item.part.number_count):
                marks.setdefault(label, []).append(mark)
    return marks


def best_of(marks: Iterable[Mark]) -> Mark:
    """Choose the mark with most points; among equals one that a person may raise, any answer, and then the last."""
    return max(
        reversed(list(marks)), key=lambda m: (m.points, m.finding.verdict == "manual", m.finding.verdict != "blank")
    )


def final_sheet(view: PaperView, filed: Sheet, hand_in: HandIn | None, served: ServedWork) -> Sheet:
    """Join a file's answers and those in the boxes. A box beats the file only if it is readable and later."""
    times = [datetime.fromisoformat(sent.time) for sent in (hand_in.submissions if hand_in else ()) if sent.time]
    typed = {}
    for label, step in served.saves.items():
        text, is_later = step.texts[label], bool(times) and step.time > max(times)
        if label not in view.parts or not text:
            continue
        if not filed.typed(label).strip() or (is_later and _readable(text, view.parts[label].box)):
            typed[label] = text
    conflicts = {label: texts for label, texts in filed.conflicts.items() if label not in typed}
    return replace(filed, answers=filed.answers | typed, conflicts=conflicts)


def counted_marks(view: PaperView, sheet: Sheet, served: ServedWork, policy: Policy) -> Iterator[Mark]:
    """Give each part's best try. Its final answer, checked or not, is one more try if the student has any left."""
    for problem in view.problems:
        checked = checked_marks(view, problem, served, policy.credit)
        final = problem_marks(view, problem, sheet, policy.credit)
        for part in problem.parts:
            marks = checked.get(part.label, [])
            if not (marks and is_out_of_tries(part, policy.tries, served)):
                marks.append(final[part.label])
            yield best_of(marks)
