import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwgen.errors import HwgenError
from hwgen.files.data import read_columns


def values(text):
    columns = read_columns("d.csv", text.encode())
    assert not columns.faults
    return columns.values


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1.5,1200\n-2,35\n",
        "```csv\nx,y\n１．５,1200\n-2,35\n```\n",
        "x;y\n1,5;1.200\n−2;35\n",
        'x,y\n1.5,"1,200"\n-2,35\n',
        'x,y\n"1,5",1 200\n-2,35\n',
        'x,y\n1.5,"$1,200.00"\n(2),$35\n',
        "x\ty\n1,5\t1.200,00 €\n-2\t35 €\n",
        '"","x","y"\n"1",1.5,1200\n"2",-2,35\n',
        '"x"\t"y"\n"Ohio"\t1.5\t1200\n"Utah"\t-2\t35\n',
        "Rents\nExported,2027-01-05\n\nx,y\n1.5,1200\n\n-2,35\n",
        "x,y\n1.5,1200\n-2,35\nTotal,1235\n\nSource: the council\n",
    ],
)
def test_the_same_numbers_however_they_were_written(text):
    assert values(text) == {"x": [1.5, -2], "y": [1200, 35]}


def test_an_unlabelled_last_row_is_left_out_only_if_it_holds_the_sums():
    assert values("town,x\nA,1\nB,2\n,3\n")["x"] == [1, 2]
    assert values("town,x\nA,1\nB,2\n,4\n")["x"] == [1, 2, 4]


@pytest.mark.parametrize("first", ["A,,", "A,NA,NA"])
def test_years_as_headings_over_a_row_of_missing_values(first):
    assert values(f"town,2019,2020\n{first}\nB,1,2\nC,3,4\n")["town"] == ["A", "B", "C"]


def test_one_column_with_decimal_commas():
    assert values("x\n1,5\n7,25\n3\n") == {"x": [1.5, 7.25, 3]}


@pytest.mark.parametrize("missing", ["", "NA", "N/A", "?", "."])
def test_missing_values(missing):
    found = values(f"n,x,kind\n1,{missing},a\n2,3,{missing}\n")
    assert math.isnan(found["x"][0])
    assert (found["x"][1], found["kind"]) == (3, ["a", None])


def test_a_last_row_that_only_looks_like_a_summary_stays():
    assert values("rating,y\nAverage,1\nGood,2\nAverage,3\n")["y"] == [1, 2, 3]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("n,x\n1,2\n2,3O\n3,4\n", 'd.csv:3: column "x": "3O" is not a number'),
        ("n,x\n1,2\n2,1_0\n3,4\n", 'd.csv:3: column "x": "1_0" is not a number'),
        ('n,x\n1,5\n2,"1,234"\n', 'd.csv:3: column "x": "1,234" may be 1234 or 1.234'),
        ("n;x\n1;1.234\n2;5\n", 'd.csv:2: column "x": "1.234" may be 1234 or 1.234'),
        ("n;x\n1;1,5\n2;2,5\n3;3.5\n", 'd.csv:4: column "x": "3.5" has another decimal mark'),
        ("n,x\n1,0.5\n2,40%\n", 'd.csv:3: column "x": "40%" is a percentage'),
        ("n,x,x\n1,2,3\n", 'd.csv:1: two columns are named "x"'),
    ],
)
def test_a_doubtful_column_has_a_fault_and_spares_the_others(text, message):
    columns = read_columns("d.csv", text.encode())
    assert list(columns.faults) == ["x"]
    assert str(columns.faults["x"]).startswith(message)
    assert columns.values["n"][0] == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [("x,y\n4,2\n7,1,5\n", "d.csv:3: this row has more cells"), ("1,2\n3,4\n", "not headings"), ("x,y\n", "no rows")],
)
def test_refusals(text, message):
    with pytest.raises(HwgenError, match=message):
        read_columns("d.csv", text.encode())


@given(st.lists(st.integers(-(10**9), 10**9), min_size=1, max_size=9), st.sampled_from([",.", ".,", " ,", "'."]))
def test_amounts_in_any_locale(cents, marks):
    cells = [f"{amount / 100:,.2f}".translate(str.maketrans(",.", marks)) for amount in cents]
    assert values("n;x\n" + "".join(f"1;{cell}\n" for cell in cells))["x"] == [amount / 100 for amount in cents]
