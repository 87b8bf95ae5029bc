"""Worked lines are checked here by Python's own arithmetic, on the plain text that a student reads."""

import re
from decimal import ROUND_HALF_UP, Decimal
from textwrap import indent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hwgen.errors import HwgenError
from hwgen.render.calculations.finding import find_arithmetic
from hwgen.render.calculations.keystrokes import CALCULATOR, keystrokes
from hwgen.render.prose import Writer
from hwgen.spec.prose.text import parse_text
from hwgen.spec.source import Source
from hwgen.variants.draw import draw
from tests.support import problem_of


def verdicts(words):
    text = parse_text(words, Source("t", "a: b").locator((), words))
    found = find_arithmetic(keystrokes(Writer({}, medium=CALCULATOR).html(text), "."))
    return [calculation.checks_out(found.numbers) for line in found.lines for calculation in line]


@pytest.mark.parametrize(
    ("words", "right", "wrong"),
    [
        (r"$38.3333 - 0.01357 \cdot 5983.0 = #$", "-42.856", "-42.885"),
        (r"$$F = \frac{(9 - 2)/2}{\sqrt{3}} = #$$", "2.02", "2.03"),
        (r"$2(3 + 1)^2\sqrt[3]{8} = #$", "64", "63"),
        (r"$e^{0.5} \ln 3 + |2 - 5| \approx #$", "4.811", "4.812"),
        (r"$1{,}200/7 = # \text{ kg}$", "171.4", "171.5"),
        (r"$3.1 \times 10^{-5}/2 = # \times 10^{-5}$", "1.55", "1.56"),
        (r"$1/8 = #\%$", "12.5", "12.4"),
        (r"$\begin{aligned} x &= 1/3 + 1 \\ &= # \end{aligned}$", "1.33", "1.34"),
        (r"$2\pi$ is about #.", "6.28", "6.29"),
        ("So (2 × 3.5 − 1 = #), as before.", "6", "7"),
        ("They are 1.5, −2, 3. Their squares add up to #.", "15.25", "15.3001"),
        (r"$10 \pm 2 \cdot 1.26$ runs from 7.5 to #.", "12.5", "12.6"),
        (r"$10 \pm 2.52 = (#, 12.5)$", "7.5", "7.4"),
        (r"$1 \pm 2.52$, so it lies between $#$ and $3.5$.", "-1.5", "-1.6"),
    ],
)
def test_a_line_is_read_as_a_calculator_would(words, right, wrong):
    assert set(verdicts(words.replace("#", right))) == {True}
    assert False in verdicts(words.replace("#", wrong))


@pytest.mark.parametrize(
    "words",
    [
        "$n - 2 = 9$ and n - 1 + 3 = 5",
        "$2 + 3 = 5x$, or 2 + 3 = 6x",
        "The cost - 3 + 4 = 9, and $x$ + 3 + 4 = 9",
        "Group 1 = 5, and 1 inch = 2.54 cm",
        r"$P(X \le 3 + 1) = 0.2$, P(2 + 1) = 0.3, $f(1 + 2) = 9$ and $t_{10 - 1} = 2.26$",
        "`1 + 1 = 3`",
        r"$2\frac{1}{2} = 2.5$ and $\log 100 = 2$",
        r"$5 \pm 2$, on 2 and 69 degrees of freedom",
        r"$0.2 \cdot 3 + \text{rest} = 7$ and $\sum 2 \cdot 3 = 60$",
    ],
)
def test_what_is_not_arithmetic_is_passed_over(words):
    assert verdicts(words) == []


def solution(values, answer, words, *, mark=".", text="Q", **options):
    problem = problem_of(
        f"title: T\nvalues: {{{values}}}\ntext: '{text}'\nparts:\n  y:\n    ask: Q\n    answer: {answer}\n"
        f"    decimals: 3\n    solution: |\n{indent(words, ' ' * 6)}"
    )
    return Writer(draw(problem, ("s",)).values, mark, problem=problem, **options).plain(problem.parts["y"].solution)


THIRD = "b: {is: 1 / 3, decimals: 2}"


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        (r"$10 \cdot {{ b }} = {{ y }}$", "10 ⋅ 0.3333 = 3.333"),
        (r"$10 \cdot {{ round(1 / 3, 1) }} = {{ y }}$", "10 ⋅ 0.3333 = 3.333"),
        (r"$10 \cdot {{ round(b, 1) if b > 0 else b }} = {{ y }}$", "10 ⋅ 0.3333 = 3.333"),
        (r"$\text{for {{ b }} kg:} \quad 10 \cdot {{ b }} = {{ y }}$", "for 0.33 kg: 10 ⋅ 0.3333 = 3.333"),
        ("300 × {{ b }} = {{ money(round(300 * b)) }}", "300 × 0.333 = $100"),
        ("10 × {{ money(b) }} = {{ money(y) }}", "10 × $0.3333 = $3.333"),
        (r"${{ b }}/100 = {{ round(b / 100, 4) }}$", "0.33/100 = 0.0033"),
        (r"$3 \pm 3 \cdot {{ b }}$ runs from {{ round(2, 2) }} to {{ 4 }}", "3 ± 3 ⋅ 0.333 runs from 2.00 to 4"),
        ("{{ round([b, b, b], 1) }}. They add up to {{ round(1, 1) }}", "0.33, 0.33, 0.33. They add up to 1.0"),
        (r"$11 \cdot {{ b }} = {{ y }}$", "11 ⋅ 0.33 = 3.333"),
    ],
)
def test_operands_get_the_digits_that_the_result_needs(words, printed):
    assert solution(THIRD, "10 * b", words) == printed


def test_with_a_decimal_comma():
    assert solution(THIRD, "10 * b", "$10{,}0 \\cdot {{ b }} = {{ y }}$", mark=",") == "10,0 ⋅ 0,3333 = 3,333"


def test_what_the_handout_gave_stays_and_the_result_follows_from_it():
    printed = solution(THIRD, "10 * b", r"$10 \cdot {{ b }} = {{ y }}$, so {{ y }}", text="{{ b }}")
    assert printed == "10 ⋅ 0.33 = 3.300, so 3.300"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.floats(1, 9000) | st.floats(-9000, -1), min_size=3, max_size=3), st.sampled_from("+-*/"))
def test_any_numbers_give_a_line_that_checks_out(numbers, sign):
    values = ", ".join(f"{name}: {{is: {x!r} / 7, digits: 3}}" for name, x in zip("abc", numbers, strict=True))
    words = "${{ a }} # {{ b }} * {{ c }} = {{ y }}$".replace("#", sign)
    line = solution(values, f"a {sign} b * c", words, text="{{ c }}").translate(str.maketrans("−∗", "-*"))
    left, right = line.split("=")
    worked = eval(re.sub(r"[\d.]+", r"Decimal('\g<0>')", left))
    assert round(worked, 12).quantize(Decimal("0.001"), ROUND_HALF_UP) == Decimal(right.replace(" ", ""))


def test_a_fault_in_a_stored_text_is_printed_as_typed_when_grading():
    words = r"See $\baar{x} < {{ b }}$ and {{ [1][5] }}, then $z$."
    assert solution(THIRD, "b", words, forgiving=True) == r"See \baar{x} < {0.33} and ?, then z."
    with pytest.raises(HwgenError, match="does not render"):
        solution(THIRD, "b", words)
