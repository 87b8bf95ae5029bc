import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwgen.errors import HwgenError
from hwgen.kinds.spelling import is_same
from tests.exports.lms import read_canvas, read_moodle
from tests.kinds.marks import marks_of, view_of
from tests.support import write


def problem(accept):
    return (
        f"title: T\nvalues: {{x: 6, who: '\"Poisson\"'}}\nparts:\n  it: {{kind: word, ask: Which?, accept: {accept}}}"
    )


ERRORS = "[{words: [Type I, type 1], when: x > 0}, {words: Type II, when: x < 0, say: That is a miss.}]"


@pytest.mark.parametrize(
    ("accept", "typed", "verdict"),
    [
        ("chi-square", "  Chi Square. ", "correct"),
        ("chi-square", "CHISQUARE", "correct"),
        ("Student's t", "student’s  T", "correct"),
        ("naive", "naïve", "correct"),
        ("'{{ who }} {{ x }}'", "poisson 6", "correct"),
        ("'{{ who }} {{ x }}'", "binomial", "wrong"),
        ("[median, middle value]", "Middle value", "correct"),
        ("parameter", "It is a parameter.", "correct"),
        ("North", "the north", "correct"),
        ("parameter", "It is not a parameter.", "manual"),
        ("[minor, {words: A minor, when: false}]", "a minor", "wrong"),
        ("A", "It's A", "correct"),
        ("stratified", "stratefied", "manual"),
        ("stratified", "it is a stratefied sample", "manual"),
        ("stratified", "not stratified", "manual"),
        ("stratified sample", "stratified", "manual"),
        ("skewed right", "right-skewed", "manual"),
        ("stratified", "cluster", "wrong"),
        ("stratified", "%", "wrong"),
        ("independent", "dependent", "manual"),
        ("[independent, {words: dependent, when: false}]", "dependent", "wrong"),
        (ERRORS, "type-1", "correct"),
        (ERRORS, "type ii", "wrong"),
        ("p < 0.5", "p<0.5", "correct"),
        ("p < 0.5", "p > 0.5", "manual"),
        ("p = 0", "p ≠ 0", "wrong"),
        ("'-1'", "1", "wrong"),
        ("'1.5'", "15", "manual"),
    ],
)
def test_verdicts(accept, typed, verdict):
    assert marks_of(view_of(problem(accept)), {"1a": typed})["1a"].finding.verdict == verdict


def test_a_listed_wrong_word_gets_its_remark():
    view = view_of(problem(ERRORS))
    assert view.parts["1a"].message(marks_of(view, {"1a": "Type II"})["1a"]) == "That is a miss."


@given(st.lists(st.text("abcxyzé", min_size=1), min_size=1), st.sampled_from([" ", "-", "", ", ", "_", "\xa0"]))
def test_case_spacing_and_punctuation_do_not_matter(words, joint):
    assert is_same(joint.join(words).upper() + ".", " ".join(words))


@pytest.mark.parametrize(
    ("accept", "cause"),
    [
        ("[]", "needs a spelling or more"),
        ("{words: a, when: x < 0}", "no spelling is right"),
        ("'{{ whom }}'", 'no value named "whom"'),
        ("'{{ [1, 2] }}'", "needs one word or number"),
        ("'{{ it }}'", "uses itself"),
    ],
)
def test_faults_are_named(accept, cause):
    with pytest.raises(HwgenError, match=cause):
        view_of(problem(accept))


def test_quizzes_accept_each_spelling_as_text(tmp_path, run_here):
    spellings = ["chi-square", "t*", "y ~ x", "#1 }", "a<b & c"]
    write(tmp_path / "p.yaml", problem(spellings))
    write(tmp_path / "hw.yaml", "problems: [p]")
    for target in ("moodle-quiz", "canvas-quiz"):
        run_here("export", "hw.yaml", "--to", target, "--variants", "1", "--jobs", "1")
    (box,) = read_moodle(tmp_path / "build/hw/exports/moodle-quiz/hw.xml")[0].boxes
    assert all(map(box.write, [*spellings, "Chi Square"]))
    assert not box.write("test")
    ((_, (item,)),) = read_canvas(tmp_path / "build/hw/exports/canvas-quiz/hw.zip")[1].values()
    assert item.kind == "short_answer_question"
    assert {*spellings, "chi square"} <= {each.text for each in item.element.iter("varequal")}
