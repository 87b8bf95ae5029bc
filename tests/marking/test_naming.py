"""Mistakes that no author listed are named by changing one thing in the formula."""

import math

import pytest

from tests.marking.problems import ONE_MEAN
from tests.marking.sheets import marks

GIVEN = {"aa": 12.7, "bb": 4.3, "cc": 2.9, "dd": 31.1, "pp": 0.37, "n1": 14, "n2": 23}


def problem_with(answer, digits=5):
    draws = {
        name: f"round(uniform({x / 2}, {x * 1.5}), 2)" if x % 1 else "integer(10, 40)" for name, x in GIVEN.items()
    }
    text = " ".join(f"{{{{ {name} }}}}" for name in GIVEN)
    part = f"{{ask: Q, answer: '{answer}', digits: {digits}}}"
    return f"title: T\nvalues: {draws}\noriginal: {GIVEN}\ntext: '{text}'\nparts:\n  a: {part}"


@pytest.mark.parametrize(
    ("answer", "mistaken", "name", "words"),
    [
        ("dd + aa^2 / bb", 31.1 + 12.7 / 4.3, "not squared", "did not square 12.7"),
        ("aa + bb + cc * dd", 12.7 + 2.9 * 31.1, "term left out", "4.3"),
        ("dd + 1.5 * aa / cc", 31.1 + 12.7 / 2.9, "factor left out", "multiply by 1.5"),
        ("(dd - aa) / bb", 31.1 - 12.7 / 4.3, "brackets dropped", "parentheses"),
        ("dd * exp((aa - bb) / dd)", 31.1 * math.exp((4.3 - 12.7) / 31.1), "subtracted backward", "wrong order"),
        ("dd + aa / bb", 31.1 + 4.3 / 12.7, "upside down", "divide by 4.3"),
        ("dd * aa + bb", 31.1 * 2.9 + 4.3, "another number", "2.90 instead of 12.70"),
        ("dd * (1 - pp) + bb", 31.1 * 0.37 + 4.3, "complement", "subtract 0.37 from 1"),
        ("z_critical(0.9) * dd", 2.5758293 * 31.1, "wrong level", "99% level"),
        ("dd / log(aa)", 31.1 / 12.7, "log left out", "logarithm of 12.7"),
        ("aa / n1 - bb / n2", 12.7 / 23 - 4.3 / 14, "groups swapped", "two groups"),
        (
            "sqrt(aa^2 / n1 + bb^2 / n2)",
            ((13 * 12.7**2 + 22 * 4.3**2) / 35 * (1 / 14 + 1 / 23)) ** 0.5,
            "pooled for unpooled",
            "You pooled",
        ),
        (
            "pooled_sd(aa, n1, bb, n2) * sqrt(1 / n1 + 1 / n2)",
            (12.7**2 / 14 + 4.3**2 / 23) ** 0.5,
            "unpooled for pooled",
            "are pooled",
        ),
    ],
)
def test_a_mistake_is_named_in_the_students_numbers(answer, mistaken, name, words):
    (mark,) = marks(problem_with(answer), f"{mistaken:#.5g}")
    assert (mark.verdict, mark.points, mark.mistakes) == ("wrong", 0, (name,))
    assert words in mark.message
    assert not any(f" {given}" in mark.message for given in GIVEN)


def test_a_mistake_that_may_fit_by_chance_is_not_named():
    # The answer is 34.05, and 31.1 + 4.3 / 12.7 = 31.44. At two figures, many mistakes come to 31.
    (mark,) = marks(problem_with("dd + aa / bb", digits=2), "31")
    assert (mark.verdict, mark.mistakes) == ("wrong", ())


def test_a_near_miss_gets_advice_and_no_name():
    (mark,) = marks(ONE_MEAN, "2.349")
    assert mark.mistakes == ()
    assert "close" in mark.message
    assert marks(ONE_MEAN, "3.333")[0].message == ""


def test_a_mistake_whose_range_is_wider_than_its_numbers_names_nothing():
    # The difference is 0.04 exactly and 0 as printed, so this "mistake" gives any number up to 100.
    problem = """
        title: T
        values: {u: {is: 1.004 * 1, decimals: 1}, v: {is: 0.964 * 1, decimals: 1}}
        text: '{{ u }} {{ v }}'
        parts:
          a: {ask: Q, answer: u + v, digits: 3, mistakes: [{answer: 1 / (u - v + 0.01), say: Known.}]}
    """
    assert marks(problem, "21.2")[0].mistakes == ()


def test_each_remark_on_a_select_all_part_names_its_option():
    problem = """
        title: T
        parts:
          a:
            ask: Q
            kind: select-all
            shuffle: false
            options:
              first: {text: X, when: true, say: X holds.}
              second: {text: Y, say: Y fails.}
              third: {text: Z, when: true, say: Z holds.}
    """
    assert marks(problem, "B, C")[0].message == "You did not choose A: X holds. You chose B: Y fails."
