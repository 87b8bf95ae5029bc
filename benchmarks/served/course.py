"""A made-up class with `whw10` open for three tries, and the checks that it will send."""

import math
import random
from dataclasses import dataclass, replace
from pathlib import Path

from hwgen.course.catalog import open_set
from hwgen.course.folder import Course
from hwgen.files.output import write_csv
from hwgen.intake.roster.reader import read_roster
from hwgen.resources import BANK
from hwgen.runs.building.papers import BuildRequest, record_papers
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.workers import Workers
from hwgen.variants.key import Key
from hwgen.variants.paper import Item

SET, TRIES, WRONG = "whw10", 3, 1 / 3


@dataclass(frozen=True)
class Check:
    student_id: str
    problem: int
    answers: dict[str, str]


def build_class(root: Path, students: int, jobs: int) -> BuiltSet:
    settings = f"seed: s{random.getrandbits(64)}\nsets:\n  {SET}: {{tries: {TRIES}, due: 2999-01-01}}\n"
    (root / "course.yaml").write_text(settings, encoding="utf-8")
    write_csv(root / "roster.csv", ("id", "name"), [(100001 + i, f"Student {i}") for i in range(students)])
    path = BANK / "sets" / f"{SET}.yaml"
    request = BuildRequest(open_set(path, root), path, read_roster(root / "roster.csv"))
    return record_papers(Course.at(root), request, Workers(jobs))[0]


def planned_checks(built: BuiltSet, count: int, gap: int) -> list[Check]:
    """Plan first, second and third checks of a problem in equal numbers, each `gap` checks after the last."""
    papers = zip(built.students, built.record.all_keys(built.students), strict=True)
    problems = [(each.student.id, *numbered) for each, paper in papers for numbered in enumerate(paper.sections, 1)]
    if count > TRIES * len(problems):
        raise SystemExit(f"This class has only {TRIES * len(problems):,} checks to make; give it more students.")
    chosen = random.sample(problems, math.ceil(count / TRIES))
    waves = (chosen[start : start + gap] for start in range(0, len(chosen), gap))
    return [Check(id_, number, _answers(items)) for wave in waves for id_, number, items in wave * TRIES][:count]


def _answers(items: tuple[Item, ...]) -> dict[str, str]:
    """Answer a problem with a third of it wrong. At least one number is, so that every check has something new."""
    wrong = {item for item in items if random.random() < WRONG}
    if not any(item.key.ranges for item in wrong):
        wrong.add(random.choice([item for item in items if item.key.ranges]))
    return {item.label: _wrong(item) if item in wrong else item.typed_key() for item in items}


def _wrong(item: Item) -> str:
    """Give an answer that no known mistake explains, which is the costliest kind to mark."""
    if item.part.options:
        return chr(ord("A") + random.randrange(len(item.part.options)))
    key = Key(tuple(sorted(end * random.uniform(0.4, 0.95) for end in item.key.exact)))
    return replace(item, variant=replace(item.variant, keys={item.part.name: key})).typed_key()
