"""A QTI 1.2 package for Canvas: a group for each part, from which a student gets one variant."""

import hashlib
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from itertools import filterfalse, islice
from tempfile import TemporaryFile
from typing import assert_never
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

from hwgen.exports.markup import xml
from hwgen.exports.quizzes.asked import number_text
from hwgen.exports.quizzes.pool import Drawn, Pool, Question, box_points, limits
from hwgen.exports.target import Exported, Request
from hwgen.files.output import replacing, safe_name
from hwgen.kinds.interface.quiz import EssayBox, NumberBox, OptionsBox, QuizBox, Span, WordBox
from hwgen.marking.mark import points_text
from hwgen.spec.homework import Homework
from hwgen.spec.problem import Part
from hwgen.variants.draw import digest
from hwgen.variants.paper import labels

_FILES = "%24IMS-CC-FILEBASE%24/"
_FOLDER = "hwgen/"
_PLACES = 4
"""Canvas's box rounds what is typed to this many decimals."""


@dataclass(frozen=True)
class _WrittenItem:
    xml: bytes
    files: dict[str, bytes]
    scaled: bool


@dataclass(frozen=True)
class _ItemWriter:
    quiz: str

    def __call__(self, drawn: Drawn) -> _WrittenItem:
        asked, question, problem = drawn.part, drawn.question, drawn.problem
        view, box = asked.view, asked.boxes[question.end]
        part, power = view.item.part, _power(box) if isinstance(box, NumberBox) else 0
        # A folder for each keeps the name that the problem calls the file by.
        paths = {name: f"{hashlib.sha256(data).hexdigest()[:16]}/{name}" for name, data in problem.files.items()}
        links = {name: _FILES + _FOLDER + quote(path) for name, path in paths.items()}
        item = xml(
            problem.writer.templates,
            "canvas-item.xml",
            ident=f"{self.quiz}_{view.label}{question.end}_{drawn.serial}",
            title=f"{_title(view.label, problem.title, part, question.end)}, variant {drawn.serial}",
            kind=_question_type(box),
            points=points_text(box_points(part)),
            text=drawn.html("quiz-part.html", links=links, power=power),
            solution=drawn.html("quiz-solution.html", parts=[asked], power=power),
            options=asked.choices(box) if isinstance(box, OptionsBox) else [],
            words=box.accepted if isinstance(box, WordBox) else (),
            spans=[map(number_text, span) for span in _spans(box, power)] if isinstance(box, NumberBox) else [],
        )
        files = {paths[name]: data for name, data in problem.files.items()} | drawn.medium.plots_in(item.decode())
        return _WrittenItem(item, {_FOLDER + path: content for path, content in files.items()}, bool(power))


def export(request: Request) -> Exported:
    pool = Pool.open(request, _FILES + _FOLDER)
    homework, templates, groups = pool.homework, pool.templates, list(_groups(pool.homework))
    # The same name each time, so that Canvas replaces an earlier import of this quiz and of no other.
    ident = "hwgen_" + digest(pool.settings.seed, pool.settings.term, homework.name, "quiz").hex()[:16]
    questions = [question for question, _, _ in groups]
    items, path = (
        pool.written(questions, _ItemWriter(ident), request.workers),
        pool.folder / f"{safe_name(homework.name)}.zip",
    )
    quiz, files, scaled = {"ident": ident, "title": homework.title}, dict[str, None](), 0
    # A zip takes one entry at a time, so the questions wait on disk while their files go in.
    with replacing(path) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive, TemporaryFile(dir=pool.folder) as body:
        body.write(xml(templates, "canvas-quiz.xml", opening=True, **quiz))
        for number, (_, title, points) in enumerate(groups, 1):
            group = {"ident": f"{ident}_group{number}", "title": title, "points": points_text(points)}
            body.write(xml(templates, "canvas-group.xml", opening=True, **group))
            for item in islice(items, pool.size):
                body.write(item.xml)
                scaled += item.scaled
                for name in filterfalse(files.__contains__, item.files):
                    archive.writestr(name, item.files[name])
                    files[name] = None
            body.write(xml(templates, "canvas-group.xml", opening=False))
        body.write(xml(templates, "canvas-quiz.xml", opening=False))
        next(items, None)  # Lets the workers go.
        is_huge = body.tell() > 2**31 - 2**24
        body.seek(0)
        with archive.open(f"{ident}/{ident}.xml", "w", force_zip64=is_huge) as entry:
            shutil.copyfileobj(body, entry)
        total = points_text(sum((points for _, _, points in groups), Decimal(0)))
        settings = xml(templates, "canvas-settings.xml", description=str(pool.instructions), points=total, **quiz)
        archive.writestr(f"{ident}/assessment_meta.xml", settings)
        archive.writestr("imsmanifest.xml", xml(templates, "canvas-manifest.xml", ident=ident, files=list(files)))
    steps = [
        f'In Canvas, open Settings > Import Course Content, choose "QTI .zip file", and upload {path.name}.',
        f'Preview "{homework.title}" under Quizzes, give it its dates, and publish it.',
        "Once it is due, let students see their responses: the worked solutions show with them.",
    ]
    return Exported([path], steps, list(_notes(pool, questions, scaled)))


def _notes(pool: Pool, questions: Sequence[Question], scaled: int) -> Iterator[str]:
    yield f"The pool has {pool.size:,} of each part, none with the numbers of a student's handout."
    yield "Canvas draws each part alone, with other numbers; the question gives the earlier answers that it needs."
    yield "There is no credit for a carried error, or for an answer with too few digits."
    yield "Mistakes in a number are not named, as Canvas gives full marks for any number that a question lists."
    if scaled:
        yield f"The box keeps four decimals, so {scaled:,} of the questions ask for the answer times 1,000 or more."
    yield from limits(pool, questions, "canvas")
    for group in pool.homework.groups:
        if len(group.entries) > group.pick:
            titles = ", ".join(entry.problem.title for entry in group.entries)
            yield f"Canvas can't pick a whole problem, so everyone gets the first {group.pick} of {titles}."


def _groups(homework: Homework) -> Iterator[tuple[Question, str, Decimal]]:
    """Each with its title and its points."""
    entries = (entry for group in homework.groups for entry in group.entries[: group.pick])
    for number, entry in enumerate(entries, 1):
        for label, name in labels(number, entry):
            part = entry.problem.parts[name]
            for end in range(len(part.kind.quiz_form(part).boxes)):
                yield (
                    Question(number, entry.key, name, end),
                    _title(label, entry.problem.title, part, end),
                    box_points(part),
                )


def _title(label: str, problem: str, part: Part, end: int) -> str:
    return ", ".join(filter(None, (f"{label}. {problem[:200]}", part.kind.quiz_form(part).boxes[end])))


def _question_type(box: QuizBox) -> str:
    if isinstance(box, OptionsBox):
        return "multiple_choice" if box.pick_one else "multiple_answers"
    if isinstance(box, NumberBox):
        return "numerical"
    if isinstance(box, WordBox):
        return "short_answer"
    if isinstance(box, EssayBox):
        return "essay"
    assert_never(box)


def _power(box: NumberBox) -> int:
    """Find the power of ten, in steps of a thousand, that brings every digit that counts into Canvas's box."""
    if box.zero_will_do:
        return 0
    (low, high), places = box.accepted[0], box.places
    if width := high - low:
        places = max(places, -width.adjusted())
    return max(0, -((_PLACES - places) // 3) * 3)


def _spans(box: NumberBox, power: int) -> list[Span]:
    spans = [(low.scaleb(power), high.scaleb(power)) for low, high in box.accepted]
    if not box.zero_will_do:
        return spans
    # A student may type so small a number in full, and it must still be right once the box has rounded it.
    return [(min(low, _boxed(low)), max(high, _boxed(high))) for low, high in spans]


def _boxed(number: Decimal) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-_PLACES), ROUND_HALF_UP)
