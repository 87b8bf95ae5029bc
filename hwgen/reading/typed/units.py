"""What follows a number: a multiplier, a unit, or a word that puts the value in doubt."""

from functools import lru_cache

from hwgen.reading.answer import Box
from hwgen.reading.typed.grammar import GRAMMAR, Refusal, compiled, fold, pattern, rewrite


@lru_cache(maxsize=256)
def asked_unit(unit: str) -> tuple[str, int]:
    """A box's unit, folded, and the power of ten in it: 3 for "thousands of dollars", -2 for "percent"."""
    text = rewrite("ends", fold(rewrite("line", unit)))
    return text, next((power for power, _, asked in GRAMMAR["scales"] if compiled(asked).search(text)), 0)


def read_suffix(suffix: str, box: Box, *, attached: bool, money: bool) -> int:
    """The power of ten by which `suffix` multiplies the number before it."""
    unit, asked = asked_unit(box.unit)
    suffix = rewrite("unit", suffix)
    power = 0
    for scale, typed, _ in GRAMMAR["scales"]:
        if (found := compiled(typed).search(suffix)) and not (found[0] == "k" and pattern("kelvins").search(unit)):
            power, suffix, attached = scale, rewrite("unit", suffix[found.end() :].strip(" ")), False
            break
    if suffix:
        _check_words(suffix, box, attached=attached)
    # Where thousands are asked, "$12,500" may mean 12.5 of them or 12,500.
    if asked and power != asked and (power or (asked > 0 and (money or suffix))):
        raise Refusal("other_unit", box.unit)
    return 0 if asked else power


def _check_words(suffix: str, box: Box, *, attached: bool) -> None:
    """Refuse words that may change the number's value, or that name another unit than the one asked for."""
    unit = asked_unit(box.unit)[0]
    if not pattern("unit_shape").search(suffix):
        raise Refusal("not_number", GRAMMAR["examples"][box.decimal_mark]["number"])
    if pattern("lone_m").search(suffix) and (unit or attached) and not pattern("metres").search(unit):
        raise Refusal("word", "m")
    asked = pattern("word").findall(unit)
    # What follows "per" is a slope's own unit, which has nothing to agree with unless the box names a rate too.
    before_per = len(pattern("word").findall(pattern("per").split(suffix)[0]))
    asks_rate = pattern("per").search(unit)
    for place, word in enumerate(pattern("word").findall(suffix)):
        if word in asked or word + "s" in asked or (word == "k" and pattern("kelvins").search(unit)):
            continue
        family, member = _family(word)
        may_be_unit = place or family >= 0 or pattern("unit_word").search(word) or pattern("rate").search(suffix)
        if pattern("changer").search(word) or not may_be_unit:
            raise Refusal("word", word)
        kin = [other for group, other in map(_family, asked) if group == family]
        if family >= 0 and kin and member not in kin and (asks_rate or place < before_per):
            raise Refusal("other_unit", box.unit)


@lru_cache(maxsize=1024)
def _family(word: str) -> tuple[int, int]:
    """Which quantity a unit measures, and which of that quantity's units it is."""
    for family, members in enumerate(GRAMMAR["families"]):
        for member, names in enumerate(members):
            if compiled(f"^(?:{names})$").search(word):
                return family, member
    return -1, -1
