"""Going over a variant's solutions with a calculator, from the digits that a student would see."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from hwgen.errors import HwgenError
from hwgen.render.calculations.finding import Arithmetic, Calculation, PrintedNumber, find_arithmetic
from hwgen.render.calculations.keystrokes import CALCULATOR, keystrokes
from hwgen.render.prose import Writer
from hwgen.runs.checking.remark import Remark, about
from hwgen.spec.problem import Part, PartGroup
from hwgen.spec.prose.text import Text
from hwgen.variants.key import Key
from hwgen.variants.variant import Variant

_MEND = "mend the line, or the formula of the answer"


def solution_remarks(variant: Variant, seed: str) -> Iterator[Remark]:
    """Report each calculation that doesn't give its printed result, and working that ends in a wrong answer."""
    problem = variant.problem
    writer = Writer(variant.values, medium=CALCULATOR, problem=problem)
    for cause in _false_lines(_arithmetic(writer, problem.solution)):
        yield Remark(HwgenError(f"solution: {cause}", _MEND, problem.where), seed, concern="working")
    seen = set[PartGroup | None]()
    for part in problem.parts.values():
        # A group's working is looked over once, with its first part.
        shared = (part.group.solution,) if part.group and part.group not in seen else ()
        seen.add(part.group)
        for text in (*shared, part.solution, part.rubric, *part.remarks):
            for cause in _false_lines(_arithmetic(writer, text)):
                yield about(part, cause, _MEND, seed, "working")
        for text in part.workings:
            for result in _refused_results(writer, text, part, variant.keys[part.name]):
                cause = f"the solution's working leads to {result:.12g}, which would be marked wrong"
                mend = "print more digits in the question, or widen or remove the tolerance"
                yield about(part, cause, mend, seed, None)


def _arithmetic(writer: Writer, text: Text) -> Arithmetic:
    return find_arithmetic(keystrokes(writer.html(text), writer.mark))


def _false_lines(arithmetic: Arithmetic) -> Iterator[str]:
    numbers = arithmetic.numbers
    for calculation in _calculations(arithmetic):
        x = calculation.worked(numbers)
        if x is not None and not calculation.checks_out(numbers):
            formula, printed = calculation.spelt(numbers), numbers[calculation.result].value
            signed = x * calculation.sign, printed * calculation.sign
            yield f"the working does not check out: {formula} is {signed[0]:.8g}, and is printed as {signed[1]:.12g}"


def _calculations(arithmetic: Arithmetic) -> list[Calculation]:
    return [calculation for line in arithmetic.lines for calculation in line]


def _refused_results(writer: Writer, text: Text, part: Part, key: Key) -> Iterator[float]:
    """Give what the lines that should end in the answer do end in, where the key does not accept that."""
    if not key.ranges:
        return
    # With every number printed as its author asked, such a line ends in the answer itself.
    as_asked, as_printed = _arithmetic(replace(writer, problem=None), text), _arithmetic(writer, text)
    for asked, printed in zip(_calculations(as_asked), _calculations(as_printed), strict=False):
        before, after = _result(asked, as_asked), _result(printed, as_printed)
        for exact, accepted in zip(key.exact, key.ranges, strict=True):
            is_answer = before.value == part.precision.round(exact) != after.value
            if is_answer and Decimal(f"{after.value:.15g}") not in accepted:
                yield after.value


def _result(calculation: Calculation, arithmetic: Arithmetic) -> PrintedNumber:
    number = arithmetic.numbers[calculation.result]
    return replace(number, value=calculation.sign * number.value)
