import re
from textwrap import indent

import pytest

from hwgen.errors import HwgenError
from hwgen.render.formulas.print_maths import print_maths
from hwgen.render.prose import Writer
from hwgen.variants.draw import draw
from tests.support import problem_of

VALUES = """
title: T
values:
  a: {is: 1.5, decimals: 2}
  b: -3
  tiny: 0.0001 / 8.1
  price: 265360
  word: '"<b>*x*</b> $y$"'
  v: round([1, 2.5, 4], 1)
  p: t_p_value(9, 50)
  model: fit("y ~ x", frame(x=[1, 2, 3, 4, 5], y=[-2, -4, -5, -4, -5]))
parts:
  q: {ask: Q, answer: a}
text: |
"""


def words_of(text, mark="."):
    problem = problem_of(VALUES + indent(text, "  "))
    return Writer(draw(problem, ("s",)).values, mark).plain(problem.text)


def html_of(text, mark="."):
    problem = problem_of(VALUES + indent(text, "  "))
    return Writer(draw(problem, ("s",)).values, mark).html(problem.text)


@pytest.mark.parametrize(
    ("text", "words", "formulas"),
    [
        ("It costs $65.90 ($y$).", "It costs $65.90 (y).", 1),
        ("From $5 to $10, or $5-$10.", "From $5 to $10, or $5-$10.", 0),
        ("Price ($) and tax ($), in $1000s ($x$).", "Price ($) and tax ($), in $1000s (x).", 1),
        ("It costs ${{ price }} ($y$), or \\${{ b }}.", "It costs $265,360 (y), or −$3.", 1),
        ("$2x$ and $ x + 1 $ and \\(y\\)", "2x and x + 1 and y", 3),
        ("$$x_1 * y_1 * z$$ \\[ a^2 \\]", "x_1 ∗ y_1 ∗ z a²", 2),
        ("$\\frac{{ a }}{{ b }}$", "1.50/(−3)", 1),
        ("$\\frac{{{ a }} + 1}{{{ b }}}$", "(1.50+1)/(−3)", 1),
        ("${{ a }} + {{ b }}x$", "1.50 − 3x", 1),
        ("{{ a }} + {{ b }}x", "1.50 − 3x", 0),
        ("${{ a }} - {{ b }}$", "1.50 − (−3)", 1),
        ("$-{{ b }}$, $+{{ b }}$, $-\\,{{ b }}$", "−(−3), +(−3), − (−3)", 3),
        ("-{{ b }} and $x$ - {{ b }} and 2 * {{ b }}", "-(−3) and x - (−3) and 2 * (−3)", 1),
        ("It is 5 - ${{ b }}, or **{{ b }}**", "It is 5 - (−$3), or −3", 0),
        ("- {{ b }}\n- {{ b }}", "−3 −3", 0),
        ("${{ b }}^2$", "(−3)²", 1),
        ("$1 + {{ b }}^2$", "1 + (−3)²", 1),
        ("$2 \\cdot {{ b }}$", "2 ⋅ (−3)", 1),
        ("$p = {{ p }}$, p = {{ p }}", "p < 0.001, p < 0.001", 1),
        ("$\\overline{Y}$", "Ȳ", 1),
        ("$a = 5%$ or $5\\%$", "a = 5% or 5%", 2),
        ("{{ tiny }}", "1.235 × 10^−5", 0),
        ("{{ v }}", "1.0, 2.5, 4.0", 0),
        ("{{ word }}", "<b>*x*</b> y", 1),
        ("`d$x + d$y - {{ b }}`", "d$x + d$y - -3", 0),
        ("{{ equation(model) }}", "ŷ = −2.2 − 0.6 x", 1),
        ("{{ table(x=v, y=[a, blank('A'), b]) }}", "x y 1.0 1.50 2.5 A 4.0 −3", 0),
    ],
)
def test_text(text, words, formulas):
    html = html_of(text)
    assert (words_of(text), html.count("<math")) == (words, formulas)


def test_the_decimal_comma():
    assert words_of("{{ a }}; ${{ a }}$; {{ v }}", ",") == "1,50; 1,50; 1,0; 2,5; 4,0"


@pytest.mark.parametrize(
    "text",
    [
        '<a rel="attachment" href="file:///etc/passwd">x</a><script>1</script>',
        "[x](file:///etc/passwd) [x](javascript:alert(1))",
        '[x](#a "$$\\text{x} y$$") {{ table(a=[word], labels=[word], caption=word) }}',
        "{{ scatter(v, v, x_label=word, alt='\"><script>') }} ${{ word }}$",
    ],
)
def test_text_never_becomes_markup(text):
    assert not re.search(r"<(script|img|b)\b|<a [^>]*(rel=|file:|javascript:|<math)", html_of(text))


def test_bad_maths_is_placed():
    with pytest.raises(HwgenError, match="does not render") as error:
        html_of("{{ a }} is fine.\n\nBut $\\frc{1}{2}$ is not.")
    assert error.value.where.text.strip().startswith("But")


def test_an_anova_table_hides_cells():
    table = words_of('{{ anova_table(model, hide=["Regression.ss", "Regression.f"]) }}')
    assert "Regression 1 A 3.6 B 0.1240 Residuals 3 2.4 0.8 Total 4 6" in table.replace(".0 ", " ").replace("6.0", "6")


@pytest.mark.parametrize(
    "call",
    [
        "scatter(v, v, line=true, bands='both', labels=['A', '', ''])",
        "scatter(concat(v, v), concat(v, v^2), groups=repeat(['a', 'b'], 3), line=true)",
        "scatter([1, 1], [2, 2], line=[[0, 1], [1, 1]])",
        "residual_plot(model)",
        "histogram(v)",
        "box_plot(v, ['a', 'a', 'b'])",
        "qq_plot(model)",
        "panel(frame(y=v, x=v, g=['a', 'b', 'a']), 'y')",
    ],
)
def test_every_plot_has_alt_text_and_finite_marks(call):
    html = html_of("{{ " + call + " }}")
    assert len(re.search(r'<svg [^>]*role="img" aria-label="([^"]*)"', html)[1]) > 30
    assert not re.search(r"\b(nan|inf)\b", html)


def test_maths_for_print_keeps_every_symbol():
    markup = re.search("<math.*</math>", html_of("$\\hat y_1 = \\frac{x^2}{\\sqrt{n - 2}}$"))[0]
    assert re.sub(r"<[^>]*>|\s", "", print_maths(markup)) == "𝑦\u0302₁=𝑥²𝑛−2"
