"""Warnings about an answer that can be read, but is probably not what was meant. None of them needs the key."""

from decimal import Decimal

from hwgen.reading.answer import Answer, Box, Interval, Number
from hwgen.reading.typed.grammar import message, pattern
from hwgen.reading.typed.numbers import show
from hwgen.reading.typed.units import asked_unit


def warning_for(typed: str, answer: Answer, box: Box) -> str:
    """What the student should look at again, or the empty string. `answer` is the reading of `typed`."""
    if isinstance(answer, Interval):
        values = [answer.low, answer.high]
    else:
        values = [answer.value] if isinstance(answer, Number) else []
    return next(filter(None, (_about(value, typed, box) for value in values)), "")


def _about(value: Decimal, typed: str, box: Box) -> str:
    figures, places = len(value.as_tuple().digits), -int(value.as_tuple().exponent)
    asked_figures, asked_places = _asked("asked_figures", box), _asked("asked_places", box)
    shown = show(value, box.decimal_mark)
    grouped = f"{value.copy_abs():,}"
    may_be_decimal = box.decimal_mark == "." and places == 0 and grouped.count(",") == 1 and grouped in typed
    if may_be_decimal and (asked_places or asked_figures == figures):
        return message("comma_groups", grouped, grouped.replace(",", "."))
    if box.form == "p-value" and not asked_unit(box.unit)[1] and not 0 <= value <= 1:
        return message("not_probability")
    if box.form == "integer" and value != value.to_integral_value():
        return message("not_whole", shown)
    if (asked_places and places < asked_places) or (value and figures < asked_figures):
        return message("few_digits", shown, box.precision)
    return ""


def _asked(name: str, box: Box) -> int:
    """The count in the box's precision, such as 4 in "4 significant figures"; 0 if it asks for something else."""
    found = pattern(name).search(box.precision)
    return int(found[1]) if found else 0
