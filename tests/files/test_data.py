import math
import re

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from hwgen.cli.main import cli
from hwgen.errors import HwgenError
from hwgen.files.data.columns import read_columns
from hwgen.render.view import Heading, PaperView, Reader
from hwgen.variants.paper import draw_paper
from tests.support import homework_of, write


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
        "x y\n1.5 1200\n-2 35\n",
        'x y\n1.5 1200\n-2 35\n"" ""\n',
        "x\xa0y\n1.5\xa01200\n-2\xa035\n",
        "x y\n1.5 1\xa0200\n-2\xa0 35\n",
        "Study 7\nIt has 2 rows\n\nData: x y\n1.5 1200\n-2 35\n",
        "x,y\n(kg),[cm]\n1.5,1200\n-2,35\n",
        "My data\n\n   x     y\n----  ----\n 1,5  1200\n  -2\t35\n",
        '"x" "y"\n"New York" 1.5 1200\n"Utah" -2 35\n',
        '"x","y"\n"1",1.5,1200\n"2",-2,35\n',
        "# made by savetxt\n# x y\n1.5 1200\n-2 35\n",
        "| x | y |\n|---|--:|\n| 1.5 | 1200 |\n| -2 | 35 |\n",
        '# a, "b; c\n' * 500 + "x,y\n1.5,1200\n# second batch\n-2,35\n",
        "% one, two\n" * 60 + "x y\n1.5 1200\n-2 35\n",
        "A line of the preamble.\n" * 70 + "x,y\n1.5,1200\n-2,35\n",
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


def test_wide_gaps_let_a_cell_hold_spaces():
    assert values("home town  x\nNew York   3\nUtah       4\n") == {"home town": ["New York", "Utah"], "x": [3, 4]}


@pytest.mark.parametrize("heading", ["#", "# of rooms", "% fat"])
def test_a_heading_may_look_like_a_comment(heading):
    assert values(f"# About, this\n{heading},y\n1,2\n3,4\n") == {heading: [1, 3], "y": [2, 4]}


TOWNS = "town,n,rate\nA,100,12\nB,200,11\nC,300,10\nD,400,9\n"


@pytest.mark.parametrize(
    "rows",
    [
        "Region Totals,1000,10",
        "All towns,1001,",
        "Ohio,1000,42",
        "Average,250,10.5",
        "Total,1000,42\nMean,250,10.5\nSD,129.1,1.29",
    ],
)
def test_rows_that_sum_up_the_others_are_left_out_with_a_note(rows):
    columns = read_columns("d.csv", (TOWNS + rows).encode())
    assert columns.values["n"] == [100, 200, 300, 400]
    assert [note.partition(" is left out")[0] for note in columns.notes] == [
        f'd.csv:{line}: the row "{row.split(",")[0]}"' for line, row in enumerate(rows.split("\n"), 6)
    ]


def test_a_total_above_the_rows_is_left_out():
    assert values("town,n\nTotal,30\nA,10\nB,20\n")["n"] == [10, 20]


@pytest.mark.parametrize("row", ["Average,40,3", "Total,7,3", "Ohio,1000,3"])
def test_a_last_row_with_other_numbers_is_kept_with_a_note(row):
    columns = read_columns("d.csv", (TOWNS + row).encode())
    assert columns.values["rate"] == [12, 11, 10, 9, 3]
    assert "is kept as data" in columns.notes[0]


def test_a_sum_by_chance_is_data():
    assert read_columns("d.csv", b"t,x,y\nA,1,2\nB,2,4\nC,3,6\n").notes == ()
    assert values("rating,n\nPoor,12\nGood,65\nAverage,40\nTotal,117\n")["n"] == [12, 65, 40]


def test_format_1_keeps_the_rows_that_it_had():
    for row, count in (("Average,40,3", 4), ("Region Totals,1000,10", 5)):
        assert len(read_columns("d.csv", (TOWNS + row).encode(), format_1=True).lines) == count


def test_fit_says_what_was_left_out(tmp_path):
    (tmp_path / "d.csv").write_text(TOWNS + "Total,1000,10")
    output = CliRunner().invoke(cli, ["fit", str(tmp_path / "d.csv"), "rate ~ n"]).output
    assert 'd.csv:6: the row "Total" is left out' in output


def test_a_code_keeps_its_zero_in_print_and_is_still_a_number():
    problem = """
title: T
values: {d: 'csv("d.csv")', some: 'frame(zip=d.zip[0:2], rent=d.rent[0:2])'}
text: "{{ table(d) }}\\n\\n{{ d }}"
files: {rents.csv: some}
parts: {a: {ask: Sum, answer: sum(d.zip)}}
"""
    homework = homework_of(problem, {"d.csv": b"zip,rent\n02173,900\n10027,1500\n01002,700\n"})
    view = PaperView(draw_paper(homework, ("s",)), Heading("hw", "HW"), Reader("1", "A"))
    assert view.problems[0].text.count("01002") == 2
    assert list(view.problems[0].files.values()) == [b"zip,rent\r\n02173,900\r\n10027,1500\r\n"]
    assert view.paper.sections[0][0].key.exact == (2173 + 10027 + 1002,)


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
        ("n;x\n1;2\n2;" + "9" * 120, 'd.csv:3: column "x": "999'),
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
    [
        ("x,y\n4,2\n7,1,5\n", "d.csv:3: this row has more cells"),
        ('"","x","at"\n"1",5,c(1, 2)\n"2",7,c(3, 4)\n', "d.csv:2: this row has more cells"),
        ("plot,x,y\n1,30,10,5\n2,40,12,5\n", "d.csv:2: this row has more cells"),
        ("id;x\n1;30;a\n2;40;b\n", "d.csv:2: this row has more cells"),
        ("town x\nNew York 3\nSan Jose 4\n", "d.csv:2: this row has more cells"),
        ("a  b  c\n1  2  3\n4     6\n7  8  9\n", "d.csv:3: this row has fewer cells"),
        ("1,2\n3,4\n", "not headings"),
        ("x,y\n", "no rows"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(HwgenError, match=message):
        read_columns("d.csv", text.encode())


@given(st.lists(st.integers(-(10**9), 10**9), min_size=1, max_size=9), st.sampled_from([",.", ".,", " ,", "'."]))
def test_amounts_in_any_locale(cents, marks):
    cells = [f"{amount / 100:,.2f}".translate(str.maketrans(",.", marks)) for amount in cents]
    assert values("n;x\n" + "".join(f"1;{cell}\n" for cell in cells))["x"] == [amount / 100 for amount in cents]


def test_a_code_keeps_its_zero_alone_and_under_another_name():
    problem = """
title: T
values: {d: 'csv("d.csv")', one: 'pick(d.zip[0:1])', some: 'frame(post=d.zip[0:2], zip=d.rent[0:2])'}
text: |
  A {{ d.zip[0] }} B {{ one }} C {{ d[2, "zip"] }} D {{ some.post }} E {{ d.rent[0] }} F {{ d.zip[0] + 0 }}

  {{ some }}

  {{ table(Code=sort(d.zip)) }}
files: {rents.csv: 'some[0:1]'}
parts: {a: {ask: Sum, answer: one}}
"""
    homework = homework_of(problem, {"d.csv": b"zip,rent\n02173,2173\n10027,1500\n01002,700\n"})
    view = PaperView(draw_paper(homework, ("s",)), Heading("hw", "HW"), Reader("1", "A")).problems[0]
    assert "A 02173 B 02173 C 01002 D 02173, 10027 E 2173 F 2173" in view.text
    assert re.findall(r"<td[^>]*>(\d+)", view.text) == ["02173", "2173", "10027", "1500", "01002", "02173", "10027"]
    assert list(view.files.values()) == [b"post,zip\r\n02173,2173\r\n"]


@pytest.mark.parametrize(
    "rows",
    [
        "N,a,1 N,b,2 Subtotal,,3 S,c,4 S,d,8 Subtotal,,12",
        "N,a,1 N,b,2 N,Subtotal,3 S,c,4 S,d,8 S,Subtotal,12 Total,,15",
        "N,a,1 N,b,2 N_total,,3 S,c,4 S,d,8 S_total,,12 Grand_total,,15 Source:_a_survey,,",
        "N,a,1 Total,,1 S,b,2 S,c,4 S,d,8 Total,,14",
        "Total,,15 N_total,,3 N,a,1 N,b,2 S_total,,12 S,c,4 S,d,8",
    ],
)
def test_subtotals_are_left_out_with_a_note(rows):
    columns = read_columns("d.csv", "\n".join(["area,town,y", *rows.split()]).replace("_", " ").encode())
    assert columns.values["y"] == [1, 2, 4, 8]
    assert columns.notes[0].endswith("is left out, since it only sums up a group of rows (and 1 more like it)")


@pytest.mark.parametrize(
    "text",
    [
        "year,sex,y\n2001,Men,1\n2001,Women,2\n2001,Total,3\n2002,Men,4\n2002,Women,8\n2002,Total,12\n",
        "shop,y\nAsh,1\nBay,2\nTotal Wine,7\nElm,4\nFir,8\nOak,5\n",
    ],
)
def test_a_row_that_may_be_a_subtotal_is_kept_with_a_note(text):
    columns = read_columns("d.csv", text.encode())
    assert len(columns.values["y"]) == 6
    assert re.match(r'd.csv:4: the row "Total.*" is kept as data', columns.notes[0])


def test_format_1_read_subtotals_as_data():
    text = b"town,y\na,1\nb,2\nSubtotal,3\nc,4\nd,8\n"
    assert read_columns("d.csv", text, format_1=True).values["y"] == [1, 2, 3, 4, 8]


@pytest.mark.parametrize("command", [["check", "--variants", "1", "--jobs", "1"], ["preview"]])
def test_an_author_is_told_how_a_file_was_read(tmp_path, run_here, command):
    write(tmp_path / "d.csv", "town,y\na,1\nb,2\nTotal,3\n")
    write(tmp_path / "p.yaml", 'title: T\nvalues: {d: csv("d.csv")}\nparts: {a: {kind: text, ask: Why, rubric: Any}}')
    assert 'note: d.csv:4: the row "Total" is left out' in run_here(*command, "p.yaml")
