"""A quiz's pool: variants that belong to no student, drawn and written on every core."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from pathlib import Path

from markupsafe import Markup

from hwgen.course.catalog import locate, open_any
from hwgen.exports.quizzes.asked import AskedPart
from hwgen.exports.quizzes.prose import QuizMedium
from hwgen.exports.target import Request
from hwgen.files.output import safe_name
from hwgen.render.prose import Writer
from hwgen.render.templates import render
from hwgen.render.view import PartView, ProblemView
from hwgen.runs.built_set import heading_of
from hwgen.runs.workers import Workers
from hwgen.spec.course import Settings
from hwgen.spec.homework import Homework
from hwgen.spec.problem import Part
from hwgen.variants.draw import draw
from hwgen.variants.paper import Item, labels

DEFAULT_SIZE = 30
_BATCH = 10
"""Variants for a worker at a time: enough to outweigh the cost of passing them on."""


@dataclass(frozen=True)
class Question:
    """What is asked of each variant of one problem."""

    number: int
    """The problem's place in the quiz."""
    entry: str
    part: str = ""
    """Empty for all the parts together."""
    end: int = 0
    """Which box, of a part that is asked one box at a time."""


@dataclass(frozen=True)
class Drawn:
    question: Question
    serial: int
    problem: ProblemView
    medium: QuizMedium

    @cached_property
    def part(self) -> AskedPart:
        return AskedPart(next(view for view in self.problem.parts if view.item.part.name == self.question.part))

    @property
    def earlier(self) -> list[tuple[PartView, bool]]:
        """The parts before this one, which its wording may lean on; and whether each one's answer is given.

        An answer that is the same in every variant is not, since it would give away another question.
        """
        asked, problem = self.part.view.item.part, self.part.view.item.variant.problem
        needed = problem.ancestors.get(asked.name, problem.parts)
        found = []
        for view in self.problem.parts:
            part = view.item.part
            if part is asked:
                break
            varies = part.number_count and any(problem.steps[name].drawn for name in problem.ancestors[part.name])
            found.append((view, bool(varies) and part.name in needed))
        return found

    def html(self, template: str, **values: object) -> str:
        return render(self.problem.writer.templates, f"exports/{template}", drawn=self, **values)


@dataclass(frozen=True)
class Pool:
    homework: Homework
    settings: Settings
    templates: Path | None
    size: int
    folder: Path
    base: str
    """What the system puts before the name of a file."""

    @classmethod
    def open(cls, request: Request, base: str) -> Pool:
        course, root = request.workplace.course(), request.workplace.root
        homework, _ = open_any(locate(request.set_reference, request.workplace, "set"), root)
        for entry in homework.entries.values():
            for part in entry.asked:
                part.kind.quiz_form(part)  # A kind that no quiz can ask stops the export before anything is written.
        # With a fixed seed, any student could make the same pool, with its key.
        settings = course.settings if course else Settings(seed=secrets.token_hex(16))
        output = root / "build" / safe_name(homework.name)
        size, folder = request.variants or DEFAULT_SIZE, output / "exports" / request.folder_name
        return cls(homework, settings, course.templates if course else None, size, folder, base)

    @property
    def instructions(self) -> Markup:
        mark = self.settings.decimal_mark
        text = heading_of(self.homework, self.settings, self.templates, mark).instructions
        return Writer({}, mark, self.templates, QuizMedium()).html(text)

    def drawn(self, question: Question, serial: int) -> Drawn:
        """Each question has numbers of its own, so that what one gives away is of no use in another."""
        entry, settings = self.homework.entries[question.entry], self.settings
        # Longer than any student's stream, so never the same as one.
        stream = (settings.seed, settings.term, self.homework.name, "pool", str(serial), entry.key, question.part)
        variant, mark = draw(entry.problem, (*stream, str(question.end))), settings.decimal_mark
        medium = QuizMedium(self.base, checks_maths=serial == 1)
        writer = Writer(variant.values, mark, self.templates, medium, entry.problem)
        parts = tuple(
            PartView(Item(label, entry, variant, entry.problem.parts[name]), writer, mark)
            for label, name in labels(question.number, entry)
        )
        problem = ProblemView(question.number, parts, writer, {name: name for name in entry.problem.files})
        return Drawn(question, serial, problem, medium)

    def written[Written](
        self, questions: Sequence[Question], write: Callable[[Drawn], Written], workers: Workers
    ) -> Iterator[Written]:
        """Every variant of the first question, then of the second; only a few are held at a time."""
        serials = range(1, self.size + 1)
        batches = [(q, serials[start : start + _BATCH]) for q in questions for start in range(0, self.size, _BATCH)]
        for batch in workers.map(_BatchWriter(self, write), batches, "Drawing"):
            yield from batch


@dataclass(frozen=True)
class _BatchWriter[Written]:
    pool: Pool
    write: Callable[[Drawn], Written]

    def __call__(self, batch: tuple[Question, range]) -> list[Written]:
        question, serials = batch
        return [self.write(self.pool.drawn(question, serial)) for serial in serials]


def limits(pool: Pool, questions: Sequence[Question], system: str) -> list[str]:
    """Say what this LMS can't do for the kinds of part that are asked."""
    parts = (part for question in questions for part in pool.homework.entries[question.entry].asked)
    return list(dict.fromkeys(filter(None, (part.kind.quiz_form(part).limits.get(system) for part in parts))))


def box_points(part: Part) -> Decimal:
    return part.points / len(part.kind.quiz_form(part).boxes)
