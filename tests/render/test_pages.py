"""The pages, in a real browser."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from hwgen.render.pages import handout_html, solutions_html
from tests.browsers import eventually
from tests.kinds.marks import DIETS, marks_of, view_of
from tests.support import filled_sheet, hwgen, keys, rows, write

ENTRIES = """() => Object.fromEntries([...document.querySelectorAll("[id^=box-]")].map((box) =>
  [box.id.slice(4), box.value ?? [...box.querySelectorAll(":checked")].map((tick) => tick.value).join(", ")]))"""
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "answers.txt"));
  document.querySelector("h2").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def handout(course, name, student="1"):
    return course / "build" / name / "students" / student / "handout.html"


def entries(tab):
    return {label: text for label, text in tab.run(ENTRIES).items() if text}


def told(tab, words):
    eventually(lambda: words in tab.text("#message"))
    return tab.text("#message")


def test_a_handout_is_filled_in_reloaded_saved_and_graded(course, tab, tmp_path):
    tab.open(handout(course, "whw10"))
    tab.fill("#box-1a", "6.200 x 10^-4")
    assert tab.text("#read-1a") == "Will be read as 0.0006200"
    key = keys(course, "whw10")["1"]
    tab.answer(key)
    tab.reload()
    assert tab.text("#status") == f"{len(key)} of {len(key)} answered"
    name, content = tab.download("#save")
    assert name == "whw10-1-answers.txt"
    assert f"Look for {name} in your downloads" in tab.text("#message")
    (tmp_path / name).write_bytes(content)
    hwgen(course, "grade", "whw10", tmp_path / name)
    grade = rows(course / "build/whw10/results/grades.csv")[0]
    assert (grade["points"], grade["status"]) == (grade["out_of"], "graded")
    tab.click("#close")
    assert tab.download("[download='magnets.csv']")[1] == (course / "build/whw10/students/1/magnets.csv").read_bytes()
    tab.open(handout(course, "whw10", "3"))
    assert entries(tab) == {}


def test_copied_answers_of_every_kind_reach_the_grader(course, tab, tmp_path):
    tab.open(handout(course, "kinds"))
    tab.click('[name="1d"][value="none"]')
    tab.answer(keys(course, "kinds")["1"] | {"1e": "Because.\n1a: this is no label"})
    tab.click("#copy")
    told(tab, "Copied")
    tab.open(write(tmp_path / "lms.html", "<textarea></textarea>"))
    tab.click("textarea")
    tab.press("Control+v")
    hwgen(course, "grade", "kinds", write(tmp_path / "a.txt", tab.value("textarea")))
    parts = [row for row in rows(course / "build/kinds/results/parts.csv") if row["student_id"] == "1"]
    assert [row["verdict"] for row in parts] == ["correct"] * 4 + ["manual"]
    assert "this is no label" in parts[-1]["typed"]


@pytest.mark.parametrize("way", ["button", "drop", "paste"])
def test_saved_answers_are_loaded_into_another_copy(tab, tmp_path, way):
    view = view_of(DIETS)
    key = {label: part.key for label, part in view.parts.items()}
    tab.open(write(tmp_path / "handout.html", handout_html(view)))
    tab.answer(key)
    text = tab.download("#save")[1].decode()
    tab.click("#copy")
    told(tab, "Copied")
    tab.click("#finish")
    tab.click("#remove")
    tab.open(write(tmp_path / "handout (1).html", handout_html(view)))
    assert entries(tab) == {} and "load it here" in tab.text("#elsewhere")
    if way == "button":
        (tmp_path / "saved.txt").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
        tab.click("#load")
        tab.upload("#file", tmp_path / "saved.txt")
    elif way == "drop":
        tab.run(DROP, text)
    else:
        tab.click("#box-1f")
        tab.press("Control+v")
    told(tab, "Loaded 10 answers.")
    tab.reload()
    assert entries(tab) == key
    assert {mark.finding.verdict for mark in marks_of(view, entries(tab)).values()} == {"correct"}


def test_loading_loses_nothing(course, tab):
    tab.open(handout(course, "kinds"))
    tab.answer({"1a": "7", "1b": "0.5"})
    for name, student, cause in [("kinds", "3", "another student"), ("whw10", "1", 'are for "whw10"')]:
        tab.run(DROP, filled_sheet(course, name, student, {"1a": "8"}))
        assert "Nothing was loaded" in told(tab, cause)
    tab.run(DROP, filled_sheet(course, "kinds", "1", {}))
    told(tab, "No answers were found")
    assert entries(tab) == {"1a": "7", "1b": "0.5"}
    tab.fill("#pasted", "1a: 12\n3\n1d: c and a\n1e: One.\nTwo.\n9z: <b>4</b>")
    tab.click("#load-pasted")
    assert told(tab, "Loaded") == 'Loaded 3 answers. "<b>4</b>" could not be entered for 9z.'
    assert entries(tab) == {"1a": "12; 3", "1b": "0.5", "1d": "A, C", "1e": "One.\nTwo."}
    tab.click("#undo")
    assert entries(tab) == {"1a": "7", "1b": "0.5"}


def test_before_saving_each_doubtful_part_is_named_and_linked(tab, tmp_path):
    tab.open(write(tmp_path / "handout.html", handout_html(view_of(DIETS))))
    tab.answer({"1a": "30 or 31", "1b": "19,903", "1c": "2.5", "1d": "1.220", "1e": "1.7000", "1g": "over"})
    assert tab.text("#read-1d") == "Will be read as 1.220"
    tab.click("#save")
    lines = tab.text("#doubts").splitlines()
    assert lines[0] == "Not answered: 1f, 1h, 1i, 1j"
    expected = ["1a: Can't be read", r"1b: .*19903\. Check: .*19\.903", "1c: .*2 decimal places", "1e: .*0 and 1"]
    assert [bool(re.match(*pair)) for pair in zip(expected, lines[1:], strict=True)] == [True] * 4, lines
    tab.click("[href='#box-1h']")
    assert tab.run("() => document.activeElement.id") == "box-1h"
    tab.click("#save")
    assert b"\n1b: 19,903\n" in tab.download("#anyway")[1]


def test_no_save_is_claimed_in_a_frame_that_blocks_it(tab, tmp_path):
    report = """<script>
      document.getElementById("save").click();
      document.getElementById("anyway").click();
      parent.postMessage(document.querySelector("main").innerText, "*");
    </script>"""
    page = (handout_html(view_of(DIETS)) + report).replace("&", "&amp;").replace('"', "&quot;")
    listen = "<script>onmessage = ({ data }) => (document.querySelector('pre').textContent = data)</script>"
    frame = f'<!doctype html><meta charset="utf-8"><pre></pre>{listen}<iframe sandbox="allow-scripts" srcdoc="{page}">'
    tab.open(write(tmp_path / "lms.html", frame + "</iframe>"))
    said = eventually(lambda: tab.text("pre"))
    assert "may block downloads" in said and "won't keep your entries" in said and "Saved" not in said


def test_the_new_kinds_and_every_notice_are_accessible(page, tmp_path):
    view = view_of(DIETS)
    page.goto(write(tmp_path / "solutions.html", solutions_html(view)).as_uri())
    found = [Axe().run(page)]
    page.goto(write(tmp_path / "handout.html", handout_html(view)).as_uri())
    page.get_by_role("textbox", name="1c Error, Mean square 2 decimal places").fill("2.5")
    page.get_by_role("combobox", name="The weight in").select_option("B")
    for width, button in [(1000, "#save"), (320, "#load"), (320, "#finish")]:
        page.set_viewport_size({"width": width, "height": 740})
        page.click(button)
        found.append(Axe().run(page))
    assert [each.generate_report() for each in found if each.violations_count] == []


@pytest.mark.parametrize("name", ["whw10", "kinds"])
def test_pages_are_accessible_and_fit_a_phone(course, page, tmp_path, name):
    answers = keys(course, name)["2"] | {"1a": "7", "1b": "eh?"}
    hwgen(course, "grade", name, write(tmp_path / "a.txt", filled_sheet(course, name, "2", answers)))
    page.set_viewport_size({"width": 360, "height": 740})
    for file in (
        "students/1/handout.html",
        "students/2/handout.html",
        "instructor/solutions/1.html",
        "results/feedback/2.html",
        "results/report.html",
    ):
        page.goto((course / "build" / name / file).as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, file
        found = Axe().run(page)
        assert not found.violations_count, file + found.generate_report()


def test_nothing_for_students_holds_a_key(course):
    key = keys(course, "kinds")["1"]["1a"]
    for path in (course / "build/kinds/students/1").iterdir():
        assert key.encode() not in path.read_bytes() and b"secret" not in path.read_bytes()
    assert key in (course / "build/kinds/instructor/solutions/1.html").read_text(encoding="utf-8")
