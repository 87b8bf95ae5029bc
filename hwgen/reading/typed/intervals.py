"""An interval: every way of splitting the text into two ends is tried, and exactly one must work."""

from decimal import Decimal

from hwgen.reading.answer import Box, Interval
from hwgen.reading.typed.grammar import GRAMMAR, Refusal, pattern, rewrite
from hwgen.reading.typed.numbers import EXACT, read_quantity

_MISPLACED_SPLIT = ("not_number", "separators")


def read_interval(text: str, box: Box) -> Interval:
    bracketed = pattern("bracketed").search(text)
    if bracketed:
        text = bracketed[1] + bracketed[2]
    if margin := pattern("margin").search(text):
        center, width = _read_pair(margin[1], margin[2], box)
        return Interval(*sorted((EXACT.subtract(center, width), EXACT.add(center, width))))
    refusal = Refusal("not_interval", GRAMMAR["examples"][box.decimal_mark]["interval"])
    # "120,350" is one number, unless brackets say that it is a pair.
    if (not bracketed or box.decimal_mark == ",") and _is_number(text, box):
        raise refusal
    readings = set()
    for place in range(1, len(text)):
        gap = pattern("separator").match(text, place)
        if not gap or text[place - 1] == " ":
            continue
        # In "-9.2 -7.5" the dash may be a separator or a sign.
        for start in {gap.end(), place + 1} if gap[0] == " -" else {gap.end()}:
            try:
                readings.add(Interval(*sorted(_read_pair(text[:place], text[start:], box))))
            except Refusal as error:
                if error.name not in _MISPLACED_SPLIT and refusal.name in ("not_interval", "word"):
                    refusal = error
    if len(readings) == 1:
        return readings.pop()
    raise Refusal("two_intervals") if readings else refusal


def strip_names(text: str) -> str:
    """The text without "95% CI:", "between", "lower =" and the like."""
    return rewrite("interval", rewrite("lead", rewrite("interval", text)))


def _read_pair(left: str, right: str, box: Box) -> tuple[Decimal, Decimal]:
    first, second = read_quantity(left, box), read_quantity(right, box)
    if bool(first.power) != bool(second.power) and first.value and second.value:
        raise Refusal("one_end")
    return first.value, second.value


def _is_number(text: str, box: Box) -> bool:
    # Where two ends are asked for, "0.512 1" is two.
    if pattern("spaced_decimals").search(text):
        return False
    try:
        read_quantity(text, box)
    except Refusal:
        return False
    return True
