"""The rows of the table, and running them."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from . import measures as m
from .course import Course, Marks
from .problems import Problem
from .students import STUDENTS, Sheet

# A problem has many mistakes, and a student makes one, so that class hands in several times.
ROUNDS = {"mistaken": 3}


@dataclass(frozen=True)
class Row:
    label: str
    students: str
    measure: m.Measure
    target: float  # percent
    at_least: bool = False


ROWS = {
    "exact": Row("Every digit kept: marked down", "exact", m.marked_down, 0),
    "reuse": Row("Own rounded answers reused: marked down", "reuse", m.marked_down, 0),
    "t-table-3": Row("A three-decimal t table: marked down", "t-table-3", m.marked_down, 0),
    "t-table-2": Row("A two-decimal t table: marked down", "t-table-2", m.marked_down, 0.2),
    "z-table": Row("A printed z table: marked down", "z-table", m.marked_down, 0.2),
    "quartiles": Row("Textbook quartiles: marked down", "quartiles", m.marked_down, 0.2),
    "four-figures": Row("Four figures at every step: marked down", "four-figures", m.marked_down, 0.5),
    "four-decimals": Row("Four decimals at every step: marked down", "four-decimals", m.marked_down, 0.5),
    "three-figures": Row("Three figures at every step: plain wrong", "three-figures", m.plain_wrong, 7),
    "two-decimals": Row("Two decimals at every step: plain wrong", "two-decimals", m.plain_wrong, 11),
    "wrong-answer": Row("Correct working from a miscalculated answer: denied", "wrong-answer", m.later_denied, 0.5),
    "after-mistake": Row("The same from a mistaken answer", "mistaken", m.denied_after_mistake, 0.5),
    "wrong-model": Row("The same from a wrong model", "wrong-model", m.later_denied, 10),
    "miscopied": Row("The same from a miscopied given number", "miscopied", m.later_denied, 8),
    "charged-again": Row("One mistake charged a second time", "mistaken", m.charged_again, 5),
    "credited": Row("A mistake given any credit", "mistaken", m.credited, 1.5),
    "named": Row("A mistake named rightly", "mistaken", m.named_rightly, 70, at_least=True),
    "misnamed": Row("A mistake named misleadingly", "mistaken", m.named_misleadingly, 3),
    "passed-round": Row("One sheet passed round: points", "passed-round", m.points_earned, 9),
    "extreme": Row("Extreme answers: points", "extreme", m.points_earned, 9),
}


def run(problems: list[Problem], names: list[str], size: int, seed: str, jobs: int = 1) -> dict[str, list[m.Case]]:
    """Issue the problems, grade each kind of student that the named rows need, and return each row's cases."""
    kinds = dict.fromkeys(ROWS[name].students for name in names)
    with TemporaryDirectory() as folder:
        course = Course(Path(folder), problems, size, seed)
        classes = [
            (kind, hand_in(course, kind, f"{seed} {turn}")) for kind in kinds for turn in range(ROUNDS.get(kind, 1))
        ]
        with ThreadPoolExecutor(jobs) as pool:
            results = list(pool.map(course.grade, [sheets for _, sheets in classes]))
    graded: dict[str, list[tuple[Sheet, Marks]]] = {kind: [] for kind in kinds}
    for (kind, _), result in zip(classes, results, strict=True):
        graded[kind] += result
    return {
        name: [case for sheet, marks in graded[ROWS[name].students] for case in ROWS[name].measure(sheet, marks)]
        for name in names
    }


def hand_in(course: Course, kind: str, seed: str) -> list[Sheet]:
    """Collect a class's sheets. Each problem has its own random stream, so running it alone gives the same sheets."""
    sheets = []
    for name in dict.fromkeys(paper.problem.name for paper in course.papers):
        papers = [paper for paper in course.papers if paper.problem.name == name]
        sheets += STUDENTS[kind](papers, Random(f"{seed} {kind} {name}"))
    return sheets
