"""Moodle XML for the question bank: a category a problem, with a cloze question a variant."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice
from urllib.parse import quote

from markupsafe import Markup

from hwgen.exports.markup import xml
from hwgen.exports.quizzes.answers import choices
from hwgen.exports.quizzes.cloze import choice_box, number_boxes, outside_box, weights
from hwgen.exports.quizzes.pool import Drawn, Pool, Question, kinds_asked
from hwgen.exports.target import Exported, Request
from hwgen.files.output import replacing, safe_name
from hwgen.marking.mark import points_text
from hwgen.render.view import PartView
from hwgen.spec.homework import Group, Homework, SetProblem
from hwgen.spec.problem import Part
from hwgen.variants.paper import labels

_FILES = "@@PLUGINFILE@@/"
_BOX = "<hwgen-box>"
"""Holds a box's place until the text around it has been escaped. No author can write a tag."""
_LONGEST_NAME = 200
_LIMITS = {
    "select-all": "In a select-all part, a wrong tick earns nothing, but Moodle gives part marks for a missed one.",
    "text": "A cloze question can't hold an essay, so each text part is a question of its own, with other numbers.",
    "p-value": 'A box takes no "<0.001"; the question says to type 0 instead.',
}


@dataclass(frozen=True)
class _Category:
    """The quiz takes one random question from each."""

    title: str
    points: Decimal
    questions: tuple[Question, ...]

    @property
    def name(self) -> str:
        return f"{self.title[:_LONGEST_NAME]} ({points_text(self.points)} point{'s' * (self.points != 1)})"


def export(request: Request) -> Exported:
    pool = Pool.open(request, _FILES)
    homework, categories = pool.homework, list(_categories(pool.homework))
    questions = [question for category in categories for question in category.questions]
    path, top = pool.folder / f"{safe_name(homework.name)}.xml", homework.title[:_LONGEST_NAME]
    written = pool.written(questions, _question, request.workers)
    with replacing(path) as file:
        file.write(xml(pool.templates, "moodle-quiz.xml", opening=True))
        if instructions := pool.instructions:
            file.write(xml(pool.templates, "moodle-category.xml", path=_path(top), description=str(instructions)))
        for category in categories:
            file.write(xml(pool.templates, "moodle-category.xml", path=_path(top, category.name), description=""))
            file.writelines(islice(written, pool.size * len(category.questions)))
        file.write(xml(pool.templates, "moodle-quiz.xml", opening=False))
        next(written, None)  # Lets the workers go.
    steps = [
        f"In Moodle, open Question bank > Import, choose Moodle XML format, and upload {path.name}.",
        f'Make a quiz, and add one random question from each category under "{top}", with the points in its name.',
        "In the quiz's review options, hold back feedback and right answers until it has closed.",
    ]
    return Exported([path], steps, list(_notes(pool, questions)))


def _notes(pool: Pool, questions: Sequence[Question]) -> Iterator[str]:
    yield f"The pool has {pool.size:,} of each problem, none with the numbers of a student's handout."
    yield "Moodle marks each box alone: there is no credit for a carried error, or for an answer with too few digits."
    yield from (limit for kind, limit in _LIMITS.items() if kind in kinds_asked(pool, questions))
    for group in pool.homework.groups:
        titles = ", ".join(entry.problem.title for entry in group.entries)
        if len(group.entries) > group.pick and _has_essay(group):
            yield f"An essay can't follow a random pick, so everyone gets the first {group.pick} of {titles}."
        elif len(group.entries) > group.pick > 1:
            yield f"So that nobody gets a problem twice, {titles} are dealt into {group.pick} categories."


def _has_essay(group: Group) -> bool:
    return any(len(_boxed(entry)) < len(entry.parts) for entry in group.entries)


def _boxed(entry: SetProblem) -> list[Part]:
    return [part for name in entry.parts if (part := entry.problem.parts[name]).kind.shape != "prose"]


def _categories(homework: Homework) -> Iterator[_Category]:
    places = (
        group.entries[: group.pick if _has_essay(group) else None][start :: group.pick]
        for group in homework.groups
        for start in range(group.pick)
    )
    for number, entries in enumerate(places, 1):
        title, first = " or ".join(entry.problem.title for entry in entries), entries[0]
        if _boxed(first):
            points = max(sum((part.points for part in _boxed(entry)), Decimal(0)) for entry in entries)
            yield _Category(f"{number}. {title}", points, tuple(Question(number, entry.key) for entry in entries))
        for label, name in labels(number, first):
            if (part := first.problem.parts[name]).kind.shape == "prose":
                yield _Category(f"{label}. {title}", part.points, (Question(number, first.key, name),))


def _path(*names: str) -> str:
    """A slash nests categories, unless it is doubled."""
    return "/".join(["$course$/top", *(name.strip("/ ").replace("/", "//") or "Quiz" for name in names)])


def _question(drawn: Drawn) -> bytes:
    problem = drawn.problem
    if drawn.question.part:
        parts, label = [drawn.part], drawn.part.label
        text = drawn.html("quiz-part.html", links={name: _link(name) for name in problem.files}, power=0)
    else:
        parts, label = [view for view in problem.parts if view.item.part.kind.shape != "prose"], str(problem.number)
        text = _cloze(drawn, parts)
    solution = drawn.html("quiz-solution.html", parts=parts, power=0)
    rubric = str(parts[0].rubric)
    return xml(
        drawn.writer.templates,
        "moodle-question.xml",
        essay=drawn.part if drawn.question.part else None,
        name=f"{label}. {problem.title[:_LONGEST_NAME]}, variant {drawn.serial:04}",
        text=_field(drawn, text, problem.files),
        solution=_field(drawn, solution, {}),
        rubric=_field(drawn, rubric, {}),
    )


def _link(name: str) -> str:
    return f"{_FILES}{quote(name)}?forcedownload=1"


def _field(drawn: Drawn, html: str, data: Mapping[str, bytes]) -> dict[str, object]:
    """Moodle keeps files with the field that shows them."""
    files = {**data, **drawn.writer.plots_in(html)}
    return {"html": html, "files": {name: Markup(b64encode(content).decode()) for name, content in files.items()}}


def _cloze(drawn: Drawn, parts: Sequence[PartView]) -> str:
    weight, boxes, pictured = weights([view.item.part for view in parts]), [], {}
    for view in parts:
        part = view.item.part
        if part.kind.ends:
            boxes += number_boxes(weight[part.name], view)
            continue
        options = choices(view)
        if any(drawn.writer.plots_in(option.text) for option in options):
            # A box holds no files, so such options are listed above it, and it offers their letters.
            pictured[view.label] = options
            options = [replace(option, text=Markup(chr(ord("A") + i))) for i, option in enumerate(options)]
        boxes.append(choice_box(weight[part.name], options, single=part.kind.single))
    links = {name: _link(name) for name in drawn.problem.files}
    html = drawn.html("moodle-cloze.html", parts=parts, links=links, pictured=pictured, box=Markup(_BOX))
    return "".join(text + box for text, box in zip(outside_box(html).split(_BOX), [*boxes, ""], strict=True))
