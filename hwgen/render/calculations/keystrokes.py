"""Prose and maths as one line of what a reader would type into a calculator, with the words left in place."""

import re
from dataclasses import dataclass
from html import escape, unescape
from xml.etree.ElementTree import Element

from hwgen.render.formulas.maths import mathml, tree
from hwgen.render.media import PlainMedium
from hwgen.spec.prose.text import OPEN

BREAK = "¦"
"""No calculation runs across it, unless an equals sign stands beside it. It marks the edge of a formula or a cell."""
UNKNOWN = "¿"
"""A symbol that has no key on a calculator, such as x or a sum sign."""

_SIGNS = str.maketrans({"−": "-", "×": "*", "⋅": "*", "·": "*", "∗": "*", "÷": "/", "≈": "=", "∓": "±", "$": ""})
_POWERS = str.maketrans({"²": "^2", "³": "^3"})
_KEYS = {"ln": " ln ", "exp": " exp ", "π": " π ", "[": "(", "]": ")", "{": "(", "}": ")", "\u2061": "", "": ""}
_LAYOUTS = {
    "mfrac": "(({0})/({1}))",
    "mroot": "(({0})^(1/({1})))",
    "msup": "{0}^({1})",
}


@dataclass(frozen=True)
class CalculatorMedium(PlainMedium):
    """Maths as keystrokes, for HTML that `keystrokes` will read."""

    def maths(self, latex: str, display: bool) -> str:
        return escape(BREAK + _typed(tree(mathml(latex, False))) + BREAK)


CALCULATOR = CalculatorMedium()


def keystrokes(html: str, decimal_mark: str) -> str:
    """Turn HTML of the calculator's medium into one line, with decimal points and no marks between thousands."""
    html = re.sub(r"<code\b.*?</code>|</(?:p|li|td|th|h\d|caption)>", BREAK, str(html), flags=re.S)
    html = re.sub(r"<sup>(.*?)</sup>", r"^(\1)", html)
    line = unescape(re.sub(r"<[^>]*>", "", html)).translate(_SIGNS).translate(_POWERS)
    between = "[,\u202f]" if decimal_mark == "." else "\u202f"
    line = re.sub(rf"(?<![\d.])\d{{1,3}}(?:{between}\d{{3}})+(?!\d)", lambda digits: re.sub(r"\D", "", digits[0]), line)
    if decimal_mark == ",":
        line = re.sub(r"(?<=\d),(?=\d)", ".", line)
    line = re.sub(r"(?<=\d) ?\* ?10\^\((-?\d+)\)", r"e\1", " ".join(line.split()))
    return re.sub(f"[ {BREAK}]*=[ {BREAK}]*", "=", line)


def _typed(element: Element) -> str:
    """Give the keystrokes of a piece of MathML."""
    if not len(element):
        return _typed_symbol(element)
    parts = [_typed(child) for child in element]
    if element.tag == "mfrac" and element.get("linethickness") == "0":
        return f" choose ({parts[0]}'{parts[1]})"
    if element.tag == "msup" and element[0].text == "e":
        return f" exp ({parts[1]})"
    if element.tag in _LAYOUTS:
        return _LAYOUTS[element.tag].format(*parts)
    if element.tag == "msqrt":
        return f"√({''.join(parts)})"
    if element.tag in ("mtable", "mtr"):
        return BREAK + BREAK.join(parts) + BREAK
    return "".join(parts) if element.tag in ("math", "mrow", "mstyle", "mtd") else UNKNOWN


def _typed_symbol(element: Element) -> str:
    text = element.text or ""
    if element.tag == "mspace":
        ems = float(element.get("width", "0").rstrip("abcdefghijklmnopqrstuvwxyz") or 0)
        return BREAK if ems >= 1 else "\u202f" if ems > 0 else ""
    if element.tag == "mtext" and not text.startswith(OPEN):
        # After a number and a space, words are its unit. Anywhere else they name a quantity.
        return BREAK + text + BREAK if text[:1].isspace() else UNKNOWN
    if text in _KEYS:
        return _KEYS[text]
    return text if element.tag in ("mn", "mtext") or text.translate(_SIGNS) in "+-*/()±=<>≤≥≠%!|,;." else UNKNOWN
