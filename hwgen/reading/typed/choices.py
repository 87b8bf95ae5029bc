"""Options, named by their letters or their own words."""

from functools import lru_cache
from string import ascii_uppercase

from hwgen.reading.answer import Box, Selection
from hwgen.reading.typed.grammar import Refusal, fold, pattern, rewrite


@lru_cache(maxsize=1024)
def option_text(option: str) -> str:
    return _bare(fold(rewrite("line", option)))


def _bare(text: str) -> str:
    return rewrite("ends", rewrite("choice", rewrite("ends", text)))


def letters_of(box: Box) -> str:
    return ascii_uppercase[: len(box.options) or None]


def read_selection(text: str, box: Box) -> Selection:
    # An option's own words may hold a #.
    if letter := _own_words(_bare(text), box):
        return Selection((letter,))
    text = _bare(pattern("comment").sub("", text))
    letters = sorted(set(_read_letters(text, box)))
    known = letters_of(box)
    if beyond := [letter for letter in letters if letter not in known]:
        raise Refusal("no_option", beyond[0], known[-1])
    if box.form == "choice" and len(letters) > 1:
        raise Refusal("one_choice")
    return Selection(tuple(letters))


def _own_words(text: str, box: Box) -> str:
    """The letter of the one option with this text. A letter or "none" keeps its meaning whatever the options say."""
    if (len(text) == 1 and text in letters_of(box).lower()) or (text == "none" and box.form == "select-all"):
        return ""
    found = [
        letter for letter, option in zip(ascii_uppercase, box.options, strict=False) if option_text(option) == text
    ]
    return found[0] if len(found) == 1 else ""


def _read_one(text: str, box: Box) -> str:
    if letter := _own_words(text, box):
        return letter
    if found := pattern("choice").search(text):
        letter, words = found[1].upper(), _bare(found[2] or "")
        place = ascii_uppercase.index(letter)
        if not found[2] or (place < len(box.options) and option_text(box.options[place]) == words):
            return letter
        # In a list, a reason could hide further letters.
        if box.form == "choice" and pattern("reason").search(words) and not pattern("hedge").search(words):
            return letter
    return ""


def _read_letters(text: str, box: Box) -> list[str]:
    several = box.form == "select-all"
    if letter := _read_one(text, box):
        return [letter]
    if several and pattern("none").search(text):
        return []
    if several and pattern("all").search(text) and box.options:
        return list(letters_of(box))
    letters = []
    for piece in pattern("list_separator").split(text):
        run = [letter.upper() for letter in pattern("letter").findall(piece)]
        if letter := _read_one(_bare(piece), box):
            letters.append(letter)
        elif pattern("letters").search(piece) and run and len(set(run) & set(letters_of(box))) == len(run):
            letters += run
        elif not several and (found := pattern("choice").search(text)) and not pattern("hedge").search(text):
            raise Refusal("mismatch", found[1].upper())
        else:
            raise Refusal("not_selection" if several else "not_choice", letters_of(box)[-1])
    return letters
