import math

import pytest
from pypdf import PdfReader
from scipy import stats

from hwgen.expressions.function import FUNCTIONS
from hwgen.render.statistical_tables import statistical_tables
from tests.support import hwgen, need_pdfs, write

TABLES = statistical_tables()


def entries(table):
    """Each entry under its row's and its column's headings."""
    columns = table.headers[-1][1:]
    return {(row[0], column): text for row in table.rows for column, text in zip(columns, row[1:], strict=True)}


def meaning(number, row, column):
    """The function and arguments that an entry stands for, read from its headings, and SciPy's value."""
    if number < 2:
        z = float(row.replace("−", "-") + column[-1])
        return "normal_cdf", (z,), stats.norm.cdf(z)
    df, head = math.inf if row == "∞" else float(row), float(column)
    if number == 2:
        return "t_critical", (1 - 2 * head, df), stats.t.isf(head, min(df, 1e9))
    if number == 3:
        return "chisq_critical", (1 - head, df), stats.chi2.isf(head, df)
    tail = float(TABLES[number].title.split()[3])
    return "f_critical", (1 - tail, head, df), stats.f.isf(tail, head, min(df, 1e7))


@pytest.mark.parametrize("number", range(len(TABLES)))
def test_every_entry_is_right_and_is_a_form_that_the_marking_accepts(number):
    for (row, column), text in entries(TABLES[number]).items():
        name, arguments, exact = meaning(number, row, column)
        assert float(text) == pytest.approx(exact, abs=0.501 * 10 ** -len(text.partition(".")[2]))
        assert float(text) in [FUNCTIONS[form].run(*arguments) for form in FUNCTIONS[name].forms]


@pytest.mark.parametrize(
    ("number", "row", "column", "from_r"),
    [
        (0, "−1.2", "0.08", "0.1003"),  # pnorm(-1.28)
        (1, "1.9", "0.06", "0.9750"),  # pnorm(1.96)
        (2, "8", "0.025", "2.306"),  # qt(0.975, 8)
        (3, "4", "0.05", "9.488"),  # qchisq(0.95, 4)
        (5, "20", "3", "3.10"),  # qf(0.95, 3, 20)
        (7, "3", "20", "26.69"),  # qf(0.99, 20, 3)
    ],
)
def test_entries_agree_with_r(number, row, column, from_r):
    assert entries(TABLES[number])[row, column] == from_r


def test_the_command_writes_a_table_to_a_page_with_the_decimal_mark(tmp_path):
    need_pdfs()
    write(tmp_path / "course.yaml", 'title: Stats\nseed: s\ndecimal_mark: ","\n')
    hwgen(tmp_path, "tables")
    assert "<td>2,306</td>" in (tmp_path / "build/statistical-tables.html").read_text(encoding="utf-8")
    assert len(PdfReader(tmp_path / "build/statistical-tables.pdf").pages) == len(TABLES)
