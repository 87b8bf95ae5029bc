"""The ways in which a printed number is copied wrongly."""

from dataclasses import replace
from functools import lru_cache

from hwgen.expressions.exhibits import Printed
from hwgen.marking.naming.words import sentence
from hwgen.spec.prose.text import Text


def miscopies_near(printed: Printed, value: float, doubt: float) -> list[float]:
    """List the miscopies within `doubt` of a value, nearest first."""
    return sorted((x for x in miscopies(printed) if abs(x - value) <= doubt), key=lambda x: (abs(x - value), x))


def miscopies(printed: Printed) -> list[float]:
    """List what a number becomes with a digit misread or lost, or two digits swapped."""
    return _miscopies(printed.precision.text(printed.value))


@lru_cache(maxsize=4096)
def _miscopies(printed: str) -> list[float]:
    text, _, power = printed.partition("e")
    copies = {text.removeprefix("-")}
    for at, sign in enumerate(text):
        if sign.isdigit():
            before, after = text[:at], text[at + 1 :]
            copies |= {before + digit + after for digit in ("", *"0123456789")}
            if after[:1].isdigit():
                copies.add(before + after[0] + sign + after[1:])
    numbers = {float(f"{copy}e{power or 0}") for copy in copies - {text} if copy.strip("-.")}
    return sorted(numbers)


def check_your_copy(label: str, printed: Printed, copies: list[float]) -> Text:
    """Tell the student which number two of their answers fit, in the place of the printed one."""
    fitting = f"This and your answer to {label} both fit "
    fitting += "the number {}, but your problem has {}." if len(copies) == 1 else "a number near {} in place of {}."
    return sentence(f"{fitting} Check that you copied it correctly.", [replace(printed, value=copies[0])], [printed])
