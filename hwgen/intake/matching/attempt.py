"""An attempt: the sheets that one student sent together, and what its source shows of when."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from hwgen.intake.matching.owners import MatchedFile
from hwgen.intake.sources.layouts import attachment_number
from hwgen.intake.sources.submission import answers_of
from hwgen.reading.sheet import Sheet

CODE, DOWNLOAD = "the student's variant code", "a download or form that names its sender"
"""The kinds of evidence that a sheet is a student's own."""


@dataclass(frozen=True, eq=False)
class Attempt:
    files: tuple[MatchedFile, ...]

    @property
    def run(self) -> int:
        return self.files[0].sent.run

    @property
    def source(self) -> str:
        return self.files[0].sent.source

    @cached_property
    def sheet(self) -> Sheet:
        return join([file.sent.sheet for file in self.files if file.sent.sheet])

    @cached_property
    def answers(self) -> tuple[tuple[str, str], ...]:
        return answers_of(self.sheet)

    @cached_property
    def evidence(self) -> frozenset[str]:
        """Anyone can name a zip's one file as an LMS would, so a lone sender counts only with the variant code."""
        found = {CODE} if any(file.has_code for file in self.files) else set()
        if any(file.has_sender and (file.sent.has_company or found) for file in self.files):
            found.add(DOWNLOAD)
        return frozenset(found)

    @cached_property
    def outdated(self) -> frozenset[int]:
        return frozenset(number for file in self.files for number in file.outdated)

    @cached_property
    def moment(self) -> float | None:
        """Its time, where that may decide what counts. An anonymous response, which anyone could send, has none."""
        first = self.files[0]
        is_trusted = first.sent.vouched or first.has_code
        return datetime.fromisoformat(first.sent.time).timestamp() if first.sent.time and is_trusted else None

    def is_before(self, other: Attempt) -> bool:
        """Whether the sources show that this attempt is the earlier, in whichever order the two were given."""
        if self.outdated != other.outdated:
            return self.outdated > other.outdated
        if self.moment is not None and other.moment is not None:
            return self.moment < other.moment
        if not self.files[0].sent.system == other.files[0].sent.system == "canvas":
            return False
        own, its = (max(attachment_number(file.sent.entry) for file in each.files) for each in (self, other))
        return own < its if own and its else other.files[0].sent.late and not self.files[0].sent.late


def sent_with(file: MatchedFile) -> tuple[object, ...]:
    """Give what the files of one attempt have in common."""
    sent = file.sent
    if file.has_sender:
        return sent.run, sent.system, sent.path, sent.time
    # Loose files of one run belong together, but one that anybody could have made is kept apart from a proven one.
    return sent.run, sent.time, file.has_code, file.outdated


def attempts_in(files: Sequence[MatchedFile]) -> list[Attempt]:
    groups = defaultdict(list)
    for file in files:
        groups[sent_with(file)].append(file)
    return [Attempt(tuple(group)) for group in groups.values()]


def join(sheets: Sequence[Sheet]) -> Sheet:
    """Make one sheet with every answer. A label that they answer differently becomes a conflict."""
    if len(sheets) < 2:
        return sheets[0] if sheets else Sheet()
    typed: dict[str, dict[str, None]] = defaultdict(dict)
    for sheet in sheets:
        for label, texts in [*((label, (text,)) for label, text in sheet.answers.items()), *sheet.conflicts.items()]:
            typed[label].update(dict.fromkeys(filter(None, map(str.strip, texts))))
    return replace(
        max(sheets, key=lambda sheet: bool(sheet.variant)),
        answers={label: "".join(texts) for label, texts in typed.items() if len(texts) < 2},
        conflicts={label: tuple(texts) for label, texts in typed.items() if len(texts) > 1},
    )
