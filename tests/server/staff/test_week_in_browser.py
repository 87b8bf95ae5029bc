"""Two TAs mark a week by keyboard."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.server.school import AFTER
from tests.server.staff.week import SET, week_files


@pytest.fixture
def tabs(school, browser):
    """Tom on a laptop and Tara on a phone. A script error, or anything that the content policy blocks, fails."""
    school.now, opened, errors = AFTER, [], []
    for name, width in (("Tom", 1280), ("Tara", 360)):
        tab = browser.new_context(viewport={"width": width, "height": 800}).new_page()
        tab.on("pageerror", lambda error: errors.append(error))
        tab.on("console", lambda message: message.type == "error" and errors.append(message.text))
        tab.goto(school.link(name))
        opened.append(tab)
    yield opened
    for tab in opened:
        tab.context.close()
    assert not errors


def check(tab):
    found = Axe().run(tab)
    assert not found.violations_count, f"{tab.url}\n{found.generate_report()}"
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth"), tab.url


def keys(tab, text, last="Enter"):
    """Type into whatever has the focus, and wait for the next page."""
    tab.wait_for_function("document.activeElement !== document.body")
    tab.keyboard.type(text)
    with tab.expect_navigation():
        tab.keyboard.press(last)


def follow(tab, name):
    tab.get_by_role("link", name=name).first.focus()
    keys(tab, "")


def test_a_week(school, tabs):
    tom, tara = tabs
    check(tom)
    follow(tom, "Homework")
    files = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in week_files(school).items()]
    tom.get_by_label("Drop in").set_input_files(files)
    tom.get_by_role("button", name="Add these files").focus()
    keys(tom, "")
    check(tom)

    follow(tom, "Mark what waits")
    for _ in range(2):
        check(tom)
        if tom.locator(".file img").count():
            assert tom.locator(".file img").evaluate("image => image.naturalWidth") == 300
            keys(tom, "6.5")
        else:
            keys(tom, "1006")
    check(tom)
    keys(tom, "")
    assert tom.get_by_role("heading", name="2 students wrote this").is_visible()

    # Tara is shown the one answer of her section that Tom does not have, and then skips to the one that he has.
    tara.goto(f"{school.address}{SET}/desk")
    assert tara.locator(".answer").inner_text() == "Rows of squares."
    keys(tara, "3")
    assert "Tom has this on their desk" in tara.inner_text("main")
    check(tara)
    tom.keyboard.type("2")
    tom.keyboard.press("Tab")
    keys(tom, "Say with what.")
    keys(tara, "1")
    assert "Tom gave 2" in tara.get_by_role("alert").inner_text()
    check(tara)
    keys(tara, "2.5")

    assert tom.locator(".answer").inner_text() == "No idea."
    check(tom)
    keys(tom, "", "n")
    keys(tom, "3")
    tom.get_by_role("button", name="Undo").focus()
    keys(tom, "")
    assert tom.locator(".answer").inner_text() == "No idea."
    keys(tom, "a")
    assert tom.get_by_role("heading", name="All is marked").is_visible()

    tara.goto(f"{school.address}{SET}/students/1006")
    tara.get_by_text("Change the mark for 1a").press("Enter")
    tara.get_by_label("Points for 1a").focus()
    keys(tara, "1")
    check(tara)
    for path in ("", "/report", "/history", "/downloads"):
        tara.goto(school.address + SET + path)
        check(tara)
    for path in (f"{SET}/exports/canvas", "/staff/gradebook"):
        tom.goto(school.address + path)
        check(tom)

    shown = {}
    for id_ in range(1001, 1007):
        tom.goto(f"{school.address}{SET}/students/{id_}")
        shown[str(id_)] = tom.inner_text(".score")
    assert list(shown.values()) == [f"{points} of 8" for points in (7, 7.5, 7, 8, 6.5, 1)]
    school.run("grade", "hw")
    assert {row["student_id"]: f"{row['points']} of {row['out_of']}" for row in school.results("grades")} == shown
    assert school.results("review") == []
