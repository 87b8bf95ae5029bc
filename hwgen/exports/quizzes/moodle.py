"""Moodle XML for the question bank: a category a problem, with a cloze question a variant."""

from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice
from typing import assert_never
from urllib.parse import quote

from markupsafe import Markup

from hwgen.exports.markup import xml
from hwgen.exports.quizzes.asked import AskedPart
from hwgen.exports.quizzes.cloze import choice_box, number_box, outside_box, weights, word_box
from hwgen.exports.quizzes.pool import Drawn, Pool, Question, limits
from hwgen.exports.target import Exported, Request
from hwgen.files.output import replacing, safe_name
from hwgen.kinds.interface.quiz import EssayBox, NumberBox, OptionsBox, WordBox
from hwgen.marking.mark import points_text
from hwgen.spec.homework import Group, Homework, SetProblem
from hwgen.spec.problem import Part, total_points
from hwgen.variants.paper import labels

_FILES = "@@PLUGINFILE@@/"
_BOX = "<hwgen-box>"
"""Holds a box's place until the text around it has been escaped. No author can write a tag."""
_LONGEST_NAME = 200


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
    yield from limits(pool, questions, "moodle")
    for group in pool.homework.groups:
        titles = ", ".join(entry.problem.title for entry in group.entries)
        if len(group.entries) > group.pick and _has_essay(group):
            yield f"An essay can't follow a random pick, so everyone gets the first {group.pick} of {titles}."
        elif len(group.entries) > group.pick > 1:
            yield f"So that nobody gets a problem twice, {titles} are dealt into {group.pick} categories."


def _has_essay(group: Group) -> bool:
    return any(len(_boxed(entry)) < len(entry.parts) for entry in group.entries)


def _boxed(entry: SetProblem) -> list[Part]:
    return [part for part in entry.asked if part.kind.is_computed]


def _categories(homework: Homework) -> Iterator[_Category]:
    places = (
        group.entries[: group.pick if _has_essay(group) else None][start :: group.pick]
        for group in homework.groups
        for start in range(group.pick)
    )
    for number, entries in enumerate(places, 1):
        title, first = " or ".join(entry.problem.title for entry in entries), entries[0]
        if _boxed(first):
            points = max(total_points(_boxed(entry)) for entry in entries)
            yield _Category(f"{number}. {title}", points, tuple(Question(number, entry.key) for entry in entries))
        for label, name in labels(number, first):
            if not (part := first.problem.parts[name]).kind.is_computed:
                yield _Category(f"{label}. {title}", part.points, (Question(number, first.key, name),))


def _path(*names: str) -> str:
    """A slash nests categories, unless it is doubled."""
    return "/".join(["$course$/top", *(name.strip("/ ").replace("/", "//") or "Quiz" for name in names)])


def _question(drawn: Drawn) -> bytes:
    problem = drawn.problem
    if drawn.question.part:
        parts, label = [drawn.part], drawn.part.view.label
        text = drawn.html("quiz-part.html", links={name: _link(name) for name in problem.files}, power=0)
    else:
        parts, label = (
            [AskedPart(view) for view in problem.parts if view.item.part.kind.is_computed],
            str(problem.number),
        )
        text = _cloze(drawn, parts)
    solution = drawn.html("quiz-solution.html", parts=parts, power=0)
    rubric = str(parts[0].view.rubric)
    return xml(
        problem.writer.templates,
        "moodle-question.xml",
        essay=drawn.part.view if drawn.question.part else None,
        name=f"{label}. {problem.title[:_LONGEST_NAME]}, variant {drawn.serial:04}",
        text=_field(drawn, text, problem.files),
        solution=_field(drawn, solution, {}),
        rubric=_field(drawn, rubric, {}),
    )


def _link(name: str) -> str:
    return f"{_FILES}{quote(name)}?forcedownload=1"


def _field(drawn: Drawn, html: str, data: Mapping[str, bytes]) -> dict[str, object]:
    """Moodle keeps files with the field that shows them."""
    files = {**data, **drawn.medium.plots_in(html)}
    return {"html": html, "files": {name: Markup(b64encode(content).decode()) for name, content in files.items()}}


def _cloze(drawn: Drawn, parts: Sequence[AskedPart]) -> str:
    weights_by_name, boxes, pictured = weights(tuple(asked.view.item.part for asked in parts)), [], {}
    for asked in parts:
        weight = weights_by_name[asked.view.item.part.name]
        for box in asked.boxes:
            if isinstance(box, NumberBox):
                boxes.append(number_box(weight, box, asked.view.writer))
            elif isinstance(box, OptionsBox):
                options = asked.choices(box)
                if any(drawn.medium.plots_in(option.text) for option in options):
                    # A box holds no files, so such options are listed above it, and it offers their letters.
                    pictured[asked.view.label] = options
                    options = [replace(option, text=Markup(chr(ord("A") + i))) for i, option in enumerate(options)]
                boxes.append(choice_box(weight, options, single=box.pick_one))
            elif isinstance(box, WordBox):
                boxes.append(word_box(weight, box))
            elif isinstance(box, EssayBox):
                raise AssertionError("an essay is a question of its own")
            else:
                assert_never(box)
    links = {name: _link(name) for name in drawn.problem.files}
    html = drawn.html("moodle-cloze.html", parts=parts, links=links, pictured=pictured, box=Markup(_BOX))
    return "".join(text + box for text, box in zip(outside_box(html).split(_BOX), [*boxes, ""], strict=True))
