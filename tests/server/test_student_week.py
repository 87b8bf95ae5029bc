"""A student's week in a real browser, on a phone's screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.server.school import AFTER

PHONE = {"width": 360, "height": 700}


@pytest.fixture
def phone(browser, request):
    """A tab, with or without script. A script's error or a breach of the content policy fails the test."""
    context = browser.new_context(viewport=PHONE, java_script_enabled=request.param)
    tab, errors = context.new_page(), []
    tab.on("pageerror", lambda error: errors.append(error))
    tab.on("console", lambda line: errors.append(line.text) if "Content Security Policy" in line.text else None)
    tab.has_script = request.param
    yield tab
    context.close()
    assert not errors


def look(tab, text):
    expect(tab.locator("main")).to_contain_text(text, timeout=15_000)
    if tab.has_script:
        found = Axe().run(tab)
        assert found.violations_count == 0, found.generate_report()
        assert tab.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


@pytest.mark.parametrize("phone", [True, False], indirect=True, ids=["script", "no script"])
def test_a_week(school, phone):
    school.add("sets/hw.yaml", "tries: 3")
    key = school.key("1001")
    phone.goto(school.link("1001"))
    assert "/in/" not in phone.url
    look(phone, "0 of 5 answered")
    phone.get_by_role("link", name="Homework").click()
    look(phone, "Download the PDF")
    phone.get_by_role("link", name="1. Areas").click()
    phone.get_by_label("Find its area").fill("5")
    phone.get_by_label("Find its area").press("Enter")
    expect(phone.locator("#read-1a")).to_contain_text("Read as 5")
    phone.get_by_role("button", name="Check").click()
    look(phone, "2 tries left")
    phone.get_by_text("Hint for 1a").click()
    phone.get_by_label("Find its area").fill(key["1a"])
    phone.get_by_role("button", name="Check").click()
    expect(phone.locator(".marked.correct")).to_be_visible()
    phone.get_by_label("Find half").fill("9")
    phone.get_by_role("button", name="Save and go on").click()
    phone.get_by_label("Square metres").check()
    phone.get_by_role("button", name="Save and go on").click()
    phone.set_input_files("#file", {"name": "a.txt", "mimeType": "text/plain", "buffer": f"2a: {key['2a']}".encode()})
    phone.get_by_role("button", name="Upload").click()
    look(phone, "This file counts")

    school.now = AFTER
    phone.get_by_role("link", name="Homework").click()
    phone.get_by_role("button", name="Show the solutions").click()
    look(phone, "3 of 8")
    phone.get_by_role("link", name="1. Areas").click()
    phone.get_by_text("Ask for another look at 1b").click()
    phone.get_by_label("Why should 1b").fill("I meant half.")
    phone.get_by_role("button", name="Send").click()
    look(phone, "You asked for another look")
    phone.get_by_role("link", name="Practise").click()
    phone.get_by_role("button", name="Show the solution").click()
    look(phone, "Multiply the sides")
    assert school.grades()["1001"] == "3"


@pytest.mark.parametrize("phone", [True], indirect=True)
def test_typing_is_saved_as_it_goes_and_outlives_a_dropped_network(school, phone):
    phone.goto(school.link("1001"))
    phone.goto(f"{school.address}/sets/hw/1")
    phone.fill("#box-1a", "11")
    expect(phone.locator("#status")).to_have_text("Saved.")
    phone.context.set_offline(True)
    phone.fill("#box-1b", "22")
    expect(phone.locator("#status")).to_contain_text("no connection")
    context = phone.context
    phone.close()
    context.set_offline(False)
    again = context.new_page()
    again.goto(f"{school.address}/sets/hw/1")
    expect(again.locator("#read-1b")).to_contain_text("Read as 22")
    page = school.visitor("1001").get("/sets/hw/1").text
    assert 'value="11"' in page
    assert 'value="22"' in page
