"""What an author who comes from R writes. The expected figures are R's, for the data in evaluate.py."""

import pytest

from hwgen.render.media import without_tags
from hwgen.render.view import Heading, PaperView, Reader
from hwgen.variants.paper import draw_paper
from tests.expressions.evaluate import COLUMNS, entries, evaluate
from tests.support import homework_of


def printed(text):
    values = "".join(f"  {name}: {COLUMNS[name].tolist()}\n" for name in "xyg")
    problem = f"""
title: T
values:
{values}
  d: frame(x=x, y=y, g=g)
  T: cross_table(g, x > 6)
text: |
  {text}
parts: {{a: {{ask: A, answer: 1}}}}
"""
    view = PaperView(draw_paper(homework_of(problem), ("s",)), Heading("hw", "HW"), Reader("1", "A"))
    return " ".join(without_tags(str(view.problems[0].text).replace("<t", " <t")).split())


@pytest.mark.parametrize(
    ("source", "expected"),
    [("!true", [False]), ("!1 > 2 & 3 != 4", [True]), ("sum(!(x > 4))", [3]), ("x[!x > 2]", [1, 2])],
)
def test_an_exclamation_mark_is_not(source, expected):
    assert entries(evaluate(source)) == expected


# t.test(x, mu = 5, alternative = tail)
@pytest.mark.parametrize(
    ("tail", "p"), [("less", 0.903749137442), ("greater", 0.0962508625582), ("two.sided", 0.192501725116)]
)
def test_a_tail_may_have_the_name_of_an_alternative(tail, p):
    assert evaluate(f"t_p_value(1.42313613393, 8, tail='{tail}')") == pytest.approx(p)


# anova(lm(y ~ x), lm(y ~ x + g))
def test_an_anova_table_compares_two_models():
    table = '{{ anova_table(fit("y ~ x", d), fit("y ~ x + g", d)) }}'
    assert printed(table).endswith("Reduced 7 29.57949 Full 5 28.76687 2 0.8126212 0.071 0.9327")
    assert "0.071" not in printed(table.replace(") }}", ', hide=["Full.f"]) }}'))


# table(g, x > 6), and its prop.table
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{{ T }}", "FALSE TRUE a 2 1 b 1 3 c 1 1"),
        ('{{ table(T, labels=["Low", "High"]) }}', "Low High a 2 1 b 1 3 c 1 1"),
        ('{{ round(proportions(T, "rows"), 2) }}', "FALSE TRUE a 0.67 0.33 b 0.25 0.75 c 0.50 0.50"),
    ],
)
def test_a_matrix_with_names_prints_as_a_table(text, expected):
    assert printed(text) == expected
