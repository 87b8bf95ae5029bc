import pytest

from hwgen.errors import HwgenError
from hwgen.variants.draw import draw
from tests.support import problem_of

HEAD = "title: T\nvalues:\n  sy: 2\n"


def part(*lines):
    return HEAD + "parts:\n  a:\n" + "".join(f"    {line}\n" for line in lines)


def test_an_error_has_file_line_cause_mend_and_span():
    with pytest.raises(HwgenError) as error:
        problem_of(part("ask: Q", "answer: 3 * s_y / 2"))
    assert str(error.value).splitlines() == [
        'problem.yaml:7: part "a": no value named "s_y"; did you mean "sy"?',
        "    answer: 3 * s_y / 2",
        "                ^^^",
    ]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (part("ask: Q", "answer: 1", "answer: 2"), 8, 'duplicate key "answer", first given on line 7'),
        (part("ask: Q", "anwser: 1"), 7, 'unknown key "anwser"; did you mean "answer"'),
        (part(r'ask: "Find $\beta$"', "answer: 1"), 6, r"double quotes turn \\beta"),
        (part(r'ask: "Find $\hat y$"', "answer: 1"), 6, "use single quotes"),
        (part(r'ask: "Find $\nu$"', "answer: 1"), 6, "use single quotes"),
        (part("ask: Test $H_0: b = 0$", "answer: 1"), 6, "a colon and a space"),
        (part("ask: {{ sy }} is given", "answer: 1"), 6, "single quotes"),
        (part("ask: {{ sy }}", "answer: 1"), 6, "single quotes"),
        (part("ask: Find the # of people", "answer: 1"), 6, "start of a comment"),
        (part("ask: Q", "answer: {{ sy }} / 2"), 7, "remove them"),
        (part("ask: Q", "answer: 1", "tolerance: 0.01"), 8, "from abs, rel"),
        (part("ask: Q"), 5, "needs one answer"),
        (part("answer: 1"), 5, '"ask" is missing'),
        (part("ask: Q", "answer: 1", "kind: numbr"), 8, 'did you mean "number"'),
        (part("ask: Q", "answer: 1", "digits: four"), 8, '"digits" is not valid'),
        (part("ask: Q", "answer: 1", "digits: 2", "decimals: 2"), 9, "keep one"),
        (part("ask: Q", "answer: 1", "rubric: R"), 8, 'kind number has no "rubric"'),
        (part("ask: Q", "answer: uniform(0, 1)"), 7, "give it a name under values"),
        (part("ask: Q", "answer: a + 1"), 7, "uses itself"),
        (part("ask: |", "  One.", "", "  Two {{ sy + q }}.", "answer: 1"), 9, 'no value named "q"'),
        (part("ask: Is {{ sy big?", "answer: 1"), 6, "starts no expression"),
        (HEAD + "  b: a\nparts:\n  a: {ask: Q, answer: b}", 4, "in a circle"),
        (HEAD + "  b: c\n  c: 1\nparts:\n  a: {ask: Q, answer: b}", 4, "move it above"),
        (HEAD + "files:\n  ../x.csv: frame(a=1)\nparts:\n  a: {ask: Q, answer: 1}", 5, "can't name a file"),
        (HEAD + "text: !!python/object/apply:os.system [ls]", 4, "tags"),
        (HEAD + "\ttext: x", 4, "tab"),
        ("title: " + "[" * 50 + "]" * 50, 1, "past the limit"),
        ("a: &a [x, x]\n" + "".join(f"a{i}: &a [{'*a, ' * 9}*a]\n" for i in range(9)), 6, "past the limit"),
    ],
)
def test_bad_input_is_placed_and_explained(text, line, message):
    with pytest.raises(HwgenError, match=message) as error:
        problem_of(text)
    assert error.value.where.line == line


def test_no_break_spaces_from_a_paste_are_spaces():
    assert problem_of(part("ask: Q", "answer: sy").replace(" ", "\xa0")).steps["a"].inputs == ("sy",)


def test_scalars_stay_as_typed():
    problem = problem_of("""
        title: 1984
        values:
          small: 1e-3
          names: ["North", "South"]
        parts:
          a:
            kind: choice
            ask: Is {{ names[0] }} big?
            options:
              Yes: {text: Yes, when: small > 1}
              No: {text: No, when: small < 1}
    """)
    variant = draw(problem, ("s",))
    assert (problem.title, variant.values["small"], variant.values["a"]) == ("1984", 0.001, "No")
    assert problem.parts["a"].options["Yes"].text.markdown == "Yes"


def test_the_same_text_and_data_load_as_the_same_problem():
    """What has been worked out for a problem is cached by the object, and must survive a reload."""
    text = "title: T\nvalues: {d: 'csv(\"d.csv\")'}\nparts: {a: {ask: Q, answer: 'mean(d[\"x\"])'}}"
    first, again = (problem_of(text, {"d.csv": b"x\n1\n2\n"}) for _ in range(2))
    assert first is again
    assert problem_of(text, {"d.csv": b"x\n1\n4\n"}).data["d.csv"].columns["x"].tolist() == [1, 4]
