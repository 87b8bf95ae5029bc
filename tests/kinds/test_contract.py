"""Every kind of part goes through every command and every export. A new kind needs one row in EXAMPLES."""

import json
import zipfile

import pytest

from hwgen.exports.gradescope.run import autograde
from hwgen.exports.target import TARGETS
from hwgen.kinds.all_kinds import KINDS
from tests.exports.lms import read_canvas, read_moodle
from tests.support import filled_pdf, filled_sheet, keys, need_pdfs, rows, write

OPTIONS = "shuffle: false, options: {a: Red, b: {text: Blue, when: x > 0}, c: {text: Green, when: x > %s}}"
# The part's own fields, with x = 6; what `solve --json` gives; and, for each box, a right and a wrong answer.
EXAMPLES = {
    "number": ("answer: x / 8, decimals: 2", 0.75, [("0.75", "0.61")]),
    "integer": ("answer: x * 7", 42, [("42", "37")]),
    "p-value": ("answer: x / 100, decimals: 3", 0.06, [("0.060", "0.41")]),
    "interval": ("center: x, margin: 1.5, decimals: 1", [4.5, 7.5], [("(4.5, 7.5)", "(1.2, 9.9)")]),
    "choice": (OPTIONS % 9, "b", [("B", "A")]),
    "select-all": (OPTIONS % 1, ["b", "c"], [("B, C", "A")]),
    "word": ("accept: [median, 'the {{ x }}th value']", "median", [("median", "range")]),
    "match": (
        "shuffle: false, options: {r: Red, b: Blue}, rows: {sky: {text: Sky, answer: b}, ox: {text: Ox, answer: r}}",
        {"sky": "b", "ox": "r"},
        [("B", "A"), ("A", "B")],
    ),
    "table": (
        'table: "Of|A|B|C\\n 1|[a]|[b]|[c]", decimals: 2, boxes: {a: x/8, b: x/4, c: {kind: integer, answer: x*7}}',
        {"a": 0.75, "b": 1.5, "c": 42},
        [("0.75", "0.61"), ("1.50", "2.83"), ("42", "37")],
    ),
    "text": ("rubric: Any reason.", None, [("", "Because.")]),
}
GRADEBOOKS = ("canvas", "moodle", "blackboard", "brightspace")
ROSTER = "Student,ID,SIS User ID,SIS Login ID,Email\nAl Ames,51,1001,al,al@x.edu\nBo Birk,52,1002,bo,bo@x.edu\n"


def moodle_has_answers(path):
    """Reading a box asserts that one of its options earns full marks."""
    return list({bool(question.boxes) for question in read_moodle(path)})


def canvas_has_answers(path):
    items = [item for _, group in read_canvas(path)[1].values() for item in group]
    return list({any(score.text == "100" for score in item.element.iter("setvar")) for item in items})


QUIZZES = {"moodle-quiz": ("hw.xml", moodle_has_answers), "canvas-quiz": ("hw.zip", canvas_has_answers)}


def test_the_examples_cover_every_kind_and_every_target():
    assert EXAMPLES.keys() == KINDS.keys()
    assert {*QUIZZES, *GRADEBOOKS, "class-page", "print", "gradescope"} == TARGETS.keys()


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_works_everywhere(kind, tmp_path, run_here):
    need_pdfs()
    fields, solved, boxes = EXAMPLES[kind]
    answers = [dict(zip(("1a", "1b", "1c", "1d"), typed, strict=False)) for typed in zip(*boxes, strict=True)]
    write(tmp_path / "course.yaml", "seed: s\n")
    write(tmp_path / "roster.csv", ROSTER)
    write(tmp_path / "sets/hw.yaml", "problems: [p]\n")
    part = f"{{kind: {kind}, ask: Which?, points: 2, {fields}}}"
    write(tmp_path / "problems/p.yaml", f"title: P\nvalues: {{x: 6}}\nparts:\n  it: {part}\n")
    output = tmp_path / "build/hw"

    assert json.loads(run_here("solve", "p", "--json")) == (solved if isinstance(solved, dict) else {"it": solved})
    run_here("build", "hw", "--roster", "roster.csv")
    assert keys(tmp_path, "hw")["1001"] == answers[0]
    assert all(f'name="{label}"' in (output / "students/1001/handout.html").read_text("utf-8") for label in answers[0])

    sheet = write(tmp_path / "in/al.txt", filled_sheet(tmp_path, "hw", "1001", answers[0]))
    (tmp_path / "in/bo.pdf").write_bytes(filled_pdf(output / "students/1002/handout.pdf", answers[1]))
    run_here("validate", sheet)
    run_here("grade", "hw", "in")
    marked = {(row["student_id"], row["verdict"]) for row in rows(output / "results/parts.csv")}
    is_computed = kind != "text"
    assert marked == (
        {("1001", "correct"), ("1002", "wrong")} if is_computed else {("1001", "blank"), ("1002", "manual")}
    )
    assert answers[1]["1a"] in run_here("explain", "hw", "1002")

    for target in GRADEBOOKS:
        run_here("export", "hw", "--to", target)
        al = (output / "exports" / target / "grades.csv").read_text("utf-8-sig").replace('"', "").splitlines()
        assert ("2" if is_computed else "0") in next(line for line in al if "1001" in line or "al@" in line).split(",")
    for target in ("class-page", "print", "gradescope"):
        run_here("export", "hw", "--to", target)
    zipfile.ZipFile(output / "exports/gradescope/autograder.zip").extractall(tmp_path / "grader/source")
    write(tmp_path / "grader/submission/answers.txt", sheet.read_text("utf-8"))
    sent = {"created_at": "2027-01-01T00:00:00Z", "users": [{"email": "al@x.edu"}]}
    write(tmp_path / "grader/submission_metadata.json", json.dumps(sent))
    assert autograde(tmp_path / "grader", "visible")["score"] == (2 if is_computed else 0)

    for target, (file, has_answers) in QUIZZES.items():
        said = run_here("export", "hw", "--to", target, "--variants", "1", codes=(0, 2))
        if "has no question like" in said:
            assert not (output / "exports" / target / file).exists()
        else:
            assert has_answers(output / "exports" / target / file) == [is_computed]
