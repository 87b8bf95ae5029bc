"""The printouts against what R 4.2 prints for the same data."""

import re
from pathlib import Path

import pytest

from hwgen.errors import HwgenError
from tests.expressions.evaluate import evaluate

_FROM_R = Path(__file__).with_name("r_output.txt").read_text(encoding="utf-8")
CASES = dict(case.split("\n", 1) for case in _FROM_R.split("==== ")[1:])
_LEFT_OUT = re.compile(r"Deviance Residuals:\n.*\n.*\n\n|Number of Fisher.*")


@pytest.mark.parametrize("source", CASES)
def test_a_printout_is_what_r_prints(source):
    assert evaluate(source).text == _LEFT_OUT.sub("", CASES[source]).strip("\n")


def test_a_hidden_p_value_loses_its_stars():
    text = evaluate("r_summary(m, hide=['x.p', 'df'])").text
    assert re.search(r"^x .* \[A\]$", text, re.M)
    assert "*" not in text
    assert "on [B] degrees" in text
    assert "1 and [B] DF" in text


def test_an_unknown_entry_is_refused():
    with pytest.raises(HwgenError, match='no entry "pvalue"'):
        evaluate("r_t_test(x, hide='pvalue')")
