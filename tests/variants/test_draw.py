from decimal import Decimal
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwgen.errors import HwgenError
from hwgen.variants.draw import draw
from hwgen.variants.paper import draw_paper
from hwgen.variants.storage import dump_paper, load_paper
from tests.support import homework_of, problem_of

LINE = problem_of("""
    title: T
    values:
      x: round(uniform(100, 900, size=8), 1)
      y: round(normal(0.03 * x, 2), 2)
      xbar: {is: mean(x), decimals: 1}
      ybar: {is: mean(y), decimals: 3}
      sx: {is: sd(x), decimals: 2}
      sy: {is: sd(y), decimals: 2}
      r: {is: 'cor(x, y)', decimals: 3}
    text: '{{ xbar }} {{ ybar }} {{ sx }} {{ sy }} {{ r }}'
    parts:
      slope: {ask: Q, answer: r * sy / sx, digits: 3}
      intercept: {ask: Q, answer: ybar - slope * xbar, decimals: 3}
      back: {ask: Q, answer: (30 - intercept) / slope, decimals: 2}
""")


def forms(x, decimals):
    return {x, round(x, decimals), float(f"{x:.4g}")}


@given(st.integers(0, 10**6))
def test_the_range_holds_every_mix_of_fair_forms_and_little_more(seed):
    variant = draw(LINE, (str(seed),))
    x, y = variant.values["x"], variant.values["y"]
    figures = (x.mean(), 1), (y.mean(), 3), (x.std(ddof=1), 2), (y.std(ddof=1), 2), (np.corrcoef(x, y)[0, 1], 3)
    answers = []
    for xbar, ybar, sx, sy, r in product(*(forms(value * (1 + 1e-13), places) for value, places in figures)):
        for slope in (r * sy / sx, float(f"{r * sy / sx:.3g}")):
            answers += [(30 - intercept) / slope for intercept in (ybar - slope * xbar, round(ybar - slope * xbar, 3))]
    (accepted,) = variant.keys["back"].ranges
    assert float(accepted.low) < min(answers) and max(answers) < float(accepted.high)
    assert float(accepted.high - accepted.low) < 12 * (max(answers) - min(answers)) + 0.02


def only_range(values, fields, text="T"):
    problem = problem_of(f"title: T\nvalues: {values}\ntext: '{text}'\nparts:\n  a: {{ask: Q, {fields}}}")
    accepted = draw(problem, ("s",)).keys["a"].ranges[0]
    return float(accepted.low), float(accepted.high)


@pytest.mark.parametrize(
    ("values", "fields", "text", "expected"),
    [
        ("{}", "answer: 2.5, decimals: 2", "T", (2.4901, 2.5099)),
        ("{}", "answer: 0.1 + 0.2, decimals: 1", "T", (0.201, 0.399)),
        ("{}", "answer: 200, tolerance: {rel: 0.01}", "T", (198, 202)),
        ("{}", "answer: 200, tolerance: {abs: 0.5}", "T", (199.5, 200.5)),
        ("{}", "answer: 2.5, also: [2.6], decimals: 1", "T", (2.401, 2.699)),
        ("{k: 123456 + 1}", "answer: k + 1, kind: integer", "T", (123458, 123458)),
        # A coarse table has 2.000 at 60 degrees of freedom and 1.980 at 120.
        ("{}", "answer: '100 * t_critical(0.95, 78)', decimals: 1", "T", (197.901, 200.099)),
        # The mean is 1.66667, and is printed as 1.7 although it has no name.
        ("{v: [1, 2, 2]}", "answer: 100 * mean(v), decimals: 0", "{{ round(mean(v), 1) }}", (165.67, 170.99)),
        ("{v: [1.4, 2.4]}", "answer: '10 * v[1]', decimals: 1", "{{ round(v[0]) }}", (23.901, 24.099)),
        ("{v: [1.4, 2.4]}", "answer: '10 * v[1]', decimals: 1", "{{ round(v[1]) }}", (19.901, 24.099)),
        # A student who has the data may not use the rounded mean; one who hasn't must.
        ("{v: [1, 2, 2], m: 'round(mean(v), 1)'}", "answer: 100 * m, decimals: 0", "{{ v }}", (165.67, 170.99)),
        (
            "{v: 'pick(2) - [1, 0, 0]', m: 'round(mean(v), 1)'}",
            "answer: 100 * m",
            "T",
            (169.901, 170.099),
        ),
        # No table reaches z = 5, and an end at 0 is widened in the digits of the other end.
        ("{}", "answer: normal_cdf(-5), kind: p-value, digits: 2", "T", (2.767e-7, 2.966e-7)),
        ("{}", "answer: 0.00002, also: ['round(0.00002, 4)'], kind: p-value, digits: 2", "T", (0, 0.00002099)),
        # z* is 2.57 to 2.58 in tables, so a sample size may be any of these.
        ("{}", "answer: ceil((10 * z_critical(0.99))^2), kind: integer", "T", (661, 666)),
        # The drawn data are given: rounding 12345 to four figures is no fair working.
        ("{v: 'round(uniform(12345, 12345))'}", "answer: v + 0.5, decimals: 1", "{{ v }}", (12345.401, 12345.599)),
    ],
)
def test_accepted_range(values, fields, text, expected):
    assert only_range(values, fields, text) == expected


def test_forty_rounded_inputs_take_no_exponential_work():
    values = "{" + ", ".join(f"v{i}: {{is: {i + 1} / 3, decimals: 1}}" for i in range(40)) + "}"
    low, high = only_range(values, f"answer: {' + '.join(f'v{i}' for i in range(40))}, decimals: 3")
    assert (low, high) == pytest.approx((820 / 3 - 14 / 30, 820 / 3 + 13 / 30), abs=0.002)


def test_each_value_has_its_own_stream():
    texts = [
        f"title: T\nvalues:\n{extra}  x: uniform(1, 2)\nparts:\n  a: {{ask: Q, answer: x}}"
        for extra in ("", "  w: normal(0, 1)\n")
    ]
    first, second = (draw(problem_of(text), ("s",)).values["x"] for text in texts)
    assert first == second != draw(problem_of(texts[0]), ("t",)).values["x"]


def test_running_out_of_draws_names_the_requirement_that_failed_most():
    problem = problem_of(
        "title: T\nvalues:\n  x: uniform(0, 1)\nrequire: [x > 0.1, x > 2]\nparts:\n  a: {ask: Q, answer: x}"
    )
    with pytest.raises(HwgenError, match='"x > 2" failed in'):
        draw(problem, ("s",))


def test_draws_that_would_be_unfair_are_drawn_again():
    problem = problem_of("""
        title: T
        values:
          x: integer(1, 2, size=3)
          model: fit("y ~ x", frame(x=x, y=[1, 2, 4]))
          k: integer(0, 3)
          p: {is: 'uniform(0.04, 0.06)', decimals: 2}
        text: '{{ p }}'
        parts:
          a: {ask: Q, answer: k * k, decimals: 1, mistakes: [{answer: 2 * k, say: Doubled}]}
          b: {ask: Q, kind: choice, options: {low: {text: L, when: p < 0.05}, high: {text: H, when: p >= 0.05}}}
    """)
    for seed in range(40):
        values = draw(problem, (str(seed),)).values
        assert len(set(values["x"])) == 2
        assert values["k"] in (1, 3)
        assert not 0.045 <= values["p"] < 0.05


def test_a_stored_paper_comes_back_the_same_without_drawing(monkeypatch):
    homework = homework_of(
        """
        title: T
        values:
          rows: sample(csv("d.csv"), 5)
          model: fit("y ~ x", sample(csv("d.csv"), 6))
          group: factor(pick("a", "b", size=3), ["b", "a"])
          word: pick("up", "down")
        parts:
          a: {ask: Q, answer: 'sum(rows.x) + coef(model)["x"]'}
          b: {ask: Q, kind: select-all, options: {p: {text: P, when: true}, q: Q, r: R}}
        """,
        {"d.csv": b"x,y,g\n1,2,a\n2,3,b\n3,7,\n4,4,a\n5,9,b\n6,8,a\n7,12,b\n"},
    )
    paper = draw_paper(homework, ("s",))
    monkeypatch.setattr(np.random, "Generator", None)
    again = load_paper(dump_paper(paper), homework)
    assert dump_paper(again) == dump_paper(paper)
    assert again.items["1a"].variant.values["a"] == paper.items["1a"].key.exact[0]
    assert isinstance(again.items["1a"].key.ranges[0].low, Decimal)
    assert paper.code[0].isalpha()


def test_a_scenario_whose_answer_is_zero_is_drawn():
    problem = problem_of("""
        title: T
        values: {how: 'pick("disjoint", "independent")', a: 'integer(20, 45) / 100'}
        parts:
          both: {ask: Q, answer: '0 if how == "disjoint" else a * 0.3', decimals: 4}
    """)
    assert 10 <= sum(draw(problem, (str(seed),)).values["both"] == 0 for seed in range(40)) <= 30


def test_a_printed_whole_number_is_not_shortened_in_the_range():
    assert only_range("{k: 24567 + 1}", "answer: k - 24560.5, decimals: 1", "{{ k }}") == (7.401, 7.599)


def test_the_range_allows_for_every_entry_of_a_vector_rounding_the_same_way():
    # The entries tried are 1.0004 and 1.00044, which round down. Half a unit of the fourth figure more is 1.00094.
    values = "{m: {is: 0.10004 * 1, decimals: 1}, v: 'm * [1, 1, 1] + 0.9004'}"
    low, high = only_range(values, "answer: sum(v^2), decimals: 5", "{{ m }}")
    assert low < 3 * 1.0**2 and high > 3 * 1.0009**2
