"""Finding the calculations in a line of keystrokes: arithmetic on numbers alone, and the result printed for it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from hwgen.errors import HwgenError
from hwgen.expressions.expression import Expression
from hwgen.expressions.precision import magnitude, round_to
from hwgen.expressions.values import Value
from hwgen.render.calculations.keystrokes import BREAK, UNKNOWN
from hwgen.spec.prose.text import CLOSE, OPEN

# Each number is replaced by a name, which the patterns below look for.
_NAME = r"@\d+"
_LITERAL = r"(?<![\w.])(?:\d+(?:\.\d+)?|\.\d+)(?:e-?\d+)?"
_NUMBER = re.compile(f"{_LITERAL}|{OPEN}(\\d+){CLOSE}")
_FUNCTIONS = {"√": "sqrt", "ln": "log", "exp": "exp", "choose": "choose"}
_WORD_OR_LETTER = re.compile(r"(?<=[\d)])[^\W\dπ]\w*|\b(?!π)[^\W\d](?:\b|(?=\d))|\b(?!ln\b|exp\b)[^\W\d]\w*(?=[(^])")
_KEY = rf"{_NAME}|\b(?:ln|exp|choose)\b|[-+*/^()±%!|√π{UNKNOWN}]|(?<=\))'|'(?=[@(])"
_CHAIN = re.compile(rf"(?:{_KEY}|[ =])+")
_RESULT = re.compile(rf"(-?)({_NAME}) ?(%?)")
_GAP = f"[ ,{BREAK}]*"
_END = rf"[ {BREAK}]*(-?)({_NAME})[ {BREAK}]*"
_ENDS = re.compile(rf"(?:[^@.=]{{0,40}}?|=)(?P<between>between)?[(\[]?{_END}(?(between)and|(?:to|[,;])){_END}")
"""The two ends of an interval, in the same sentence as its ± and a few words after it."""
_IS = re.compile(rf"{BREAK}{_GAP}(?:which )?(?:is|equals)(?: about)?[ {BREAK}]+(?=-?@)")
_TOTAL = re.compile(
    rf"(-?{_NAME}(?:[,;] -?{_NAME})*)[.,] (?:and )?(?:(their squares)|they|these|which) (?:add up|sum) to{_END}", re.I
)
_MIRRORED = str.maketrans("()", ")(")
# Binary arithmetic leaves noise in the last of a float's 16 digits.
_NOISE = 1e-12


@dataclass(frozen=True)
class PrintedNumber:
    value: Value
    places: int = 0
    """Where its last digit stands: 2 for hundredths, -1 for tens."""

    @classmethod
    def read(cls, digits: str) -> PrintedNumber:
        mantissa, _, power = digits.partition("e")
        value, places = float(digits), len(mantissa.partition(".")[2]) - int(power or 0)
        if digits.isdigit():
            # The zeros of 45700 may only fill the places, but few results are rounded to under two figures.
            places = -min(len(digits) - len(digits.rstrip("0")), max(0, magnitude(value) - 1))
        return cls(value, places)

    def is_rounding_of(self, x: float) -> bool:
        return bool(abs(round_to(x, self.places) - self.value) <= _NOISE * abs(self.value))


@dataclass(frozen=True)
class Calculation:
    """Arithmetic on some of a text's numbers, and the number that the text gives as its result."""

    formula: Expression
    result: str
    sign: int = 1
    """-1 if a minus sign stands before the result's digits. The formula then gives the digits' own value."""
    percent: bool = False
    """Whether the result is a percentage, for which the arithmetic may give either 0.25 or 25."""

    def worked(self, numbers: Mapping[str, PrintedNumber]) -> float | None:
        """Give what a calculator shows, or None if the arithmetic has no answer or the result is not one number."""
        try:
            x = self.formula({name: numbers[name].value for name in self.formula.names})
        except HwgenError:
            return None
        printed = numbers[self.result].value
        if not (isinstance(x, float) and isinstance(printed, float)):
            return None
        return 100 * x if self.percent and abs(100 * x - printed) < abs(x - printed) else x

    def checks_out(self, numbers: Mapping[str, PrintedNumber]) -> bool:
        x = self.worked(numbers)
        return x is not None and numbers[self.result].is_rounding_of(x)

    def spelt(self, numbers: Mapping[str, PrintedNumber]) -> str:
        """Write the arithmetic out with its numbers, for a message."""
        inside = self.formula.source.removeprefix("-")[1:-1]
        return re.sub(r"\bn\d+", lambda name: f"{numbers[name[0]].value:.12g}", inside)


Line = tuple[Calculation, ...]
"""Calculations that share numbers: the steps of a chain of equals signs, or the two ends of an interval."""


@dataclass(frozen=True)
class Arithmetic:
    """All the arithmetic of one text. Its numbers are named n0, n1 and so on."""

    lines: tuple[Line, ...]
    numbers: dict[str, PrintedNumber]
    """Those that are written out."""
    holders: dict[str, int]
    """Those whose place is only held, with the number in each holder."""


def find_arithmetic(typed: str) -> Arithmetic:
    """Read a line of keystrokes. Anything that is not plain arithmetic, such as a side with an x, is passed over."""
    numbers: dict[str, PrintedNumber] = {}
    holders: dict[str, int] = {}

    def named(number: re.Match[str]) -> str:
        serial = len(numbers) + len(holders)
        if number[1]:
            holders[f"n{serial}"] = int(number[1])
        else:
            numbers[f"n{serial}"] = PrintedNumber.read(number[0])
        return f"@{serial}"

    return Arithmetic(_lines(_NUMBER.sub(named, typed.replace("@", UNKNOWN))), numbers, holders)


@lru_cache(maxsize=4096)
def _lines(text: str) -> tuple[Line, ...]:
    lines: list[Line] = []
    for total in _TOTAL.finditer(text):
        entries = total[1].replace(";", ",").replace("@", "n")
        lines.append(tuple(_calculation(f"sum(concat({entries})^{2 if total[2] else 1})", total[3], total[4])))
    text = _IS.sub("=", _WORD_OR_LETTER.sub(UNKNOWN, text))
    for chain in _CHAIN.finditer(text):
        sides = chain[0].split("=")
        sides[0] = _after_stray_bracket(sides[0])
        sides[-1] = _before_stray_bracket(sides[-1])
        if "±" in chain[0]:
            # The ends may follow an equals sign, and so be part of the chain already.
            equals = chain[0].find("=", chain[0].rindex("±"))
            ends = _ENDS.match(text, chain.end() if equals < 0 else chain.start() + equals)
            lines.append(tuple(_interval(sides, ends)) if ends else ())
        else:
            lines.append(tuple(_equalities(sides)))
    return tuple(filter(None, lines))


def _after_stray_bracket(side: str) -> str:
    """Give what follows the last bracket that has no partner, as that of an aside which holds the calculation."""
    opened, start = list[int](), 0
    for at, key in enumerate(side):
        if key == "(":
            opened.append(at)
        elif key == ")" and opened:
            opened.pop()
        elif key == ")":
            start = at + 1
    return side[opened[-1] + 1 if opened else start :].strip()


def _before_stray_bracket(side: str) -> str:
    """Give what comes before the first bracket that has no partner."""
    return _after_stray_bracket(side[::-1].translate(_MIRRORED)).translate(_MIRRORED)[::-1]


def _equalities(sides: list[str]) -> Iterator[Calculation]:
    """Pair each side that is arithmetic with the next side that is one number."""
    results = [_RESULT.fullmatch(side) for side in sides]
    for at, side in enumerate(sides):
        result = next(filter(None, results[at:]), None)
        if result and not results[at] and (formula := _formula(side)):
            yield from _calculation(formula, *result.groups())


def _interval(sides: list[str], ends: re.Match[str]) -> Iterator[Calculation]:
    for side in sides:
        low, high = _formula(side.replace("±", "-")), _formula(side.replace("±", "+"))
        if side.count("±") == 1 and not side.startswith("±") and low and high:
            yield from _calculation(f"min({low}, {high})", ends[2], ends[3])
            yield from _calculation(f"max({low}, {high})", ends[4], ends[5])


def _calculation(formula: str, sign: str, result: str, percent: str = "") -> Iterator[Calculation]:
    name = result.replace("@", "n")
    try:
        yield Calculation(Expression.parse(f"{sign}({formula})"), name, -1 if sign else 1, bool(percent))
    except HwgenError:
        return  # These keys make no arithmetic, as in "3 + = 4".


def _formula(side: str) -> str:
    """Write one side of an equation in the expression language; empty if it is not arithmetic on numbers alone."""
    # A sign that opens a side and stands apart continues something that came before, as in "cost - 3 + 4".
    if UNKNOWN in side or "@" not in side or side.startswith(("- ", "+ ")):
        return ""
    side = re.sub(rf"(√|ln|exp) ?({_NAME})", r"\1(\2)", side)
    side = re.sub(r"\|([^|]+)\|", r"abs(\1)", side)
    side = re.sub(rf"({_NAME}|\([^()]*\))!", r"factorial(\1)", side)
    side = re.sub(rf"({_NAME}) ?%", r"(\1/100)", side)
    # Two numbers side by side are a list, or a mixed number such as 2½; anything else side by side is a product.
    if re.search(r"\d +@|\d ?\(\(@\d+\)/\(@\d+\)\)", side):
        return ""
    side = re.sub(r"(?<=[\d)π]) ?(?=[@(√πa-z])", "*", side)
    side = re.sub("|".join(_FUNCTIONS), lambda name: _FUNCTIONS[name[0]], side)
    return side.replace("@", "n").replace("'", ",").replace("π", "3.141592653589793")
