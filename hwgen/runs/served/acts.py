"""Storing what a student does. Each act is judged inside its own write, so racing requests can't pass a limit."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from hwgen.errors import HwgenError
from hwgen.records.database import Connection, keep_content
from hwgen.records.files import KeptUpload, add_files, stored_bytes
from hwgen.records.runs import STUDENT_COMMANDS, start_run
from hwgen.records.served import Act, ServedStep, add_step, served_steps
from hwgen.render.view import ProblemView
from hwgen.runs.served.stage import Stage
from hwgen.runs.served.steps import ServedWork
from hwgen.runs.served.tries import to_check

MOST_LETTERS = 10_000
"""In one box: the most that hwgen reads of a written answer."""
# What one student may store for one set. Each is many times what a week's honest work comes to, and together they keep
# one person from filling the disk.
_MOST_STEPS, _MOST_TYPED = 10_000, 5_000_000
_MOST_UPLOADS, _MOST_UPLOADED = 30, 100_000_000

_UPLOAD, _REQUEST = STUDENT_COMMANDS
_CLOSED = "This set takes no more answers, so that was not saved."


class NotTakenError(HwgenError):
    """The set's rules don't allow what a student asked for. The message is for the student."""


@dataclass
class _Turn:
    """A student's stage inside a write, kept up to date as steps are added."""

    db: Connection
    stage: Stage

    def add(self, act: Act, problem: int, texts: Mapping[str, str], tried: tuple[str, ...] = (), run: int = 0) -> None:
        work = self.stage.work
        issue = work.enrolled.paper.issues[problem - 1] if problem else 0
        step = ServedStep(work.student.id, act, self.stage.now, problem, issue, dict(texts), tried, run or None)
        steps = (*work.served.steps, replace(step, id=add_step(self.db, step)))
        self.stage = _with_served(self.stage, replace(work.served, steps=steps))


def _with_served(stage: Stage, served: ServedWork) -> Stage:
    return replace(stage, work=replace(stage.work, served=served))


@contextmanager
def _turn(stage: Stage) -> Iterator[_Turn]:
    with stage.built.record.database.writing() as db:
        served = ServedWork.of(served_steps(db, stage.work.student.id), stage.work.enrolled.paper)
        yield _Turn(db, _with_served(stage, served))


def answer(stage: Stage, problem: ProblemView, typed: Mapping[str, str], *, check: bool) -> tuple[Stage, bool]:
    """Save these boxes of a problem, and perhaps check it. Give the stage after that, and whether a try was used."""
    for label, text in typed.items():
        if len(text) > MOST_LETTERS:
            raise NotTakenError(f"Your answer to {label} is too long to save. Keep it to {MOST_LETTERS:,} characters.")
    with _turn(stage) as turn:
        served, tried = turn.stage.work.served, tuple[str, ...]()
        if not turn.stage.takes_answers_to(problem.number):
            raise NotTakenError(_CLOSED)
        saved = served.typed
        if changed := {label: text for label, text in typed.items() if text != saved.get(label, "")}:
            letters = sum(len(text) for step in served.steps for text in step.texts.values())
            if len(served.steps) >= _MOST_STEPS or letters >= _MOST_TYPED:
                raise NotTakenError("You have made more changes than can be stored. Upload an answer file instead.")
            turn.add("saved", problem.number, changed)
        if check:
            answers, tried = to_check(problem, stage.built.policy.tries, turn.stage.work.served)
            if tried:
                turn.add("checked", problem.number, answers, tried)
    return turn.stage, bool(tried)


def upload(stage: Stage, files: Sequence[tuple[str, bytes]]) -> int:
    """Keep these files, given by name and content, as the student's. Give the run that holds them."""
    id_ = stage.work.student.id
    with _turn(stage) as turn:
        if not turn.stage.takes_files:
            raise NotTakenError("This set takes no more files, so that was not handed in.")
        earlier = [step.run or 0 for step in turn.stage.work.served.with_act("uploaded")]
        size = sum(stored_bytes(turn.db, run) for run in earlier) + sum(len(content) for _, content in files)
        if len(earlier) >= _MOST_UPLOADS or size > _MOST_UPLOADED:
            raise NotTakenError("You have uploaded as much as can be stored for this set. Type in the boxes instead.")
        run = start_run(turn.db, _UPLOAD, id_)
        kept = [KeptUpload("uploaded", 0, (id_, name), keep_content(turn.db, content)) for name, content in files]
        add_files(turn.db, run, kept)
        turn.add("uploaded", 0, {}, run=run)
    return run


def finish(stage: Stage) -> None:
    """Record that the student is to see their marks and solutions, after which nothing more of theirs is taken."""
    if not (stage.may_finish or stage.has_finished):
        raise NotTakenError("The marks and solutions are not out yet.")
    with _turn(stage) as turn:
        for number in range(1, len(stage.work.enrolled.paper.issues) + 1):
            if number not in turn.stage.work.served.finished:
                turn.add("finished", number, {})


def ask_again(stage: Stage, problem: int, label: str, reason: str) -> None:
    """Put a part before a person. A student can ask once for each."""
    if not stage.shows_marks:
        raise NotTakenError("You can ask about a mark once the marks are out.")
    with _turn(stage) as turn:
        if not any(label in step.texts for step in turn.stage.work.served.with_act("asked")):
            turn.add("asked", problem, {label: reason}, run=start_run(turn.db, _REQUEST, stage.work.student.id))
