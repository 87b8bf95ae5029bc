"""Which of one student's files count, and the sheet that they make together."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from hwgen.intake.sources.submission import COUNTED, DUPLICATE, SCRATCH, SUPERSEDED, TO_REVIEW, HandIn, Submission
from hwgen.reading.lines import NO_LABEL
from hwgen.reading.sheet import Sheet

BLANK = "has no labelled answers; ask whether the student sent the wrong file"
_MAKE_IT_COUNT = "if this is the one to grade, assign it to the student"


@dataclass(frozen=True)
class File:
    submission: Submission
    fault: str
    """Why it can't be marked; empty for a sheet of this set with answers."""
    is_proven: bool
    """It has a download's word or the student's variant code, so a classmate can't have made it."""
    is_assigned: bool = False


class Attempts:
    """`hand_in` is what counts. `outcomes` has every key, and `reasons` those that go to review."""

    def __init__(self, files: Sequence[File]) -> None:
        self.outcomes: dict[str, str] = {}
        self.reasons: dict[str, str] = {}
        if all(file.fault == BLANK for file in files):  # With nothing beside it, a blank sheet is what it says.
            files = [replace(file, fault="") for file in files]
        self._files = files
        sheets = [file for file in files if not file.fault]
        assigned = [file for file in files if file.is_assigned]
        counted = self._ruled(assigned, sheets) if assigned else self._latest(self._credible(sheets))
        for file in files:
            if file.fault and not file.is_assigned:
                self._unmarkable(file, counted or assigned)
        for file in assigned:
            self.outcomes[file.submission.key] = COUNTED
        self.hand_in = self._joined(counted) if counted else self._without_sheet(assigned or files)

    def _review(self, file: File, reason: str) -> None:
        self.outcomes[file.submission.key] = TO_REVIEW
        self.reasons[file.submission.key] = reason

    def _ruled(self, assigned: list[File], sheets: list[File]) -> list[File]:
        """A ruling beats every rule, but it did not foresee what came later."""
        chosen = [file for file in assigned if file.submission.sheet]
        if not chosen:
            return self._latest(self._credible(sheets))
        batch = max(file.submission.batch for file in chosen)
        for file in sheets:
            if file.submission.batch > batch and not file.is_assigned:
                self._set_aside(file, chosen, f"came after {chosen[-1].submission.source} was assigned")
            else:
                self.outcomes[file.submission.key] = SUPERSEDED
        return [file for file in chosen if file.submission.batch == batch]

    def _credible(self, sheets: list[File]) -> list[File]:
        proven = [file for file in sheets if file.is_proven]
        for file in sheets:
            if proven and not file.is_proven:
                self._set_aside(file, proven, f"has no variant code, and differs from {proven[-1].submission.source}")
        return proven or sheets

    def _set_aside(self, file: File, others: list[File], cause: str) -> None:
        if _content(file) in map(_content, others):
            self.outcomes[file.submission.key] = DUPLICATE
        else:
            self._review(file, f"{cause}; {_MAKE_IT_COUNT}")

    def _latest(self, sheets: list[File]) -> list[File]:
        places = defaultdict(list)
        for file in sheets:
            places[_place(file)].append(file)
        current = [file for files in places.values() for file in _of_last_batch(files)]
        last = max((_moment(file) for file in current if _is_dated(file)), default=0.0)
        current = [file for file in current if not _is_dated(file) or _moment(file) == last]
        kept = set(map(_content, current))
        for file in sheets:
            self.outcomes[file.submission.key] = DUPLICATE if _content(file) in kept else SUPERSEDED
        return current

    def _unmarkable(self, file: File, counted: list[File]) -> None:
        """Beside a sheet it is scratch work; after one, it may be meant to replace it."""
        sent = file.submission
        dated = [other for other in counted if _is_dated(other)] if _is_dated(file) else []
        rank: Callable[[File], float] = _moment if dated else lambda other: other.submission.batch
        if not counted:
            self._review(file, file.fault)
        elif rank(file) > max(map(rank, dated or counted)) and not self._is_harmless(file, counted):
            self._review(file, f"came after {counted[-1].submission.source}, which counts for now: {file.fault}")
        elif file.is_proven and not sent.system and sent.sheet and has_answers(sent.sheet):
            self._review(file, file.fault)
        else:
            self.outcomes[sent.key] = SUPERSEDED if rank(file) < min(map(rank, dated or counted)) else SCRATCH

    def _is_harmless(self, file: File, counted: list[File]) -> bool:
        sent = file.submission
        is_untouched = not sent.system and sent.sheet is not None and not has_answers(sent.sheet)
        return is_untouched or (not _is_dated(file) and any(other.submission.key in sent.beside for other in counted))

    def _joined(self, counted: list[File]) -> HandIn:
        distinct: dict[object, File] = {}
        for file in counted:
            is_first = distinct.setdefault(_content(file), file) is file
            self.outcomes[file.submission.key] = COUNTED if is_first or file.is_assigned else DUPLICATE
        # Sending the same answers again does not make them late.
        copies = defaultdict(list)
        for file in self._files:
            if file.is_proven >= counted[0].is_proven and (not file.fault or file.is_assigned):
                copies[_content(file)].append(file)
        firsts = [_extreme(min, copies[content]) for content in distinct]
        sources = tuple(file.submission for file in distinct.values())
        return HandIn(
            join([source.sheet for source in sources if source.sheet]),
            sources,
            _extreme(max, firsts).submission.time,
            any(_is_late(copies[content]) for content in distinct),
        )

    def _without_sheet(self, files: Sequence[File]) -> HandIn:
        sent = tuple(file.submission for file in files)
        return HandIn(None, sent, _extreme(max, files).submission.time, any(file.late for file in sent))


def has_answers(sheet: Sheet) -> bool:
    return bool(sheet.conflicts) or any(text.strip() for label, text in sheet.answers.items() if label != NO_LABEL)


def join(sheets: Sequence[Sheet]) -> Sheet:
    """One sheet with every answer; a label that they answer differently becomes a conflict."""
    if len(sheets) == 1:
        return sheets[0]
    typed: dict[str, dict[str, None]] = defaultdict(dict)
    for sheet in sheets:
        for label, texts in [*((label, (text,)) for label, text in sheet.answers.items()), *sheet.conflicts.items()]:
            typed[label].update(dict.fromkeys(filter(None, map(str.strip, texts))))
    return replace(
        max(sheets, key=lambda sheet: bool(sheet.variant)),
        answers={label: "".join(texts) for label, texts in typed.items() if len(texts) < 2},
        conflicts={label: tuple(texts) for label, texts in typed.items() if len(texts) > 1},
    )


def _content(file: File) -> object:
    sheet = file.submission.sheet or Sheet()
    answers = frozenset((label, text.strip()) for label, text in sheet.answers.items() if text.strip())
    return answers, frozenset(sheet.conflicts.items())


def _place(file: File) -> tuple[str, str]:
    """Files from the same place replace one another from batch to batch."""
    sent = file.submission
    if sent.time and sent.system != "moodle":  # Each attempt stays in these downloads, so only its time counts.
        return "attempt", sent.key
    return sent.system, "/".join(sent.path.split("/")[-1 if sent.system else -2 :])


def _of_last_batch(files: list[File]) -> list[File]:
    batch = max(file.submission.batch for file in files)
    # A file that is in both downloads keeps its first batch.
    again = {key for file in files if file.submission.batch == batch for key in file.submission.beside}
    return [file for file in files if file.submission.batch == batch or file.submission.key in again]


def _is_dated(file: File) -> bool:
    """Not so an anonymous response with a typed id, which would let anyone send a classmate's last word."""
    return bool(file.submission.time) and (file.is_proven or file.submission.vouched)


def _moment(file: File) -> float:
    return datetime.fromisoformat(file.submission.time).timestamp()


def _extreme(pick: Callable[..., File], files: Iterable[File]) -> File:
    files = list(files)
    return pick((file for file in files if file.submission.time), key=_moment, default=files[0])


def _is_late(copies: list[File]) -> bool:
    """A loose copy has no mark, and can't lift a system's."""
    marks = [file.submission.late for file in copies if file.submission.vouched]
    return all(marks) if marks else any(file.submission.late for file in copies)
