"""The experiments: who sits the homework, and what is counted."""

import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from .course import Course, Results
from .mistakes import MISTAKES, Mistake
from .scoring import Line, credits
from .students import HASTY, HONEST, IDLE, honest, mistaken, random_wrong
from .working import NUMERIC, PARTS, Habits, Sheet, later_parts, work


@dataclass(frozen=True)
class Answer:
    credit: dict[str, float]
    message: str
    case: str

    def full(self) -> dict[str, float]:
        return {marker: share == 1 for marker, share in self.credit.items()}


Marked = dict[str, dict[str, Answer]]


class Bench:
    def __init__(self, course: Course, pool: ThreadPoolExecutor) -> None:
        self.course = course
        self.handouts = course.handouts
        self.pool = pool
        self.keys = {one: work(handout, Habits(software=True)) for one, handout in self.handouts.items()}

    def mark(self, sheets: dict[str, Sheet]) -> Marked:
        rows = self.course.grade(sheets).parts
        marked: Marked = {one: {} for one in sheets}
        for (one, label), row in rows.items():
            typed, key = sheets[one][label], self.keys[one][label]
            case = f"{one} {label}: typed {typed}, key {key}: {row['verdict']}. {row['message']}"
            marked[one][label] = Answer(credits(row, typed, key), row["message"], case)
        return marked

    def honest_line(self, line: Line, habits: Habits) -> Line:
        for answers in self.mark({one: work(handout, habits) for one, handout in self.handouts.items()}).values():
            for label, answer in answers.items():
                line.add({marker: not full for marker, full in answer.full().items()}, label, answer.case)
        return line

    def honest_lines(self) -> Iterable[Line]:
        lines = [Line(f"Honest: {name}", "answers rejected", at_most=0) for name in HONEST]
        lines.append(Line("Four figures inside each formula", "answers rejected"))
        return self.pool.map(self.honest_line, lines, [*HONEST.values(), HASTY])

    def idle_line(self, name: str) -> Line:
        line = Line(f"No effort: {name}", "numeric points earned", at_most=0.02)
        sheets = {one: work(handout, Habits(reuses=True), IDLE[name]) for one, handout in self.handouts.items()}
        for answers in self.mark(sheets).values():
            for label in NUMERIC:
                line.add(answers[label].credit, label, answers[label].case, PARTS[label].points)
        return line

    def make(self, mistakes: list[Mistake]) -> Marked:
        """Every other student goes on from their answers as written, and the rest from the calculator's memory."""
        instead = {mistake.label: mistake.formula for mistake in mistakes}
        return self.mark(
            {one: work(handout, Habits(reuses=int(one) % 2 == 0), instead) for one, handout in self.handouts.items()}
        )

    def mistake_lines(self) -> list[Line]:
        accepted = Line(f"One of {sum(not one.hidden for one in MISTAKES)} mistakes", "given credit", at_most=0.001)
        named = Line("The same", "named rightly", at_least=0.95)
        carried = Line("Correct working after it", "answers credited", at_least=0.998)
        hidden = Line("t* on n − 1 or n − 2 degrees of freedom", "given credit")
        # The problems are marked apart, so a sheet can hold one mistake in each.
        by_problem = [[one for one in MISTAKES if one.label[0] == number] for number in "1234"]
        rounds = [[one for one in group if one] for group in zip_longest(*by_problem)]
        for mistakes, marked in zip(rounds, self.pool.map(self.make, rounds), strict=True):
            for mistake in mistakes:
                kind = f"{mistake.label} {mistake.name}"
                for one, answers in marked.items():
                    if not mistake.possible(SimpleNamespace(**self.handouts[one][mistake.label[0]])):
                        continue
                    answer = answers[mistake.label]
                    credited: dict[str, float] = {marker: share > 0 for marker, share in answer.credit.items()}
                    (hidden if mistake.hidden else accepted).add(credited, kind, answer.case)
                    if not mistake.hidden:
                        right = not credited["hwgen"] and re.search(mistake.words, answer.message, re.I)
                        named.add({"hwgen": bool(right)}, kind, answer.case)
                    for label in later_parts(mistake.label):
                        carried.add(answers[label].full(), f"{label} after {kind}", answers[label].case)
        return [accepted, named, carried, hidden]


def sit_class(seed: str, size: int) -> tuple[dict[str, str], Results]:
    """A tenth of a class copy a sheet each. Gives each copier's source, and the results."""
    random = Random(seed)
    with TemporaryDirectory() as folder:
        course = Course(Path(folder), size, seed)
        ids = random.sample(list(course.handouts), size)
        copiers, innocent = ids[: size // 10], ids[size // 10 :]
        right = [work(handout, Habits()) for handout in course.handouts.values()]
        sheets = {one: honest(course.handouts[one], random) for one in innocent[0::3]}
        sheets |= {one: mistaken(course.handouts[one], random) for one in innocent[1::3]}
        sources = {one: random.choice(list(sheets)) for one in copiers}
        sheets |= {one: random_wrong(right, random) for one in innocent[2::3]}
        sheets |= {one: sheets[source] for one, source in sources.items()}
        return sources, course.grade(sheets)


def copying_lines(classes: int, size: int, pool: ThreadPoolExecutor) -> list[Line]:
    caught = Line("A classmate's whole sheet", "flagged, with the source", at_least=0.99)
    wronged = Line(f"Innocent, in {classes} classes of {size}", "flagged", at_most=0)
    seeds = [f"class-{number}" for number in range(classes)]
    for seed, (sources, results) in zip(seeds, pool.map(sit_class, seeds, [size] * classes), strict=True):
        for one in sorted({one for one, _ in results.parts}):
            flags = [flag for flag in results.flags if flag["student_id"] == one]
            case = f"{seed} {one}: {flags}"
            if one in sources:
                found = any(flag["other_id"] == sources[one] for flag in flags)
                caught.add({"hwgen": found}, "copier", f"{case}, copied from {sources[one]}")
            else:
                wronged.add({"hwgen": bool(flags)}, "source" if one in sources.values() else "bystander", case)
    return [caught, wronged]


def run(variants: int, classes: int, class_size: int = 300, jobs: int = 2) -> list[Line]:
    with TemporaryDirectory() as folder, ThreadPoolExecutor(jobs) as pool:
        bench = Bench(Course(Path(folder), variants, "fairness"), pool)
        lines = [*bench.honest_lines(), *bench.mistake_lines(), *pool.map(bench.idle_line, IDLE)]
        return lines + (copying_lines(classes, class_size, pool) if classes else [])
