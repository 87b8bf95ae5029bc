"""A made-up course, with made-up students who make the usual mistakes."""

import random
import shutil
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from hwgen.course.catalog import open_set
from hwgen.course.folder import Course
from hwgen.course.starter import make_course
from hwgen.errors import HwgenError, Where
from hwgen.files.locking import locked
from hwgen.files.output import write_csv, write_file
from hwgen.intake.roster.reader import read_roster
from hwgen.reading.blank_sheet import answer_line
from hwgen.render.templates import render
from hwgen.render.view import PaperView
from hwgen.resources import BANK
from hwgen.runs.building.handouts import write_handouts
from hwgen.runs.building.papers import BuildRequest, record_papers
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.run import GradeRequest, Summary, grade
from hwgen.runs.workers import Workers
from hwgen.variants.fair_values import FairValues
from hwgen.variants.key import Key
from hwgen.variants.mistakes import known_mistakes
from hwgen.variants.paper import Item

_SEED = "hwgen-demo"
_GIVEN = ("Amara", "Bao", "Céline", "Dmitri", "Esther", "Farid", "Gwen", "Hiro")
_FAMILY = ("Ashgrove", "Montaño", "Okonkwe")


def run_demo(root: Path, formats: frozenset[str], workers: Workers) -> tuple[BuiltSet, Summary]:
    if root.exists():
        settings = root / "course.yaml"
        if any(root.iterdir()) and not (settings.is_file() and _SEED.encode() in settings.read_bytes()):
            raise HwgenError("this folder holds something other than the demo", "move it away", Where(str(root)))
        shutil.rmtree(root)
    course = make_course(root, _SEED, "Statistics 101, a made-up course")
    names = [f"{given} {family}" for family in _FAMILY for given in _GIVEN]
    rows = [[100201 + i, name, f"s{100201 + i}@example.edu", f"Lab {'AB'[i % 2]}"] for i, name in enumerate(names)]
    write_csv(root / "roster.csv", ("id", "name", "email", "section"), rows)
    path = BANK / "sets" / "whw10.yaml"
    with locked(course.records("whw10")):
        built, _ = record_papers(
            course, BuildRequest(open_set(path, root), path, read_roster(root / "roster.csv")), workers
        )
        write_handouts(built, formats, workers)
        _hand_in([built.view(enrolled) for enrolled in built.students], root / "submissions")
        return built, grade(built, GradeRequest([root / "submissions"]), workers)


def open_for_visitors(root: Path, workers: Workers) -> None:
    """Make the graded set last week's, and add a TA and a set that is open now, with three tries."""
    today = date.today()
    dates = {"last_due": today - timedelta(days=2), "next_due": today + timedelta(days=7)}
    settings, path = root / "course.yaml", root / "sets" / "this-week.yaml"
    write_file(settings, settings.read_text(encoding="utf-8") + render(None, "server/demo-course.yaml", **dates))
    write_file(path, render(None, "server/demo-set.yaml", **dates))
    course = Course.at(root)
    with locked(course.records(path.stem)):
        record_papers(course, BuildRequest(open_set(path, root), path, read_roster(root / "roster.csv")), workers)


def _hand_in(views: list[PaperView], folder: Path) -> None:
    """The last student hands in nothing, the one before copies, and another hedges."""
    chance = random.Random(_SEED)
    sheets = [_answers(view, chance, carelessness=chance.uniform(0.02, 0.45)) for view in views[:-1]]
    sheets[-1] = sheets[0] = _answers(views[0], chance, carelessness=0)
    sheets[2] = sheets[2] | {"1a": "0.8 or 0.9"}
    for view, answers in zip(views, sheets, strict=False):
        text = view.blank_sheet
        for label, typed in answers.items():
            text = text.replace(f"\n{label}:\n", f"\n{answer_line(label, typed)}\n")
        write_file(folder / f"{view.reader.id}.txt", text)


def _answers(view: PaperView, chance: random.Random, carelessness: float) -> dict[str, str]:
    answers = {}
    for section in view.paper.sections:
        own: dict[str, list[object]] = {}
        for item in section:
            slips = chance.random() < carelessness
            answers[item.label] = _work(item, item.variant.fair.changed(own=dict(own)), own, chance if slips else None)
    return answers


def _work(item: Item, fair: FairValues, own: dict[str, list[object]], slipping: random.Random | None) -> str:
    """One answer, going on from the student's earlier ones, to which it is added."""
    part = item.part
    try:
        key = part.kind.key(part, fair)
    except HwgenError:
        return ""
    if part.options:
        chosen = (slipping.choice(list(part.options)),) if slipping else key.selections[0]
        return ", ".join(item.variant.letters(part, chosen)) or "none"
    slips = [slip for slip in known_mistakes(fair.problem, part) if not slip.loose]
    ends = (slipping and slips and slipping.choice(slips).ends(part, fair)) or key.exact
    if len(ends) == 1:
        own[part.name] = [part.precision.round(ends[0])]
    return replace(item, variant=replace(item.variant, keys={part.name: Key(ends)})).typed_key()
