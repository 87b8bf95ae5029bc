"""Which of one student's files count, and what becomes of the others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from hwgen.intake.matching.attempt import CODE, DOWNLOAD, Attempt, attempts_in, sent_with
from hwgen.intake.matching.kept_answers import kept_answers, latest_first, problem_of
from hwgen.intake.matching.owners import BLANK, MatchedFile, has_answers
from hwgen.intake.sources.submission import Submission, answers_of
from hwgen.reading.sheet import Sheet

Outcome = Literal["counted", "superseded", "duplicate", "scratch file", "to review", "ignored"]


@dataclass(frozen=True)
class Fate:
    file: MatchedFile
    outcome: Outcome
    reason: str = ""
    since: int = 0
    """The run in which this file first came."""


@dataclass(frozen=True)
class HandIn:
    sheet: Sheet | None
    """None if nothing that the student sent can be marked."""
    submissions: tuple[Submission, ...]
    """Those that the sheet came from; without a sheet, those that were sent."""
    time: str = ""
    late: bool = False
    outdated: frozenset[str] = frozenset()
    """The labels that were answered before their problem was given new numbers."""


@dataclass(frozen=True)
class Counted:
    hand_in: HandIn | None
    earlier: tuple[HandIn, ...]
    """The attempts that it supersedes. One of them may be worth more, if this one is late."""
    fates: tuple[Fate, ...]


def choose_what_counts(files: Sequence[MatchedFile]) -> Counted:
    """Decide among one student's files, which are in the order in which they were given."""
    return _Chooser(files).counted()


def fates_of_unowned(files: Sequence[MatchedFile]) -> list[Fate]:
    """Send each file that is nobody's to review, once however often it came."""
    lasts, fates = {file.sent.key: file for file in files if not file.replaced_by}, []
    for file in files:
        if file.is_ignored:
            fates.append(Fate(file, "ignored"))
        elif file.replaced_by:
            fates.append(Fate(file, "superseded", _left_out_of(file)))
        elif lasts[file.sent.key] is file:
            fates.append(Fate(file, "to review", file.doubt + (f". Also: {file.fault}" if file.fault else "")))
        else:
            fates.append(Fate(file, "duplicate"))
    return fates


def _left_out_of(file: MatchedFile) -> str:
    return f"is not in the later copy, {file.replaced_by}"


def _is_ruled_to_count(file: MatchedFile) -> bool:
    """Whether a person has made it count. That can't make marks of a photo, or of work for other numbers."""
    is_markable = file.sent.sheet is not None and not (file.is_outdated and file.has_code)
    return file.ruling is not None and file.ruling.action == "count" and is_markable


def _is_read_again(stored: Submission, sent: Submission) -> bool:
    """Whether a file that format 1 read has been given again, so that its time is now in the right zone."""
    if sent.format_1_key or sent.key != stored.key or not (stored.time and sent.time):
        return False
    clocks = [datetime.fromisoformat(each.time).replace(tzinfo=None) for each in (stored, sent)]
    return clocks[0] == clocks[1]


class _Chooser:
    def __init__(self, files: Sequence[MatchedFile]) -> None:
        self.files = files
        self.fates: dict[tuple[int, int], tuple[Outcome, str]] = {}
        self.first_runs: dict[str, int] = {}
        for file in files:
            self.first_runs.setdefault(file.sent.key, file.sent.run)
            if file.is_ignored:
                self._set([file], "ignored")
            elif file.replaced_by:
                self._set([file], "superseded", _left_out_of(file))
            elif file.sent.format_1_key and any(_is_read_again(file.sent, other.sent) for other in files):
                self._set([file], "duplicate")
        self.live = [file for file in files if file.sent.place not in self.fates]
        # With nothing beside it, a blank sheet is what it says.
        are_all_blank = all(file.fault == BLANK for file in self.live)
        sheets = [file for file in self.live if are_all_blank or not file.fault or _is_ruled_to_count(file)]
        self.attempts = attempts_in(sheets)

    def counted(self) -> Counted:
        chosen, earlier = self.choose() if self.attempts else (None, [])
        for file in self.live:
            if file.sent.place not in self.fates:
                self._unmarkable(file, chosen)
        if chosen is None:
            return Counted(self._without_sheet(), (), self._all_fates())
        for attempt, kept in kept_answers(chosen, earlier):
            self._set(attempt.files, "counted", f"for {', '.join(kept)}")
        places = {attempt.answers: place for place, attempt in reversed(list(enumerate(earlier)))}
        superseded = tuple(self._hand_in(earlier[place], earlier[place + 1 :]) for place in places.values())
        return Counted(self._hand_in(chosen, earlier), superseded, self._all_fates())

    def choose(self) -> tuple[Attempt, list[Attempt]]:
        """Give the attempt that counts, and those that it supersedes, the latest first."""
        ruled = [(file.ruling.run, file) for file in self.live if file.ruling and _is_ruled_to_count(file)]
        return self._by_ruling(ruled) if ruled else self._latest()

    def _set(self, files: Sequence[MatchedFile], outcome: Outcome, reason: str = "") -> None:
        self.fates |= {file.sent.place: (outcome, reason) for file in files}

    def _all_fates(self) -> tuple[Fate, ...]:
        """List the fates. A file that came several times is put before a person only once."""
        waiting = {file.sent.key: file for file in self.files if self.fates[file.sent.place][0] == "to review"}
        self._set(
            [f for f in self.files if self.fates[f.sent.place][0] == "to review" and waiting[f.sent.key] is not f],
            "duplicate",
        )
        return tuple(Fate(file, *self.fates[file.sent.place], self.first_runs[file.sent.key]) for file in self.files)

    def _count(self, files: Sequence[MatchedFile]) -> Attempt:
        distinct = {answers_of(file.sent.sheet): file for file in reversed(files)}
        kept = [file for file in files if distinct[answers_of(file.sent.sheet)] is file]
        self._set(files, "duplicate")
        self._set(kept, "counted")
        return Attempt(tuple(kept))

    def _by_ruling(self, ruled: list[tuple[int, MatchedFile]]) -> tuple[Attempt, list[Attempt]]:
        """Follow the last ruling. It says which sheet is the latest, but it did not foresee one that came after it."""
        last = max(run for run, _ in ruled)
        files = [replace(file, outdated=()) if file.is_outdated else file for run, file in ruled if run == last]
        chosen, keys, older = Attempt(tuple(files)), {file.sent.key for file in files}, list[MatchedFile]()
        for attempt in self.attempts:
            if attempt.answers == chosen.answers:
                self._set(attempt.files, "duplicate")
            elif self._first_run(attempt) > last:
                self._set(attempt.files, "to review", f"came after {files[-1].sent.source} was made to count")
            else:
                self._set(attempt.files, "superseded")
                came_first = self._first_run(attempt) <= self._first_run(chosen) and not chosen.is_before(attempt)
                if came_first or attempt.is_before(chosen):
                    older += (file for file in attempt.files if file.sent.key not in keys)
        if not older:
            return self._count(files), []
        replaced, earlier = _Chooser(older).choose()
        return self._count(files), [replaced, *earlier]

    def _first_run(self, attempt: Attempt) -> int:
        """Give the run by which all of its files had come."""
        return max(self.first_runs[file.sent.key] for file in attempt.files)

    def _latest(self) -> tuple[Attempt, list[Attempt]]:
        """Choose the latest of the attempts with the best evidence, and list those that it supersedes."""
        best = max((a.evidence for a in self.attempts), key=lambda found: (CODE in found, DOWNLOAD in found))
        rivals = [attempt for attempt in self.attempts if attempt.evidence == best]
        current = [a for a in rivals if not any(a.is_before(other) for other in rivals)] or rivals
        winners = [attempt for attempt in current if attempt.run == max(a.run for a in current)]
        chosen, earlier = self._count([file for attempt in winners for file in attempt.files]), []
        since = min(copy.run for copy in self._copies(winners[0]))
        for attempt in (attempt for attempt in self.attempts if attempt not in winners):
            is_older = attempt.is_before(winners[0]) or (attempt.run < since and not winners[0].is_before(attempt))
            if any(attempt.answers == other.answers for other in (chosen, *winners)):
                self._set(attempt.files, "duplicate")
            elif attempt in rivals or (is_older and attempt.evidence <= best):
                self._set(attempt.files, "superseded")
                earlier += [attempt] if attempt in rivals or attempt.evidence else []
            else:
                lacking = " and ".join(sorted(best - attempt.evidence, reverse=True))
                self._set(attempt.files, "to review", f"differs from {chosen.source}, which counts as it has {lacking}")
        return chosen, latest_first(earlier)

    def _copies(self, attempt: Attempt) -> list[Attempt]:
        """Find the attempts with the same answers, leaving out any that a classmate might have made up."""
        same = [other for other in self.attempts if other.answers == attempt.answers]
        return [other for other in same if other.evidence or not attempt.evidence] or [attempt]

    def _unmarkable(self, file: MatchedFile, chosen: Attempt | None) -> None:
        """Place a photo or the like. Beside a sheet it is scratch work; after one, it may be meant to replace it."""
        if chosen is None or (file.ruling and not file.is_outdated):
            self._set([file], "to review", file.fault)
            return
        sent, alone, copies = file.sent, Attempt((file,)), self._copies(chosen)
        since, first_run = min(copy.run for copy in copies), self.first_runs[sent.key]
        is_untouched = not sent.system and sent.sheet is not None and not has_answers(sent.sheet)
        if is_untouched or any(sent_with(file) == sent_with(copy.files[0]) for copy in copies if file.has_sender):
            self._set([file], "scratch file")
        elif (file.is_outdated or not chosen.is_before(alone)) and (
            first_run < since or (alone.is_before(chosen) and not file.is_outdated)
        ):
            self._set([file], "superseded")
        elif first_run > since or (chosen.is_before(alone) and not file.is_outdated):
            self._set([file], "to review", f"came after {chosen.source}, which counts for now: {file.fault}")
        elif has_answers(sent.sheet) and not file.is_outdated:
            self._set([file], "to review", file.fault)
        else:
            self._set([file], "scratch file")

    def _hand_in(self, attempt: Attempt, earlier: list[Attempt]) -> HandIn:
        sheet, sources = attempt.sheet, [file.sent for file in attempt.files]
        outdated = {label for label, _ in attempt.answers if problem_of(label) in attempt.outdated}
        parts = attempts_in(attempt.files)
        for other, kept in kept_answers(attempt, earlier):
            sheet = replace(sheet, answers=sheet.answers | kept)
            sources += [file.sent for file in other.files]
            outdated |= {label for label in kept if problem_of(label) in other.outdated}
            if other.outdated == attempt.outdated:  # A correction does not lift the lateness of what it corrects.
                parts += attempts_in(other.files)
        # Sending the same answers again does not make them late.
        copies = [[f.sent for copy in self._copies(part) for f in copy.files] for part in parts]
        time = _extreme(max, [_first_time(sent) for sent in copies])
        return HandIn(sheet, tuple(sources), time, any(map(_is_marked_late, copies)), frozenset(outdated))

    def _without_sheet(self) -> HandIn | None:
        sent = tuple({file.sent.key: file.sent for file in reversed(self.live)}.values())
        if not sent:
            return None
        return HandIn(None, sent, _extreme(max, [each.time for each in sent]), any(each.late for each in sent))


def _extreme(pick: Callable[..., str], times: Sequence[str]) -> str:
    return pick(filter(None, times), key=datetime.fromisoformat, default="")


def _first_time(copies: Sequence[Submission]) -> str:
    """Find when these answers were first sent. A copy with no time was sent by the time that hwgen was given it."""
    first = _extreme(min, [copy.time for copy in copies])
    # A time that lies after its own arrival comes from a clock that can't be compared with hwgen's.
    if first and any(
        copy.time and copy.received and _extreme(min, [copy.time, copy.received]) == copy.time for copy in copies
    ):
        return _extreme(min, [first, *(copy.received for copy in copies)])
    return first


def _is_marked_late(copies: Sequence[Submission]) -> bool:
    """Whether Canvas marked every copy late. A loose copy has no mark, and can't lift one."""
    marks = [copy.late for copy in copies if copy.system == "canvas"]
    return bool(marks) and all(marks)
