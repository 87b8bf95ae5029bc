"""What each row counts on a marked sheet."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from ..fairness.course import Row
from .course import Marks
from .students import WRONG_MODELS, Sheet


@dataclass(frozen=True)
class Case:
    """One marked answer, and how much it adds to a row's count and total."""

    sheet: Sheet
    mark: Row
    count: float
    total: float = 1


Measure = Callable[[Sheet, Marks], list[Case]]


def points(mark: Row) -> float:
    """Read an answer's points. One that waits for a person has none."""
    return float(mark["points"] or 0)


def short(mark: Row) -> bool:
    """Say whether an answer got less than full points."""
    return points(mark) < float(mark["out_of"])


def naming(mark: Row) -> str:
    """Give the words in which a mistake was named, or "" if the student was told of none."""
    return f"{mark['message']} {mark['mistake']}" if mark["mistake"] and mark["message"] else ""


def describes(sheet: Sheet, words: str) -> bool:
    """Say whether the words match the pattern for the mistake that was really made."""
    return bool(re.search(sheet.paper.problem.descriptions[sheet.cause], words, re.I))


def marked_down(sheet: Sheet, marks: Marks) -> list[Case]:
    """Count answers with less than full points."""
    return [Case(sheet, mark, short(mark)) for mark in marks.values()]


def plain_wrong(sheet: Sheet, marks: Marks) -> list[Case]:
    """Count answers with the verdict `wrong`."""
    return [Case(sheet, mark, mark["verdict"] == "wrong") for mark in marks.values()]


def later_denied(sheet: Sheet, marks: Marks) -> list[Case]:
    """Count affected answers, after the first, with less than full points."""
    return [Case(sheet, marks[name], short(marks[name])) for name in sheet.affected[1:]]


def denied_after_mistake(sheet: Sheet, marks: Marks) -> list[Case]:
    """Count later answers denied, where a mistake reaches them only through the first affected answer."""
    return [] if sheet.recurs or sheet.cause in WRONG_MODELS else later_denied(sheet, marks)


def charged_again(sheet: Sheet, marks: Marks) -> list[Case]:
    """Count later answers denied, where a hidden step or a repeated misconception reaches them."""
    return later_denied(sheet, marks) if sheet.recurs and sheet.cause not in WRONG_MODELS else []


def credited(sheet: Sheet, marks: Marks) -> list[Case]:
    """Count first affected answers with any points."""
    mark = marks[sheet.affected[0]]
    return [Case(sheet, mark, points(mark) > 0)]


def named_rightly(sheet: Sheet, marks: Marks) -> list[Case]:
    """Count first affected answers whose mistake is named in words that fit it."""
    mark = marks[sheet.affected[0]]
    return [Case(sheet, mark, describes(sheet, naming(mark)))]


def named_misleadingly(sheet: Sheet, marks: Marks) -> list[Case]:
    """Count first affected answers whose mistake is named in words that don't fit it."""
    mark = marks[sheet.affected[0]]
    return [Case(sheet, mark, bool(naming(mark)) and not describes(sheet, naming(mark)))]


def points_earned(sheet: Sheet, marks: Marks) -> list[Case]:
    """Count points, out of those on offer."""
    return [Case(sheet, mark, points(mark), float(mark["out_of"])) for mark in marks.values()]
