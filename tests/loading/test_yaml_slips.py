"""Each slip is made on one line of a sound problem, and that is the line to blame."""

import pytest

from hwgen.errors import HwgenError
from tests.support import problem_of

SOUND = """\
title: 'Coffee and cold mornings'
topics: [regression, prediction]
values:
  n: integer(5, 9)
  x: uniform(1, 9, size=n)
  xbar: {is: mean(x), decimals: 3}
  label: '"cups"'
require:
  - xbar > 2
  - n != 7
text: |
  The kiosk's owner counted {{ x }}.
  She wants the mean.
parts:
  total:
    ask: "Find the total."
    answer: n * xbar
    decimals: 1
    mistakes:
      - answer: xbar
        say: That's the mean.
  busy:
    kind: choice
    ask: Was it busy?
    options:
      busy: {text: Yes, when: total > 30}
      quiet: {text: No, when: total <= 30}
"""


def test_the_sound_problem_loads():
    assert list(problem_of(SOUND).parts) == ["total", "busy"]


@pytest.mark.parametrize(
    ("line", "typed", "message"),
    [
        (1, "title: 'Coffee and cold mornings", "quote is not closed"),
        (7, """  label: '"cups\"""", "quote is not closed"),
        (16, '    ask: "Find the total.', "quote is not closed"),
        (24, "    ask: 'Was it busy?", "quote is not closed"),
        (1, "title: 'The kiosk's mornings'", "apostrophe"),
        (2, "topics: [regression, prediction", r"\[ is not closed"),
        (6, "  xbar: {is: mean(x), decimals: 3", "{ is not closed"),
        (26, "      busy: {text: Yes, when: total > 30", "{ is not closed"),
        (27, "      quiet: {text: No, when: total <= 30", "{ is not closed"),
        (9, "  - [xbar > 2, n > 1", r"\[ is not closed"),
        (1, "title Coffee", "no colon"),
        (3, "values", "no colon"),
        (4, "  n integer(5, 9)", "no colon"),
        (5, "  x uniform(1, 9, size=n)", "no colon"),
        (5, "  x = uniform(1, 9, size=n)", "no colon"),
        (15, "  total", "no colon"),
        (17, "    answer n * xbar", "no colon"),
        (20, "      - answer xbar", "no colon"),
        (22, "  busy", "no colon"),
        (17, "    answer:n * xbar", "needs a space"),
        (4, "  n:integer(5, 9)", "needs a space"),
        (13, "She wants the mean.", "indent the line further"),
        (17, "     answer: n * xbar", "indentation"),
        (17, "   answer: n * xbar", "indentation"),
        (17, "  answer: n * xbar", "indentation"),
        (18, "      decimals: 1", "indentation"),
        (4, "    n: integer(5, 9)", "indentation"),
        (4, " n: integer(5, 9)", "indentation"),
        (4, "n: integer(5, 9)", "indentation"),
        (23, "      kind: choice", "indentation"),
        (21, "      say: That's the mean.", "indentation"),
        (17, "\tanswer: n * xbar", "tab"),
        (24, "    ask: Note: was it busy?", "a colon and a space"),
        (24, "    ask: `busy` or not?", "first character"),
    ],
)
def test_a_slip_is_blamed_on_its_own_line(line, typed, message):
    lines = SOUND.split("\n")
    lines[line - 1] = typed
    with pytest.raises(HwgenError, match=message) as error:
        problem_of("\n".join(lines))
    assert error.value.where.line == line


def test_a_lone_value_with_no_colon_is_blamed_and_not_its_heading():
    with pytest.raises(HwgenError, match="no colon") as error:
        problem_of("title: T\nvalues:\n  n 5\nparts: {a: {ask: Q, answer: 1}}")
    assert error.value.where.line == 3


def test_a_file_copied_with_its_code_fence_is_read_and_keeps_its_line_numbers():
    problem = problem_of(f"```yaml\n{SOUND}```\n")
    assert (problem.title, problem.where.line) == ("Coffee and cold mornings", 2)
