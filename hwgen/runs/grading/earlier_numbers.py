"""Finding work that was done for numbers which a reissue has since replaced."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from string import ascii_uppercase

from hwgen.files.tables import heading_key
from hwgen.intake.matching.owners import MatchedFile, Ruling
from hwgen.intake.sources.submission import Submission
from hwgen.marking.numeric import numbers_in
from hwgen.reading.answer import Box
from hwgen.reading.sheet import Sheet
from hwgen.reading.typed.reader import read_label
from hwgen.records.record import Enrolled, KeptPaper, Record
from hwgen.variants.key import Key
from hwgen.variants.storage import stored_keys, stored_orders

_FAULT = "answers an earlier issue, whose numbers were different; mark it by hand, or ask for the new sheet"


def with_outdated(
    files: Sequence[MatchedFile], record: Record, histories: dict[str, list[KeptPaper]], times: dict[int, str]
) -> list[MatchedFile]:
    """Note on each file the problems that have had new numbers since it was worked."""
    firsts: dict[str, Submission] = {}
    found = []
    for file in files:
        first, sheet = firsts.setdefault(file.sent.key, file.sent), file.sent.sheet
        if sheet and not file.fault and (papers := histories.get(file.student_id)):
            enrolled = record.find(file.student_id)
            present, papers = enrolled.paper, _with_added_problems(record, enrolled, papers)
            worked = _by_code(sheet, papers) or _by_evidence(first, sheet, record, papers, times)
            pairs = list(zip(worked.issues, present.issues, strict=False))
            outdated = tuple(number for number, (then, now) in enumerate(pairs, 1) if then != now)
            file = replace(file, outdated=outdated)
            if len(outdated) == len(pairs):
                file = replace(
                    file, is_outdated=True, fault=_FAULT, ruling=_since_reissue(file.ruling, present, papers)
                )
        found.append(file)
    return found


def _with_added_problems(record: Record, enrolled: Enrolled, papers: list[KeptPaper]) -> list[KeptPaper]:
    """Give the first paper with each code the problems that were added to it, which does not change a code."""
    found = []
    for paper in papers:
        if len(paper.issues) < len(enrolled.paper.issues):
            ends = (later.run - 1 for later in papers if later.run > paper.run and record.stands(later.run))
            last = replace(record, as_of=min(ends, default=record.as_of)).enrolled(enrolled.student.id)
            if last and last.code == paper.code:
                paper = replace(last.paper, run=paper.run)
        found.append(paper)
    return found


def earlier_key(record: Record, enrolled: Enrolled, number: int, label: str) -> str:
    """Say what a part's key was before its problem got new numbers. After several reissues, give each with its code.

    It is read from the stored papers alone, since the problem itself may have changed.
    """
    keys, present = dict[int, tuple[str, str]](), enrolled.paper.issues[number - 1]
    for paper in _with_added_problems(record, enrolled, record.papers_of(enrolled.student.id)):
        if number <= len(paper.issues) and paper.issues[number - 1] != present:
            stored = record.stored_paper(paper)
            if (key := stored_keys(stored).get(label)) and (text := _key_text(key, stored_orders(stored)[label])):
                keys.setdefault(paper.issues[number - 1], (paper.code, text))
    return "; ".join(f"{text} on variant {code}" if len(keys) > 1 else text for code, text in keys.values())


def _key_text(key: Key, order: list[str]) -> str:
    if key.ranges:
        return f"{', '.join(f'{x:.10g}' for x in key.exact)} (accepted: {key.ranges_text()})"
    if order:
        return ", ".join(sorted(ascii_uppercase[order.index(name)] for name in key.selections[0])) or "none"
    return key.selections[0][0] if key.selections else ""


def _since_reissue(ruling: Ruling | None, present: KeptPaper, papers: list[KeptPaper]) -> Ruling | None:
    """Give what is left of a ruling. One that made a file count for earlier numbers now only says whose it is."""
    reissued = min((paper.run for paper in papers if paper.issues == present.issues), default=present.run)
    if ruling and ruling.action == "count" and ruling.run < reissued:
        return replace(ruling, action="owner")
    return ruling


def _by_code(sheet: Sheet, papers: list[KeptPaper]) -> KeptPaper | None:
    return next((paper for paper in papers if heading_key(paper.code) == heading_key(sheet.variant)), None)


def _by_evidence(
    sent: Submission, sheet: Sheet, record: Record, papers: list[KeptPaper], times: dict[int, str]
) -> KeptPaper:
    """Find the paper behind a sheet with no code: of those that existed by then, the one that its answers fit best."""
    existing = [p for p in papers if p.run < sent.run and not _is_later(times[p.run], sent.time)] or papers[:1]
    return max(existing, key=lambda paper: (fitting_numbers(sheet, record, paper), record.stands(paper.run), paper.run))


def _is_later(built: str, sent: str) -> bool:
    return bool(built and sent) and datetime.fromisoformat(built) > datetime.fromisoformat(sent)


def fitting_numbers(sheet: Sheet, record: Record, paper: KeptPaper) -> int:
    """Count the sheet's numbers that this paper accepts."""
    count = 0
    for label, key in stored_keys(record.stored_paper(paper)).items():
        box = Box(label, "interval" if len(key.ranges) == 2 else "number", decimal_mark=record.edition.decimal_mark)
        numbers = numbers_in(read_label(sheet, label, box))
        count += sum(number in accepted for number, accepted in zip(numbers, key.ranges, strict=False))
    return count
