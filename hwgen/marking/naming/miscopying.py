"""The ways in which a printed number is copied wrongly."""

from __future__ import annotations

from hwgen.expressions.exhibits import Printed


def miscopies(printed: Printed, value: float, doubt: float) -> list[float]:
    """List the miscopies within `doubt` of a value, nearest first: a digit misread or lost, or two digits swapped."""
    text, _, power = printed.precision.text(printed.value).partition("e")
    copies = {text.removeprefix("-")}
    for at, sign in enumerate(text):
        if sign.isdigit():
            before, after = text[:at], text[at + 1 :]
            copies |= {before + digit + after for digit in ("", *"0123456789")}
            if after[:1].isdigit():
                copies.add(before + after[0] + sign + after[1:])
    numbers = {float(f"{copy}e{power or 0}") for copy in copies - {text} if copy.strip("-.")}
    return sorted((x for x in numbers if abs(x - value) <= doubt), key=lambda x: (abs(x - value), x))
