"""The pages, in a real browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support import filled_sheet, hwgen, keys, rows, write


def fill_in(page, answers):
    for label, typed in answers.items():
        if page.locator(f'[name="{label}"][value]').count():
            for letter in typed.split(", "):
                page.check(f'[name="{label}"][value="{letter}"]')
        else:
            page.fill(f'[name="{label}"]', typed)


def download(page, button, path):
    with page.expect_download() as arriving:
        page.get_by_text(button).click()
    arriving.value.save_as(path)
    return path


def test_a_handout_is_filled_in_reloaded_saved_and_graded(course, page, tmp_path):
    page.goto((course / "build/whw10/students/1/handout.html").as_uri())
    page.fill('[name="1a"]', "6.2 x 10^-4")
    assert page.inner_text("#read-1a") == "Will be read as 0.00062"
    page.fill('[name="1a"]', "2.3 or 2.4")
    assert page.inner_text("#read-1a").startswith("Can't be read")
    fill_in(page, keys(course, "whw10")["1"])
    page.reload()
    assert page.inner_text("#status") == "22 of 22 answered"
    hwgen(course, "grade", "whw10", download(page, "Save answer file", tmp_path / "answers.txt"))
    grade = rows(course / "build/whw10/results/grades.csv")[0]
    assert (grade["points"], grade["out_of"], grade["status"]) == ("24", "24", "graded")
    data = download(page, "Download magnets.csv", tmp_path / "magnets.csv")
    assert data.read_bytes() == (course / "build/whw10/students/1/magnets.csv").read_bytes()
    page.goto((course / "build/whw10/students/3/handout.html").as_uri())
    assert page.input_value('[name="1a"]') == ""


def test_copied_answers_of_every_kind_reach_the_grader(course, page, tmp_path):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto((course / "build/kinds/students/1/handout.html").as_uri())
    page.check('[name="1d"][value="none"]')
    fill_in(page, keys(course, "kinds")["1"] | {"1e": "Because.\n1a: this is no label"})
    page.get_by_text("Copy", exact=True).click()
    page.get_by_text("Copied").wait_for()
    hwgen(course, "grade", "kinds", write(tmp_path / "a.txt", page.evaluate("navigator.clipboard.readText()")))
    parts = [row for row in rows(course / "build/kinds/results/parts.csv") if row["student_id"] == "1"]
    assert [row["verdict"] for row in parts] == ["correct"] * 4 + ["manual"]
    assert "this is no label" in parts[-1]["typed"]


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
