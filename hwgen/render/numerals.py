"""A printed number in LaTeX or in HTML, with the course's decimal mark."""

import re

from hwgen.expressions.exhibits import Numeral


def _digits(numeral: Numeral, mark: str, *, latex: bool) -> str:
    """Write a number without its sign. Only money has its thousands grouped."""
    digits, _, power = numeral.text.lstrip("-").partition("e")
    if numeral.money:
        whole, point, cents = digits.partition(".")
        digits = re.sub(r"(?<=\d)(?=(\d{3})+$)", "_", whole) + point + cents
    comma = "{,}" if latex else ","
    digits = digits.replace(".", comma if mark == "," else ".").replace("_", comma if mark == "." else "\u202f")
    if not power:
        return digits
    return (
        rf"{digits}\times 10^{{{int(power)}}}" if latex else f"{digits} × 10<sup>{int(power)}</sup>".replace("-", "−")
    )


def _needs_no_marks(numeral: Numeral, mark: str) -> bool:
    return mark == "." and not (numeral.money or numeral.text.strip("-.0123456789"))


def _prefix(numeral: Numeral, *, minus: str, dollar: str) -> str:
    return (minus if numeral.text.startswith("-") else "") + (dollar if numeral.money else "")


def in_latex(numeral: Numeral, mark: str) -> str:
    if _needs_no_marks(numeral, mark):
        return numeral.text
    digits = _digits(numeral, mark, latex=True).replace("\u202f", r"\,")
    return _prefix(numeral, minus="-", dollar=r"\$") + digits


def in_html(numeral: Numeral, mark: str) -> str:
    if _needs_no_marks(numeral, mark):
        return numeral.text.replace("-", "−")
    digits = _digits(numeral, mark, latex=False).replace("< ", "&lt;\xa0")
    return _prefix(numeral, minus="−", dollar="$") + digits


def in_chart(text: str, mark: str) -> str:
    return text.replace("-", "−").replace(".", mark)


def in_words(text: str, mark: str) -> str:
    """Give the numbers in alt text or a printout the decimal mark. With a comma, a semicolon separates two numbers."""
    if mark == ".":
        return text
    return re.sub(r"(?<=\d)\.(?=\d)", mark, re.sub(r"(?<=\d), (?=-?\d)", "; ", text))
