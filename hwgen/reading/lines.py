"""A sheet from its text, line by line, so that one bad line costs one answer."""

import re
from collections.abc import Container

from hwgen.reading.blank_sheet import typed_after_note
from hwgen.reading.labels import Labelled, split_label
from hwgen.reading.sheet import Sheet
from hwgen.reading.typed.grammar import sheet_pattern

NO_LABEL = "?"
"""Stands in `Sheet.answers` for lines that look like answers but follow no label. No set has it, so they get review."""

_INVISIBLE = sheet_pattern("invisible")
_HEADING = sheet_pattern("heading")
_COMMENT = sheet_pattern("comment")
_ANNOUNCEMENT = sheet_pattern("announcement")
_DIVIDER = sheet_pattern("divider")
_SENTENCE = sheet_pattern("sentence")
_COMMENTED_ANSWER = re.compile(r"#\s*(\d{1,3}[A-Za-z]{1,2}) ?[:=] ?[-−(<$.]*\d\S*(?: \S+){0,2}")
_ATTEMPT = re.compile(r"(?:\d{1,3}|\(?[a-zA-Z])[:=).]\s*[-−(<$]?\.?\d|[-−(<$]?\d*[.,]\d+\)?$|\d{1,3}\W?[a-zA-Z]\b.*\d")


def find_label(header: str) -> str | None:
    """The label in a column's title, such as "1a. Slope" or "Q1(a)"."""
    found = split_label(" ".join(_INVISIBLE.sub("", header).split()).lstrip("#[ "))
    return found.label if found else None


def read_sheet(text: str) -> Sheet:
    """Every answer as typed. Lines below an answer stay with it; `read_answer` knows which of them matter."""
    lines = [line.strip() for line in _INVISIBLE.sub("", text).replace("\xa0", " ").splitlines()]
    starts = [split_label(line) if line and line[0] not in "#|" else None for line in lines]
    seen = {start.label for start in starts if start}
    with_colons = any(start.end == ":" for start in starts if start)
    heading: dict[str, str] = {}
    entries: list[tuple[str, list[str]]] = []
    strays: list[str] = []
    commented: dict[str, str] = {}
    for line, start in zip(lines, starts, strict=True):
        if not line:
            if entries:
                entries[-1][1].append("")
        elif start and _is_label(start, seen, with_colons=with_colons):
            entries.append((start.label, [start.rest]))
        elif _COMMENT.match(line):
            # What is typed between a box's comment and its label belongs to that box, not the one above.
            if announced := _ANNOUNCEMENT.match(line):
                entries.append((announced[1], [typed_after_note(line)]))
            elif attempt := _COMMENTED_ANSWER.fullmatch(line):
                commented[attempt[1].lower()] = line
        elif (found := _HEADING.fullmatch(line)) and not (entries and " " in found[2]):
            value = found[2].partition(" #")[0].strip().strip("\"'")
            if value and heading.setdefault(found[1].lower(), value) != value:
                strays.append(line)
        elif entries:
            if not _DIVIDER.fullmatch(line):
                entries[-1][1].append(line[1:].removeprefix(" ") if line == "|" or line.startswith("| ") else line)
        elif _ATTEMPT.match(line):
            strays.append(line)
    if strays:
        entries.append((NO_LABEL, strays))
    answers, conflicts = _group_by_label(entries)
    # Behind a # is an old attempt, unless it is the only one.
    answers |= {label: line for label, line in commented.items() if not answers.get(label) and label not in conflicts}
    return Sheet(heading.get("set", ""), heading.get("student", ""), heading.get("variant", ""), answers, conflicts)


def has_labels(sheet: Sheet) -> bool:
    return bool(sheet.conflicts or sheet.answers.keys() - {NO_LABEL})


def _is_label(start: Labelled, seen: Container[str], *, with_colons: bool) -> bool:
    """Whether a line starts a new answer. Without a colon, "12k" or "2x = 4" more likely continues the one above."""
    if start.end == ":":
        return True
    if not start.end and with_colons and _SENTENCE.match(start.rest):
        return False
    stem, last = start.label[:-1], start.label[-1]
    return (stem.isdigit() and last <= "h") or stem + chr(ord(last) - 1) in seen or start.label.endswith("aa")


def _group_by_label(entries: list[tuple[str, list[str]]]) -> tuple[dict[str, str], dict[str, tuple[str, ...]]]:
    """The labels with one text or none, and those with several."""
    given: dict[str, dict[str, None]] = {}
    for label, lines in entries:
        texts = given.setdefault(label, {})
        if text := "\n".join(lines).strip():
            texts[text] = None
    answers = {label: next(iter(texts), "") for label, texts in given.items() if len(texts) < 2}
    return answers, {label: tuple(texts) for label, texts in given.items() if len(texts) > 1}
