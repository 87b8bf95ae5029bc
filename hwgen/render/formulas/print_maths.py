"""MathML to the few HTML boxes that WeasyPrint needs to set it; pdf.css has their rules.

WeasyPrint has no MathML, and its time goes by the box, so all that can be one run of text is.
"""

import unicodedata
from functools import lru_cache
from html import escape
from xml.etree.ElementTree import Element

from hwgen.render.formulas.maths import ACCENTS, BINARY, RELATIONS, tree

_THIN, _MEDIUM, _THICK = "\u202f", "\xa0", " "
_SUB = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPER = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_SPACING = {"\u0302": "ˆ"}
"""An accent in a box of its own must not be a combining one, or it is given a dotted circle to sit on."""
_CELL_RULES = {"left": "align: left", "right": "align: right", "after": "padding-left: 0", "before": "padding-right: 0"}
_WIDEST_SPACE = 8
"""In ems. A wider one could push a formula off the page."""
_TALL_LETTERS = "bdfhkltβδζθλξ"
_GREEK_VARIANTS = {"ϵ": "𝜖", "ϕ": "𝜙", "ϑ": "𝜗", "h": "ℎ"}


@lru_cache(maxsize=8192)
def print_maths(markup: str) -> str:
    """Turn MathML into HTML for the PDF."""
    root = tree(markup)
    display = root.get("display") == "block"
    html = _Setter(display).row(root)
    # Inline maths needs no box of its own: the text's font lacks its letters, so they come from the maths font.
    return f'<span class="display">{html}</span>' if display else html


def italic(letter: str) -> str:
    """Give a letter's italic form in the maths font, or the letter itself if it has none."""
    name = unicodedata.name(letter, "").replace("LATIN ", "").replace("GREEK SMALL", "SMALL").replace("LETTER ", "")
    try:
        return _GREEK_VARIANTS.get(letter) or unicodedata.lookup(f"MATHEMATICAL ITALIC {name}")
    except KeyError:
        return letter


def _is_tall(element: Element) -> bool:
    return any(inner.tag in ("mfrac", "mtable") for inner in element.iter())


class _Setter:
    def __init__(self, display: bool, script: bool = False) -> None:
        self.display, self.script = display, script

    def row(self, element: Element) -> str:
        children = list(element)
        if len(children) > 1 and children[0].tag == "mo" and "stretchy" not in children[0].attrib:
            fence = {"(": "round", "[": "square", "{": "round", "|": "bars"}.get(children[0].text or "")
            if fence and _is_tall(element) and children[-1].tag == "mo":
                return f'<span class="fence {fence}">{self._sequence(children[1:-1])}</span>'
        return self._sequence(children, opens="padding-left: 0" not in element.get("style", ""))

    def _sequence(self, children: list[Element], opens: bool = True) -> str:
        return "".join(
            self._operator(child, first=opens and not i) if child.tag == "mo" else self.set(child)
            for i, child in enumerate(children)
        )

    def _operator(self, element: Element, first: bool, scripted: bool = False) -> str:
        sign = escape(element.text or "")
        tight = self.script or element.get("lspace") == "0"
        if sign == "\u2061":
            return _THIN if "lspace" in element.attrib else ""
        if sign in "∑∏∫" and sign:
            if self.display and not self.script:
                return f'<span class="big">{sign}</span>'
            return sign if scripted else sign + _THIN
        if (element.text or "?") in RELATIONS + BINARY and not tight and not (first and sign in BINARY):
            return _MEDIUM + sign + (_THICK if (element.text or "") in RELATIONS + "+" else _MEDIUM)
        is_spaced = sign in ",;:" and element.get("rspace") != "0" and not self.script
        return sign + _MEDIUM if is_spaced else sign

    def set(self, element: Element) -> str:
        text, parts = element.text or "", list(element)
        match element.tag:
            case "mi":
                return italic(text) if len(text) == 1 and text.isalpha() and not element.attrib else escape(text)
            case "mn" | "mtext":
                return escape(text)
            case "mo":
                return self._operator(element, first=True, scripted=True)
            case "mspace":
                ems = float(element.get("width", "0").rstrip("abcdefghijklmnopqrstuvwxyz") or 0)
                return "\u2003" * min(int(ems), _WIDEST_SPACE) if ems >= 1 else _THIN if ems > 0 else ""
            case "msub" | "munder":
                return self.set(parts[0]) + self._script(parts[1], "sub", _SUB)
            case "msup" if _is_tall(parts[0]):
                return f'{self.set(parts[0])}<sup class="high">{_Setter(False, script=True).set(parts[1])}</sup>'
            case "msup":
                return self.set(parts[0]) + self._script(parts[1], "sup", _SUPER)
            case "msubsup" | "munderover":
                below, above = (_Setter(self.display, script=True).set(part) for part in parts[1:])
                return f'{self.set(parts[0])}<span class="scripts">{above}<br>{below}</span>'
            case "mover":
                return self._accented(*parts)
            case "mfrac":
                top, bottom = map(_Setter(False, self.script).set, parts)
                size = "fraction" if self.display else "fraction small"
                return f'<span class="{size}"><span class="top">{top}</span>{bottom}</span>'
            case "msqrt" | "mroot":
                inside = self.row(element) if element.tag == "msqrt" else self.set(parts[0])
                degree = self._script(parts[1], "sup", _SUPER) if element.tag == "mroot" else ""
                return f'{degree}<span class="root">{inside}</span>'
            case "mtable" | "mtr" | "mtd":
                style = element.get("style", "")
                sides = [name for name, rule in _CELL_RULES.items() if rule in style]
                return f'<span class="{" ".join([element.tag, *sides])}">{self.row(element)}</span>'
            case "mphantom" | "annotation":
                return ""
        return self.row(element)

    def _script(self, element: Element, tag: str, digits: dict[int, int]) -> str:
        text = _Setter(self.display, script=True).set(element)
        if text in ("∗", "′"):
            return text.replace("∗", "*")
        return text.translate(digits) if text.isascii() and text.isdigit() else f"<{tag}>{text}</{tag}>"

    def _accented(self, base: Element, accent: Element) -> str:
        letters, sign = "".join(base.itertext()), accent.text or ""
        if sign not in ACCENTS and sign not in "\u0332\u0305‾_":
            return self.set(base) + self._script(accent, "sup", _SUPER)
        if len(letters) > 1 or sign not in ACCENTS:
            return f'<span class="{"wide-hat" if ACCENTS.get(sign) == ACCENTS["ˆ"] else "bar"}">{self.set(base)}</span>'
        plain = unicodedata.normalize("NFKC", letters)
        if plain in _TALL_LETTERS or plain.isupper():
            return f'{self.set(base)}<span class="raised">{_SPACING.get(ACCENTS[sign], sign)}</span>'
        return self.set(base) + ACCENTS[sign]
