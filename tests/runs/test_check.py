import pytest

from hwgen.errors import HwgenError
from hwgen.runs.checking.remarks import check_problem
from hwgen.runs.workers import Workers
from tests.support import homework_of, hwgen, write


def problem(part="answer: 3 * x, digits: 4", more="", x="round(uniform(10, 90), 2)"):
    return f"title: T\nvalues:\n  x: {x}\n{more}\nparts:\n  a: {{ask: 'Use {{{{ x }}}}.', {part}}}\n"


def remarks(text, variants=30):
    return check_problem(homework_of(text), "problem", variants, Workers(1))


def faults(text):
    return [remark for remark in remarks(text) if remark.fault]


NINE = "integer(100, 700, size=9)"
# The tolerance is measured from the exact answer, which the handout's rounded y can't give.
ROUNDED_GIVEN = problem(
    "answer: 100 * y, decimals: 1, tolerance: {abs: 0.1}, solution: '$100 \\cdot {{ y }} = {{ a }}$'",
    "  y: {is: x / 7, decimals: 1}\ntext: '{{ y }}'",
)


def test_a_sound_problem_has_no_fault():
    assert faults(problem()) == []
    assert faults(problem("answer: sqrt(x - 20)", "require: [x > 20]")) == []
    assert faults(problem(more="  m: fit('y ~ v', frame(v=integer(0, 1, size=3), y=[1, 2, 4]))")) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (problem(more="require: [x > 100]"), '"x > 100" failed'),
        (problem(more="require: [x > 88]"), "nearly always redrawn"),
        (problem("answer: sqrt(x - 20)"), "a draw fails"),
        (problem(more="text: It is $\\bar{x} = 19."), "does not render"),
        (problem(more="text: It is $R^2 here."), "does not render"),
        (problem("answer: sqrt(-x)"), "no finite value"),
        (problem("answer: x / 7, decimals: 1, tolerance: {abs: 0.0001}"), "printed key would be marked"),
        (problem("answer: 3 * x, tolerance: {rel: 0.4}"), "guessing pays"),
        (problem("answer: 500 + x / 1e5"), "copying pays"),
        (problem("answer: 3 * x, mistakes: [{answer: 3 * x + 1e-9, say: S}]"), "mistake 1 can't be told"),
        (problem("answer: 3 * x", "text: It is {{ 3 * x }}."), "gives the answer away"),
        (problem("answer: x", "text: It is {{ x }}."), "gives the answer away"),
        (problem("answer: median(x)", "text: '{{ x }} have median {{ median(x) }}.'", NINE), "gives the answer away"),
        (problem("answer: 3 * x", "text: '{{ table(a=[x, x * 3]) }}'"), "gives the answer away"),
        (problem("answer: 3 * x, solution: '$4 \\cdot {{ x }} = {{ a }}$'"), "does not check out: 4*"),
        (problem("answer: 3 * x, solution: 'Since 1/3 = 0.34, go on.'"), "1/3 is 0.33333333, and is printed as 0.34"),
        (problem("answer: 3 * x, mistakes: [{answer: x, say: '$2 + 2 = 5$'}]"), "does not check out"),
        (problem("answer: x / 100, decimals: 1"), "ask for decimals: 3 here"),
        (problem("answer: y - x", "  y: {is: x + 0.5 + x / 770, decimals: 0}\ntext: '{{ y }}'"), 'decimals: 2 in "y"'),
        (ROUNDED_GIVEN, "would be marked wrong"),
        (problem("answer: 3 * x, solution: '$\\frc$'"), "does not render"),
        (problem("answer: 3 * x, mistakes: [{answer: x, say: '$x^^2$'}]"), "does not render"),
        (problem("kind: choice, options: {p: {text: P, when: x > 0}, q: {text: Q, when: x > 1}}"), "right together"),
        (problem("kind: choice, options: {p: {text: P, when: true}, q: P}"), "read the same"),
        (problem("kind: integer, answer: x / 7"), "not a whole number"),
        (problem("answer: 3 * x", "original: {x: 1 / 0}"), "no finite value"),
    ],
)
def test_fault(text, message):
    assert any(message in str(fault.error) for fault in faults(text))


def test_check_exits_1_with_a_seed_that_shows_the_fault(tmp_path):
    write(tmp_path / "course.yaml", "seed: s")
    write(tmp_path / "problems/p.yaml", problem("answer: 3 * x, solution: '{{ [1, 2][round(x / 50)] }}'"))
    output = hwgen(tmp_path, "check", "--variants", "30", code=1)
    again = output.split("see it with: hwgen ")[1].splitlines()[0].split()
    assert "no entry 2" in hwgen(tmp_path, *again, code=2)


@pytest.mark.parametrize("answer", ["median(x)", "min(x)", "max(x)", "quantile(x, 0.25)", "x[3]", "sort(x)[1]"])
@pytest.mark.parametrize("x", [NINE, f"sort({NINE})"])
def test_an_answer_may_be_one_of_many_printed_numbers(answer, x):
    assert faults(problem(f"answer: '{answer}', decimals: 1", x=x)) == []


def test_an_answer_may_be_an_entry_of_a_table():
    cells = "  y: integer(100, 900)\n  z: integer(100, 900)\ntext: '{{ table(a=[y, z]) }}'"
    assert faults(problem("kind: integer, answer: z", cells)) == []


def test_a_waived_fault_becomes_a_note_with_its_reason():
    shown = "text: It is {{ 3 * x }}."
    for text in (
        problem("answer: 3 * x, waive: {given-away: It is a warm-up.}", shown),
        problem("answer: 3 * x", shown + "\nwaive: {given-away: It is a warm-up.}"),
    ):
        (note,) = remarks(text)
        assert not note.fault and note.error.cause.endswith("waived: It is a warm-up.")


def test_a_waiver_covers_only_its_own_concern_and_is_reported_if_it_covers_nothing():
    fault, note = remarks(problem("answer: 3 * x, waive: {wide-range: Why not.}", "text: It is {{ 3 * x }}."))
    assert fault.fault and fault.concern == "given-away"
    assert note.error.cause == 'the waiver of "wide-range" on line 6 matches nothing'


@pytest.mark.parametrize(("waiver", "message"), [("givenaway: R", 'mean "given-away"'), ("working: ''", "is empty")])
def test_a_waiver_needs_a_known_name_and_a_reason(waiver, message):
    with pytest.raises(HwgenError, match=message) as error:
        homework_of(problem(f"answer: x, waive: {{{waiver}}}"))
    assert error.value.where.line == 6


LONG = "A long and careful statement"


@pytest.mark.parametrize(
    ("options", "concerns"),
    [
        ("p: {text: P, when: x > 50}, q: {text: Q, when: x <= 50}, r: R", []),
        ("p: {text: P, when: true}, q: Q", ["same-answer"]),
        (f"p: {{text: {LONG}, when: true}}, q: Q", ["same-answer", "longest-option"]),
        (f"p: {{text: {LONG}, when: x > 50}}, q: {{text: Q, when: x <= 50}}", []),
        ("p: {text: P, when: 0 < x < 50}, q: {text: Q, when: x >= 50}, r: {text: R, when: x < 0}", ["never-right"]),
    ],
)
def test_notes_on_a_choice(options, concerns):
    found = remarks(problem(f"kind: choice, options: {{{options}}}"), 50)
    assert [(remark.concern, remark.fault) for remark in found] == [(concern, False) for concern in concerns]


@pytest.mark.parametrize(("right", "is_noted"), [("{{ 3 * x }}", False), ("Above {{ x }}", True), ("3", True)])
def test_a_choice_among_a_students_own_numbers_is_not_the_same_for_all(right, is_noted):
    options = f"kind: choice, options: {{b: {{text: '{right}', when: true}}, c: '{{{{ x }}}} or thereabouts'}}"
    assert any(remark.concern == "same-answer" for remark in remarks(problem(options))) == is_noted
