"""Reading what was typed in one box. templates/scripts/reading.js follows this package step for step."""

import json
import re
from decimal import Decimal
from functools import cache

from hwgen.reading.answer import (
    Answer,
    Blank,
    Bound,
    Box,
    Bracket,
    Interval,
    Number,
    Prose,
    Selection,
    Unreadable,
    Word,
)
from hwgen.reading.sheet import Sheet
from hwgen.reading.typed.choices import letters_of, option_text, read_selection
from hwgen.reading.typed.grammar import (
    GRAMMAR,
    LIMITS,
    SCRIPTS,
    Refusal,
    compiled,
    find_word,
    fold,
    message,
    pattern,
    rewrite,
)
from hwgen.reading.typed.intervals import read_interval, strip_names
from hwgen.reading.typed.numbers import read_quantity, show, without_noise
from hwgen.reading.typed.p_values import read_bound, read_bracket
from hwgen.reading.typed.units import asked_unit

_PLAIN = re.compile(r"-?[0-9]{1,15}(?:\.[0-9]{1,15})?")


def read_answer(text: str, box: Box) -> Answer:
    """The one reading of `text`, or the cause of its having none."""
    # Most answers are a plain number.
    if box.form in ("number", "p-value") and box.decimal_mark == "." and _PLAIN.fullmatch(text):
        value = Decimal(text)
        return Number(value or value.copy_abs())
    try:
        return _read(text, box)
    except Refusal as refusal:
        return Unreadable(str(refusal))


def read_label(sheet: Sheet, label: str, box: Box) -> Answer:
    """Read the sheet's answer to one label. Texts that read alike, such as "93" and "93 df", are one answer."""
    if label not in sheet.conflicts:
        return read_answer(sheet.answers.get(label, ""), box)
    answers = [read_answer(text, box) for text in sheet.conflicts[label]]
    if len(set(answers)) > 1:
        return Unreadable(message("twice"))
    # 1.22 equals 1.220, and the longer may be the one with enough digits.
    return max(answers, key=lambda answer: len(describe(answer, box)))


def describe(answer: Answer, box: Box) -> str:
    """The words that follow "will be read as"; for an unreadable answer, the cause and the mend."""
    mark = box.decimal_mark
    match answer:
        case Blank():
            return message("blank")
        case Unreadable(cause):
            return cause
        case Number(value):
            return show(value, mark)
        case Bound(below):
            return message("below", show(below, mark))
        case Bracket(0, high):
            return message("below", show(high, mark))
        case Bracket(low, 1):
            return message("above", show(low, mark))
        case Bracket(low, high):
            return message("between", show(low, mark), show(high, mark))
        case Interval(low, high):
            return message("interval", show(low, mark), show(high, mark))
        case Selection(letters):
            return ", ".join(letters) or message("none")
        case Word(text):
            return message("quoted", text)
        case Prose(text):
            count = len(re.findall("[^ \n]+", text))
            return message("prose_one" if count == 1 else "prose", count)


@cache
def browser_script() -> str:
    """The script that defines `hwgenReading`, ready to go inside a script element."""
    # Escaping "<" keeps any pattern from closing the element.
    grammar = re.sub("<(?=[/!])", r"\\u003c", json.dumps(GRAMMAR, ensure_ascii=False, separators=(",", ":")))
    lines = (line.strip() for line in (SCRIPTS / "reading.js").read_text(encoding="utf-8").split("\n"))
    return "\n".join(line for line in lines if line and not line.startswith("//")).replace("READING_JSON", grammar)


def _read(text: str, box: Box) -> Answer:
    lines = [rewrite("line", line) for line in pattern("line_break").split(text)]
    whole = "\n".join(lines).strip("\n")
    if not whole:
        return Blank()
    _check_length(whole, "text")
    if box.form == "text":
        return Prose(whole)
    if GRAMMAR["marking"] in whole:
        raise Refusal("marking")
    if box.form == "word":
        return _read_word(lines)
    lines = [line for line in map(fold, lines) if line]
    if all(line.startswith("#") for line in lines) and not (lines and rewrite("ends", lines[0]) in _options(box)):
        raise Refusal("only_comment")
    if len(lines) > 1:
        lines = [line for line in (pattern("comment").sub("", line) for line in lines) if line]
        lines = lines[:1] + [line for line in lines[1:] if not _is_remark(line, box)]
    text = "; ".join(lines)
    if box.form in ("choice", "select-all"):
        _check_length(text, "choice")
        return read_selection(text, box)
    text = pattern("comment").sub("", text)
    _check_length(text, "number")
    return _read_numeric(rewrite("numeric", rewrite("ends", text)), box)


def _read_word(lines: list[str]) -> Word:
    lines = [line for line in (pattern("spaced_comment").sub("", line) for line in lines) if line]
    if len(lines) != 1:
        raise Refusal("one_line" if lines else "only_comment")
    _check_length(lines[0], "word")
    text = rewrite("ends", rewrite("after_folding", rewrite("struck", lines[0])))
    if not text:
        raise Refusal("no_word")
    return Word(text)


def _options(box: Box) -> list[str]:
    return [option_text(option) for option in box.options]


def _check_length(text: str, limit: str) -> None:
    if len(text) > LIMITS[limit]:
        raise Refusal("too_long", LIMITS[limit])


def _is_remark(line: str, box: Box) -> bool:
    """Whether a further line, such as "Thanks, Sam", can't be part of the answer or bear on it."""
    if pattern("digit").search(line) or find_word("doubt", line):
        return False
    if box.form not in ("choice", "select-all"):
        return not (find_word("changer", line) or "%" in line)
    known = letters_of(box).lower()
    return not (
        any(letter in known for letter in pattern("lone_letter").findall(line))
        or any(option in line for option in _options(box))
        or all(letter in known for letter in pattern("letter").findall(line))
        or pattern("none").search(line)
        or pattern("all").search(line)
    )


def _read_numeric(text: str, box: Box) -> Answer:
    unit = asked_unit(box.unit)[0]
    if box.form == "p-value":
        text = rewrite("p_value", text)
    if word := find_word("doubt", text.removesuffix(" " + unit)):
        raise Refusal("doubt", word)
    bare = strip_names(text) if box.form == "interval" else rewrite("lead", text)
    if bare != text and (word := find_word("name_changer", text.replace(bare, "", 1))) and word not in unit + bare:
        raise Refusal("word", word)
    if box.form == "interval":
        return read_interval(bare, box)
    if box.form == "p-value":
        if pattern("bracket_sign").search(bare) and (bracket := read_bracket(text, box)):
            return bracket
        if bare.startswith(("<", ">")):
            return read_bound(bare, box)
    try:
        value = read_quantity(bare, box).value
    except Refusal as refusal:
        if refusal.name == "not_number":
            for cause, sign in GRAMMAR["causes"]:
                if compiled(sign).search(bare):
                    raise Refusal(cause) from None
        raise
    return Number(without_noise(value) if box.form == "integer" else value)
