"""LaTeX to MathML, and MathML to plain text."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from xml.etree.ElementTree import Element, fromstring

from math_core import LatexError, LatexToMathML

from hwgen.errors import HwgenError

MATHML = re.compile(r"<math[ >].*?</math>", re.S)

_CONVERTER = LatexToMathML(fancy_error=False)
_BRACKET = re.compile(r"(?P<opening>[(\[{]|\\l(?:angle|floor|ceil))|[)\]}]|\\r(?:angle|floor|ceil)")
_MOST_UNCLOSED, _DEEPEST = 16, 200
"""The converter's time doubles with each bracket that is left open, and thousands of levels overflow its stack."""
_IN_TEXT = {"\\": "∖", "^": "ˆ", "~": "∼", **{sign: "\\" + sign for sign in "{}$%&#_"}}
ACCENTS = {"ˆ": "\u0302", "\u0302": "\u0302", "¯": "\u0304", "˜": "\u0303", "~": "\u0303", "˙": "\u0307", "→": "\u20d7"}
"""The combining form of each accent."""
RELATIONS = "=<>≤≥≈≠∼≡∈→⇒⟹⇔∝≪≫∣"
BINARY = "+−±∓×⋅÷∗·"


def _check_brackets(latex: str) -> None:
    depth = deepest = 0
    for bracket in _BRACKET.finditer(latex):
        depth = depth + 1 if bracket["opening"] else max(0, depth - 1)
        deepest = max(deepest, depth)
    if depth > _MOST_UNCLOSED or deepest > _DEEPEST:
        raise HwgenError("the maths has too many brackets open at once", "close each one that it opens")


@lru_cache(maxsize=8192)
def mathml(latex: str, display: bool) -> str:
    """Convert LaTeX to MathML, or raise an error that says why it can't be."""
    if len(_BRACKET.findall(latex)) > _MOST_UNCLOSED:
        _check_brackets(latex)
    try:
        return _CONVERTER.convert_with_local_state(latex, displaystyle=display).replace("&ApplyFunction;", "\u2061")
    except LatexError as error:
        reason = re.sub(r"^[\d:\s]+", "", str(error)).rstrip(".")
        raise HwgenError(
            f"the maths does not render ({reason})", r"mend the LaTeX; write a dollar sign as \$"
        ) from None


_JOINT = re.compile(r"<mo>[=≈+−±≤≥×]</mo>|<mo [^>]*>[⋅/]</mo>")
_PHONE_WIDTH = 12
"""How many characters of maths fit across a phone in large print."""
_TOO_WIDE = re.compile(f"(?:(?:<[^>]*+>)*+[^<]){{{_PHONE_WIDTH + 1}}}")


def outermost(markup: str, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
    """Find the matches that stand directly inside the `math` element."""
    depth, done = 0, markup.index(">") + 1
    for found in pattern.finditer(markup, done):
        passed, done = markup[done : found.start()], found.start()
        depth += passed.count("<") - 2 * passed.count("</") - passed.count("/>")
        if depth == 0:
            yield found


def wrappable(markup: str) -> str:
    """Cut a long formula before its outermost signs, because browsers never break one."""
    if not _TOO_WIDE.match(markup):
        return markup
    start = markup.index(">") + 1
    cuts = [start, *(joint.start() for joint in outermost(markup, _JOINT) if joint.start() > start)]
    display = "display" in markup[:start]
    opening = '<math displaystyle="true">' if display else "<math>"
    first, *rest = (markup[a:b] for a, b in pairwise([*cuts, -len("</math>")]))
    pieces = "</math><wbr>".join(
        opening + p for p in (first, *(p.replace("<mo>", '<mo form="infix">', 1) for p in rest))
    )
    return f'<span class="formula" tabindex="0">{pieces}</math></span>' if display else f"{pieces}</math>"


def latex_text(text: str) -> str:
    """Write words for use inside maths, so that none of their characters is taken for LaTeX."""
    return r"\text{" + "".join(_IN_TEXT.get(sign, sign) for sign in text) + "}"


def tree(markup: str) -> Element:
    """Parse MathML, with a space for each character that XML forbids."""
    return fromstring(re.sub(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]", " ", markup))


@lru_cache(maxsize=4096)
def plain_maths(markup: str) -> str:
    """Write MathML as one line of ordinary characters."""
    return " ".join(unicodedata.normalize("NFC", _plain(tree(markup))).split())


def _plain(element: Element) -> str:
    if not len(element):
        text = element.text or (" " if "width" in element.attrib else "")
        text = text.replace("\u2061", " " if "lspace" in element.attrib else "")
        if element.tag == "mo" and text in RELATIONS + BINARY and element.get("lspace") != "0":
            return f" {text} "
        return unicodedata.normalize("NFKC", text) if element.tag == "mi" else text
    parts = [_plain(child) for child in element]
    atoms = [
        part.strip() if re.fullmatch(r"\s*([\w.\u0300-\u036f]*|\S)\s*", part) else f"({part.strip()})" for part in parts
    ]
    if element.tag == "mover":
        return parts[0] + ACCENTS.get(parts[1], ACCENTS["¯"] if parts[1] in "\u0332\u0305‾" else f"^{parts[1]}")
    if element.tag == "mfrac":
        return "/".join(atoms)
    if element.tag == "msqrt":
        return f"√({''.join(parts).strip()})"
    signs = {"msub": "_", "munder": "_", "msup": "^", "msubsup": "_^", "munderover": "_^"}.get(element.tag)
    if signs:
        scripts = "".join(sign + atom for sign, atom in zip(signs, atoms[1:], strict=True))
        return parts[0] + re.sub(r"\^2$", "²", scripts).replace("^∗", "*").replace("^′", "′")
    return {"mtable": "; ", "mtr": " "}.get(element.tag, "").join(parts)
