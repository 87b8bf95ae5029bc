import pytest

from hwgen.course.folder import Course
from hwgen.course.next_term import LASTING_FIELDS
from hwgen.spec.course import Settings
from hwgen.spec.homework import SetFields
from hwgen.spec.source import Source
from tests.support import keys, write

OF_ONE_TERM = {"term", "seed", "due", "extensions", "excused", "solutions", "large_print", "dropped", "extra_time"}
OF_ONE_TERM |= {"opens", "staff"}


def everything(root):
    return " ".join(f"{p.relative_to(root)} {p.read_text(encoding='utf-8')}" for p in root.rglob("*") if p.is_file())


def test_every_field_has_been_judged_to_last_or_not():
    assert {*Settings.model_fields, *SetFields.model_fields} - LASTING_FIELDS == OF_ONE_TERM


@pytest.mark.parametrize(
    "settings",
    [
        "{title: Stats, seed: 5ecre7, dropped: [1001], late: {penalty: 0.1}, sets: {hw1: {excused: [1002]}}}",
        "\ufeff---\r\nseed: 5ecre7 # was 5ecre7x\r\ntitle: Stats\r\n# 1003 ill\r\nlate:\r\n  penalty: 0.1\r\n...\r\n",
        "  title: Stats\n  'seed': >\n    5ecre7\n  dropped: &gone\n  - 1001\n  late: {penalty: 0.1}\n"
        "  sets:\n    hw1:\n      excused: *gone\n      due: 2020-02-01\n  extra_time:\n    1004: 2 days",
    ],
)
def test_nothing_of_a_student_or_a_secret_comes_along(term, settings):
    term.build("hw1")
    term.hand_in("hw1", "1001")
    (term.root / "course.yaml").write_bytes(settings.encode())
    write(
        term.root / "sets/hw1.yaml",
        "title: 'No: 012'\ninstructions: |\n  # Read\n  $\\bar x$ is 'it'.\n# excused: [1002]\n"
        "extensions: {1003: 2020-03-01,\n  1004: 2020-03-01}\nsolutions: true\n"
        "problems:\n- sums\n- {pick: 1, from: [areas]}",
    )
    for name in ("problems/class.csv", "problems/notes.yaml", "templates/list.csv", ".schemas/x.json", "server/key"):
        write(term.root / name, "ids: 1001 5ecre7")
    output = term.run("init", "../next", "--from", ".")
    new = term.root.parent / "next"
    assert "notes.yaml is not copied" in output
    kept = Course.at(new).settings
    copied = everything(new).replace(kept.seed, "")  # A random seed may hold any digits.
    assert not [word for word in ("1001", "1002", "1003", "1004", "5ecre7", "2020-0") if word in copied]
    assert len(kept.seed) == 32
    assert (kept.title, str(kept.late.penalty), kept.sets) == ("Stats", "0.1", {})
    assert Source.read(new / "sets/hw1.yaml").data == {
        "title": "No: 012",
        "instructions": "# Read\n$\\bar x$ is 'it'.\n",
        "problems": ["sums", {"pick": "1", "from": ["areas"]}],
    }


def test_the_next_term_builds_with_its_data_and_other_numbers(term, monkeypatch):
    write(term.root / "problems/data/x.csv", "x\n1\n2\n4")
    text = "title: M\nvalues: {d: 'csv(\"data/x.csv\")'}\ntext: Hello.\nparts: {m: {ask: Mean., answer: mean(d.x)}}"
    (term.root / "problems/linked.yaml").symlink_to(write(term.root.parent / "elsewhere.yaml", text))
    term.build("hw1", problems="sums, linked")
    term.run("init", "../next", "--from", ".")
    assert "not empty" in term.run("init", "../next", "--from", ".", code=2)
    monkeypatch.chdir(new := term.root.parent / "next")
    term.run("build", "hw1", "--roster", term.root / "roster.csv", "--format", "html", "--jobs", "1")
    old_keys, new_keys = (keys(root, "hw1")["1001"] for root in (term.root, new))
    assert old_keys["1a"] != new_keys["1a"] and old_keys["2a"] == new_keys["2a"]
