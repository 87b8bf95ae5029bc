"""The parsers that need no course, each with the inputs from which fuzzing starts."""

from collections import UserDict
from functools import cache
from typing import get_args

from hwgen.api import fit, summary
from hwgen.course.catalog import open_any
from hwgen.errors import HwgenError
from hwgen.expressions.expression import Expression
from hwgen.expressions.function import FUNCTIONS
from hwgen.files.data.columns import read_columns
from hwgen.marking.sheet import mark_sheet
from hwgen.reading.answer import Box, Form
from hwgen.reading.formats.markup import text_of_html
from hwgen.reading.formats.rows import text_of_delimited
from hwgen.reading.formats.rtf import _seen_tokens
from hwgen.reading.lines import read_sheet
from hwgen.reading.typed.cautions import warning_for
from hwgen.reading.typed.reader import describe, read_answer
from hwgen.render.formulas.maths import MATHML
from hwgen.render.formulas.print_maths import print_maths
from hwgen.render.pages import solutions_html
from hwgen.render.view import Heading, PaperView, Reader
from hwgen.resources import BANK
from hwgen.spec.policy import Credit
from hwgen.variants.paper import draw_paper
from tests.support import homework_of

DATA = {"y": [3, 5, 4, 9, 8, 12, 11, 17], "x": range(8), "z": [2, 1, 4, 3, 7, 5, 6, None], "g": list("abababba")}
VALUES = "title: T\nvalues: {x: -3, v: [1, 2, 4, 4], g: ['a', 'b', 'a', 'b'], d: 'frame(y=v^2, x=v, g=g)', "
VALUES += "m: 'fit(\"y~x\", d)'}\nparts: {a: {ask: Q, answer: x}}\ntext: |\n  "
MARKED = ("levittown", "campus-survey", "tomato-beds", "nurses-sleep", "paper-planes", "screening-test")
ARGUMENTS = ("v", "v, v", "m", "d", "0.5, 3", "v, g", "2, 5, 0.5")


class NoFiles(UserDict):
    def __bool__(self):
        return True

    def __missing__(self, name):
        raise HwgenError("there is no such file")


def view_of(problem):
    return PaperView(draw_paper(homework_of(problem, NoFiles()), ("s",)), Heading("hw", "HW"), Reader("1", "A"))


@cache
def bank_view(name):
    return PaperView(
        draw_paper(open_any(BANK / f"{name}.yaml", BANK)[0], ("s",)), Heading("hw", "HW"), Reader("1", "A")
    )


def right_sheet(name):
    return f"{name}\n" + "\n".join(
        f"{label}: {item.typed_key()}" for label, item in bank_view(name).paper.items.items()
    )


def answers(text):
    for form in get_args(Form):
        for mark, precision in ((".", "2 decimal places"), (",", "4 significant figures")):
            box = Box("1a", form, "", precision, "percent" if mark == "," else "", ("up", "down"), mark)
            answer = read_answer(text, box)
            describe(answer, box)
            warning_for(text, answer, box)


def documents(text):
    """Each format is called directly, since read_document reports any exception as a damaged file."""
    for text_of in (text_of_delimited, text_of_html):
        read_sheet(text_of(text))
    list(_seen_tokens(text))


def data(text):
    for format_1 in (False, True):
        read_columns("d.csv", text.encode(), format_1=format_1)


def sheets(text):
    """The first line names the problem."""
    name, _, sheet = text.partition("\n")
    view = bank_view(name if name in MARKED else MARKED[0])
    mark_sheet(view.paper, view.boxes, read_sheet(sheet), Credit())


def text(words):
    for markup in MATHML.findall(view_of(VALUES + "T " + words.replace("\n", "\n  ")).problems[0].text):
        print_maths(markup)


def expressions(source):
    Expression.parse(source)
    text("{{ " + source + " }}")


def formulas(source):
    summary(fit(source, DATA), at="x=1,z=2,g=a")


def problems(source):
    solutions_html(view_of(source))


SEEDS = {
    answers: [
        "$-1,234.5e-3",
        "(1, 2)",
        "p < .001",
        "A and B",
        "6.2 x 10^(-4)",
        "1/2 ± 3%",
        "0.01 < p < 0.025",
        "between .05 and .10",
        "p > 0.25",
        "[-1,5; 2,5]",
        "1 to 2",
        '"Skewed right."',
    ],
    sheets: ["levittown\nset: hw\n1a: 5\n1b: 78\n1c: 1e300\n1d: A\n1e: 1 to 2\n1f: 3", *map(right_sheet, MARKED)],
    documents: ["label,answer\n1a,5\n1b,6", "<style>.a{line-through}</style><p>1a: <s>1</s>2", r"{\rtf1 {\strike 1}2}"],
    data: [
        '# a, "b\n"x" "y"\n"1" 1 2\n"2" 3 4\n',
        "t;x\nA;1,5\nB;02\nTotal;3,5\nMean;1\nSD;1\n\nNote: a",
        "a,b\n1,2,3",
    ],
    expressions: [f"{name}({given})" for name, f in FUNCTIONS.items() if f.public for given in ARGUMENTS],
    formulas: ["y ~ (x + g)^2 - 1", "log(y) ~ . + I(x^2) + factor(z > 3)", "y ~ g / cut(x, [0, 3, 9])"],
    text: [
        "$5 ($y$) $$\\frac{{ x }}{\\sqrt[3]{\\hat y_1^2}} \\left[\\begin{matrix}1&2\\end{matrix}\\right]$$ `{{ v }}`"
    ],
    problems: [VALUES + "T", *(path.read_text(encoding="utf-8") for path in sorted(BANK.glob("*.yaml")))],
}
