"""Constants, mixed columns, and stored draws, as a problem meets them."""

import json
import math

import pytest

from hwgen.errors import HwgenError
from hwgen.expressions.library.data import read_frame
from hwgen.variants.storage import _plain, _value
from tests.expressions.evaluate import entries, evaluate
from tests.support import hwgen_in_process, write

FLATS = read_frame("flats.csv", b"rent,rooms,a,a\n10,1,1,2\n12,1,1,2\n15,2,2,1\n17,2,2,1\n30,4+,1,2\n32,4+,2,1\n")


@pytest.mark.parametrize(("values", "area"), [("{r: 2}", 4 * math.pi), ("{r: 2, pi: 0.25}", 1)])
def test_pi_is_the_constant_unless_the_problem_has_its_own(tmp_path, values, area):
    text = f"title: T\nvalues: {values}\ntext: '{{{{ pi }}}}'\nparts:\n  area: {{ask: A, answer: pi * r^2}}\n"
    assert f"exact {area:.10g};" in hwgen_in_process("solve", write(tmp_path / "p.yaml", text))


def test_a_column_of_numbers_and_text_can_be_categories_but_not_numbers():
    assert entries(evaluate("coef(fit('rent ~ factor(rooms)', f))", f=FLATS)) == pytest.approx([11, 5, 20])
    assert evaluate("counts(f.rooms)['4+']", f=FLATS) == 2
    for source in ("fit('rent ~ rooms', f)", "fit('rent ~ factor(rooms) + rooms', f)", "mean(f.rooms)"):
        with pytest.raises(HwgenError, match="is not a number"):
            evaluate(source, f=FLATS)


def test_two_columns_of_one_name_are_refused_even_as_categories():
    with pytest.raises(HwgenError, match="two columns"):
        evaluate("factor(f.a)", f=FLATS)


@pytest.mark.parametrize(
    ("drawn", "use"),
    [
        ("fit_logistic('won ~ x', sample(d, 40, true))", "predict(v, 6)"),
        ("fit('y ~ poly(x, 2)', d, weights=uniform(1, 2, 9))", "predict(v, 6)"),
        ("cross_table(shuffle(g), won)", "v['b', '1']"),
    ],
)
def test_a_drawn_value_means_the_same_after_it_is_stored(drawn, use):
    value = evaluate(drawn)
    assert evaluate(use, v=_value(json.loads(json.dumps(_plain(value))))) == evaluate(use, v=value)
