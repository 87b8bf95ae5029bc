import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwgen.errors import HwgenError
from hwgen.files import delimited
from hwgen.files.tables import read_table


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "lines"),
    [
        (b"id,name\n007,Ana\n8,Bo\n", [2, 3]),
        (b"\xef\xbb\xbfid;name\r\n007;Ana\r\n8;Bo", [2, 3]),
        ('"id"\t"name"\n"007"\t"Ana"\n"8"\t"Bo"\n'.encode("utf-16"), [2, 3]),
        (b"sep=|\nid|name\n007|Ana\n8|Bo\n", [3, 4]),
        (b"Class list, spring\n\nid;name\n007;Ana\n;\n8;Bo\n", [4, 6]),
        (b",id,,name,\n,007,,Ana\n,8,,Bo,,,\n", [2, 3]),
        (b'id, name\n="007", "Ana" \n8, Bo\n', [2, 3]),
    ],
)
@pytest.mark.parametrize("expect", [(), ("ID",)])
def test_the_same_table_however_it_was_saved(data, lines, expect):
    table = read_table("t.xls", data, expect)
    assert (table.header, table.rows, table.lines) == (["id", "name"], [["007", "Ana"], ["8", "Bo"]], lines)


def test_a_cell_may_hold_line_breaks_and_a_row_may_be_short():
    table = read_table("t.csv", b'id;typed;points\r\n1;"a, b\r\nc";1,5\r\n2;x\r\n', ["typed"])
    assert (table.rows, table.lines) == ([["1", "a, b\nc", "1,5"], ["2", "x", ""]], [2, 4])
    assert (table.column("Points"), table.column("comment")) == (["1,5", ""], ["", ""])


def test_a_workbook_is_read_from_the_worksheet_that_has_the_headings():
    book = openpyxl.Workbook()
    book.active.append(["Read me", "first"])
    sheet = book.create_sheet()
    for row in (["Spring"], [], [None, "id", "x"], [None, 100234, 0.1]):
        sheet.append(row)
    table = read_table("t.xlsx", saved(book), ["id"])
    assert (table.header, table.rows, table.lines) == (["id", "x"], [["100234", "0.1"]], [4])


def test_a_workbook_is_read_as_it_shows():
    book = openpyxl.Workbook()
    book.active.append(["id", "a", "b", "c", "d"])
    book.active.append([2173, 0.86, -0.07, 0.5, 86])
    for cell, code in zip(book.active[2], ["00000", "0%", "0.0%;[Red](0.0%)", "0.00", '0"%"'], strict=True):
        cell.number_format = code
    assert read_table("t.xlsx", saved(book)).rows == [["02173", "86%", "-7%", "0.5", "86"]]
    assert read_table("t.xlsx", saved(book), format_1=True).rows == [["2173", "0.86", "-0.07", "0.5", "86"]]


def test_a_review_file_reads_alike_from_csv_and_a_workbook():
    rows = [["student_id", "label", "typed", "points"], ["007", "1a", 'a, "b"\nc\r\n' * 900 + "d", "0.5"]]
    book, file = openpyxl.Workbook(), io.StringIO()
    book.active.append(rows[0])
    book.active.append([*rows[1][:3], 0.5])
    csv.writer(file).writerows(rows)
    for data in (saved(book), file.getvalue().encode()):
        assert read_table("review", data, rows[0]).rows == [[cell.replace("\r", "") for cell in rows[1]]]


def test_a_cell_of_any_length():
    cell = "1, 2\n" * 100_000 + "3"
    assert read_table("t", f'id,typed\n7,"{cell}"\n8,x\n'.encode(), ["id"]).rows == [["7", cell], ["8", "x"]]


def test_a_value_in_the_far_corner_is_refused_before_it_is_laid_out():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    with pytest.raises(HwgenError, match="limit of 20,000,000 cells"):
        read_table("t.xlsx", saved(book))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\n\n", "t: is empty"),
        (b'a,b\n1,2\n3,"x\n5,6\n', "t:3: a quotation mark is never closed"),
        (b"PK\x03\x04 cut short", "t: is not a workbook"),
        (b"a\n" + b"1\n" * 9, "t: has more than the limit of 8 rows"),
    ],
)
def test_refusals(data, message, monkeypatch):
    monkeypatch.setattr(delimited, "MAX_ROWS", 8)
    with pytest.raises(HwgenError, match=message):
        read_table("t", data)


cells = st.text('ab1 ,;"\n', max_size=6).map(str.strip)


@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=8), st.sampled_from(",;\t"))
def test_what_a_csv_writer_wrote_comes_back(pairs, separator):
    rows = [[str(number), *pair] for number, pair in enumerate(pairs)]
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([["id", "x", "y"], *rows])
    assert read_table("t", file.getvalue().encode(), ["id"]).rows == rows
