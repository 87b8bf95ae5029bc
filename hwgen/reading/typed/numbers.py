"""One number, from folded text to a Decimal and back."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple

from hwgen.reading.answer import Box, DecimalMark
from hwgen.reading.typed.grammar import GRAMMAR, LIMITS, Refusal, compiled, pattern
from hwgen.reading.typed.units import asked_unit, read_suffix

EXACT = Context(prec=2000)
_FRACTION = Context(prec=LIMITS["fraction_digits"], rounding=ROUND_HALF_UP)


class Quantity(NamedTuple):
    value: Decimal
    power: int
    """Of the % or multiplier that was typed; `value` already has it."""


def read_quantity(text: str, box: Box) -> Quantity:
    """Read a number with its sign, exponent or divisor, and any unit or multiplier after it."""
    text = pattern("spaced_decimals").sub(lambda decimals: decimals[0].replace(" ", ""), text)
    unit = asked_unit(box.unit)[0]
    restated = bool(unit) and text.endswith(" " + unit)
    found = pattern("number").search(text[: -len(unit) - 1] if restated else text)
    if not found or (found[1] and found[3]):
        raise Refusal("not_number", GRAMMAR["examples"][box.decimal_mark]["number"])
    sign, money, late_sign, digits, exponent, divisor_sign, divisor, gap, suffix = found.groups("")
    value = _read_digits(digits, box.decimal_mark, scientific=bool(exponent))
    if divisor:
        value = _divide(value, _read_digits(divisor, box.decimal_mark, scientific=False))
    power = 0
    if suffix or (money and not restated):
        power = read_suffix(suffix, box, attached=not gap, money=bool(money))
        if restated and asked_unit(box.unit)[1]:
            raise Refusal("other_unit", box.unit)
    shift = int(exponent or 0)
    if abs(shift) > LIMITS["power"] or (value and value.adjusted() + shift + power > LIMITS["largest"]):
        raise Refusal("range")
    value = value.scaleb(shift + power, EXACT)
    negative = ("-" in (sign, late_sign)) != bool(divisor_sign)
    return Quantity(value.copy_negate() if negative and value else value, power)


def _read_digits(digits: str, mark: DecimalMark, *, scientific: bool) -> Decimal:
    for when, form in GRAMMAR["digits"]:
        if (when in ("any", mark) or (when == "exponent" and scientific)) and (found := compiled(form).search(digits)):
            whole, fraction = (*found.groups(""), "")[:2]
            return Decimal(f"0{re.sub('[^0-9]', '', whole)}.{fraction}")
    raise Refusal("point_or_group" if re.fullmatch(r"\d+\.\d+", digits) else "separators", digits)


def _divide(top: Decimal, bottom: Decimal) -> Decimal:
    if not bottom:
        raise Refusal("zero_divisor")
    if not top:
        return top
    value = _FRACTION.divide(top, bottom)
    # Padded, so that 1/2 is never taken for a number rounded to one digit.
    return value.quantize(Decimal(f"1e{value.adjusted() - _FRACTION.prec + 1}"), context=EXACT)


def without_noise(value: Decimal) -> Decimal:
    """The whole number that software printed as 3.0000000000000004; any other value as it is."""
    whole = value.to_integral_value()
    if EXACT.subtract(value, whole).copy_abs() < Decimal(1).scaleb(-LIMITS["noise_places"]):
        return whole or Decimal(0)
    return value


def show(value: Decimal, mark: DecimalMark) -> str:
    """Write a number with the digits that were typed, so that 1.220 keeps its 0. A fraction loses its padding."""
    if len(value.as_tuple().digits) >= LIMITS["fraction_digits"]:
        value = value.normalize(EXACT)
    # As in JavaScript, an exponent takes over where the zeros would be hard to count.
    is_plain = -7 < value.adjusted() < 16
    if not value and not is_plain:
        return "0"
    return format(value, "f" if is_plain else "e").replace("+", "").replace(".", mark)
