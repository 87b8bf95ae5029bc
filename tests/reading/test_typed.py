import random
import subprocess
import sys
from dataclasses import asdict
from decimal import Decimal
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from hwgen.cli.main import cli
from hwgen.reading.answer import Blank, Box, Interval, Number, Prose, Unreadable
from hwgen.reading.blank_sheet import answer_line, blank_sheet
from hwgen.reading.documents import read_document
from hwgen.reading.lines import read_sheet
from hwgen.reading.typed.cautions import warning_for
from hwgen.reading.typed.reader import browser_script, describe, read_answer, read_label

TABLE = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_bytes())
BOXES = [Box("1a", **{**group["box"], "options": tuple(group["box"].get("options", ()))}) for group in TABLE]
CASES = [
    (typed, box, state, says)
    for box, group in zip(BOXES, TABLE, strict=True)
    for key, state in (("reads", "read"), ("warns", "warned"), ("refuses", "unreadable"))
    for says, texts in group.get(key, {}).items()
    for typed in texts
]
PIECES = [
    *"0123456789..,,;;--+ ()[]<>=%$#/^*:|\"'\t\n±−²½⁻×ŷİßΣ😀\xa0\u2028\x85\ufeff\x1c\0AbCpk",
    *("12", "500", "0.001", "e-4", " to ", " or ", " and ", " m", " million", " miles", "x10^", "none", "size"),
    *("\n1b: ", "\n# 1a. ", "\nset: ", "\n| ", "<br>", "\nThanks"),
]


def reading(typed, box):
    answer = read_answer(typed, box)
    return {
        "state": {Blank: "blank", Unreadable: "unreadable"}.get(type(answer), "read"),
        "says": describe(answer, box),
        "warning": warning_for(typed, answer, box),
    }


def agrees(got, state, says):
    if state == "warned" or got["warning"]:
        return (got["state"], state) == ("read", "warned") and says in got["warning"]
    return got["state"] == state and (got["says"] == says if state == "read" else says in got["says"])


def scrambled(count):
    """Runs of awkward pieces, and the table's cases with a piece put in."""
    draw = random.Random(2027)
    for _ in range(count):
        typed, box, *_ = draw.choice(CASES)
        place = draw.randint(0, len(typed))
        yield typed[:place] + draw.choice(PIECES) + typed[place + draw.randint(0, 1) :], box
        yield "".join(draw.choices(PIECES, k=draw.randint(0, 6))), draw.choice(BOXES)
        yield typed, draw.choice(BOXES)


def in_browser(page, call, arguments):
    if page.evaluate("typeof hwgenReading") == "undefined":
        page.set_content(f"<script>{browser_script()}</script>")
    return page.evaluate(f"all => all.map(each => hwgenReading.{call}(...each))", arguments)


@pytest.mark.parametrize(("typed", "box", "state", "says"), CASES)
def test_table_in_python(typed, box, state, says):
    assert agrees(reading(typed, box), state, says), reading(typed, box)


def test_table_in_the_browser(page):
    found = in_browser(page, "read", [[typed, asdict(box)] for typed, box, *_ in CASES])
    assert [case for case, got in zip(CASES, found, strict=True) if not agrees(got, *case[2:])] == []


def test_table_in_validate(tmp_path):
    path = tmp_path / "answers.txt"
    for typed, box, state, says in CASES:
        text = blank_sheet("s", "7", "K", [box]).replace("\n1a:", "\n" + answer_line("1a", typed))
        path.write_text(text, encoding="utf-8")
        result = CliRunner().invoke(cli, ["validate", str(path)])
        shown, warning = result.output.split("\n")[3:5]
        got = {"state": ["read", "unreadable"][result.exit_code], "says": shown.removeprefix("1a: ")}
        assert agrees({**got, "warning": warning}, state, says), typed


def test_browser_and_python_agree_on_anything(page):
    cases = list(scrambled(3000))
    found = in_browser(page, "read", [[typed, asdict(box)] for typed, box in cases])
    assert [(*case, got) for case, got in zip(cases, found, strict=True) if got != reading(*case)] == []


def test_what_is_typed_in_the_browser_reaches_the_grader(page):
    cases = [*scrambled(700), *(case[:2] for case in CASES)]
    blanks = [[blank_sheet("s", "7", "K", [box, Box("1b")]), {"1a": typed, "1b": "4"}] for typed, box in cases]
    for (typed, box), text in zip(cases, in_browser(page, "sheetText", blanks), strict=True):
        sheet = read_document("answers.txt", text.encode())
        assert (sheet.set_name, list(sheet.answers), sheet.answers["1b"]) == ("s", ["1a", "1b"], "4"), typed
        assert read_answer(sheet.answers["1a"], box) == read_answer(typed, box), typed


def test_the_browser_loads_what_it_saved(page):
    cases = [*scrambled(300), *(case[:2] for case in CASES)]
    blanks = [[blank_sheet("s", "7", "K", [box, Box("1b")]), {"1a": typed, "1b": "4"}] for typed, box in cases]
    loaded = in_browser(page, "parseSheet", [[text] for text in in_browser(page, "sheetText", blanks)])
    for (typed, box), sheet in zip(cases, loaded, strict=True):
        assert read_answer(sheet["answers"].pop("1a"), box) == read_answer(typed, box), typed
        assert sheet == {"set": "s", "student": "7", "variant": "K", "answers": {"1b": "4"}}


def test_the_browser_loads_a_sheet_edited_by_hand(page):
    text = (
        "\ufeffSet: hw1\r\nStudent ID = '007'\rvariant: KQ72 # mine\n\nQ1(a) 0.5\nProblem 2\n---\n2A = It rises.\n"
        "2x = 4\n\n  | 1a: 3\n# 2b. Slope [number] 7\n2b:\n# 2c. Mean [number]\n8\n2c:\n2d:\n"
    )
    answers = {"1a": "0.5", "2a": "It rises.\n2x = 4\n\n1a: 3", "2b": "7", "2c": "8", "2d": ""}
    assert in_browser(page, "parseSheet", [[text]]) == [
        {"set": "hw1", "student": "007", "variant": "KQ72", "answers": answers}
    ]
    assert read_sheet(text).answers == answers


def test_a_label_given_twice_is_one_answer_if_both_read_alike(page):
    texts = ["1a: 93\n1a: 93 df", "1a: 1.22\n1a: 1.220", "1a: 93\n1a: 94"]
    says = [describe(read_label(read_sheet(text), "1a", Box("1a")), Box("1a")) for text in texts]
    assert says == ["93", "1.220", "it was given more than one answer"]
    loaded = in_browser(page, "parseSheet", [[text, [asdict(Box("1a"))]] for text in texts])
    assert [sheet["answers"]["1a"] for sheet in loaded] == ["93", "1.220", "93 or 94"]


def test_script_cannot_close_its_element():
    assert "</" not in browser_script() and "<!--" not in browser_script()


@pytest.mark.parametrize(("typed", "digits"), [("0.80", 2), ("12.5k", 3), ("87.0%", 3), ("1/2", 15), ("6.20e-4", 3)])
def test_digits_are_kept_as_typed(typed, digits):
    assert len(read_answer(typed, Box("1a")).value.as_tuple().digits) == digits


@given(st.floats(-1e12, 1e12), st.sampled_from(["", ".4g", ".3e", ",.2f", ".6f"]), st.sampled_from(".,"))
def test_numbers_as_python_prints_them(value, form, mark):
    text = format(value, form)
    typed = text if mark == "." else text.translate(str.maketrans(".,", ",."))
    assert read_answer(typed, Box("1a", decimal_mark=mark)) == Number(Decimal(text.replace(",", "")))


@given(
    st.lists(st.decimals(-(10**7), 10**7, places=3), min_size=2, max_size=2),
    st.sampled_from([", ", " to ", " - ", ";"]),
)
def test_intervals_as_python_prints_them(ends, between):
    typed = between.join(f"{end:,}" for end in ends)
    assert read_answer(typed, Box("1a", "interval")) == Interval(min(ends), max(ends))


@given(st.text(), st.sampled_from(BOXES))
def test_any_text_gets_an_answer(typed, box):
    assert describe(read_answer(typed, box), box)


@pytest.mark.parametrize("piece", ["1", "1,", "1 ", "a", "a ", "a(", "ab.", "(", "1+", "-", "m2", ". "])
def test_runs_up_to_and_past_the_limits(piece):
    for box in BOXES[:-1]:
        for length in (190, 1900, 9000):
            assert isinstance(read_answer("1 " + piece * (length // len(piece)) + "!", box), Unreadable)
    assert "10000 characters" in read_answer(piece * 10_001, Box("1a", "text")).cause


def test_blank_and_prose():
    assert read_answer(" \u200b\n", Box("1a")) == Blank()
    assert read_answer(" One.\r\n\r\nTwo # ² ", Box("1a", "text")) == Prose("One.\n\nTwo # ²")


def test_validate_needs_no_heavy_library(tmp_path):
    (tmp_path / "a").write_text("1a: 1")
    code = (
        "import sys; from hwgen.cli.main import cli; cli(['validate', 'a'], standalone_mode=False);"
        "print({'numpy', 'weasyprint', 'pypdf', 'docx', 'python_calamine', 'striprtf'} & set(sys.modules))"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=tmp_path)
    assert result.stdout.endswith("set()\n")
