import base64
import re

import pytest
from playwright.sync_api import expect

from hwgen.exports.class_page.locks import passwords
from hwgen.intake.roster.student import Student
from tests.exports.small_course import SEED, build
from tests.support import hwgen, keys, rows, write_roster


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = build(tmp_path_factory.mktemp("course"), "large_print: [410157]")
    assert "3. Download" in hwgen(folder, "export", "hw", "--to", "class-page")
    return folder


@pytest.fixture
def file(course):
    return course / "build/hw/exports/class-page/hw.html"


def enter(page, words):
    page.fill("#who", words)
    page.press("#who", "Enter")


def downloaded(page, selector):
    with page.expect_download() as download:
        page.click(selector)
    return download.value.path().read_bytes()


def test_nothing_of_a_student_is_readable(course, file):
    text = file.read_text(encoding="utf-8")
    sealed = b"".join(map(base64.b64decode, re.findall(r"^[0-9a-f]{24}:(.*)$", text, re.M)))
    secrets = [SEED, "divide by eight", *(answers["1a"] for answers in keys(course, "hw").values())]
    secrets += [row[column] for row in rows(course / "roster.csv") for column in ("id", "name", "email")]
    assert len(sealed) > 5000
    assert [secret for secret in secrets if secret in text or secret.encode() in sealed] == []


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("00410155", "Zoë Émery"),
        (" 410 155 ", "Zoë Émery"),
        ("zoe.emery@EXAMPLE.edu", "Zoë Émery"),
        ("000410157", "Wilhelmina Zabel"),
        ("0077001", "Ignatius Fox"),
        ("77001", "<b>Bobby</b> (1 0 R) Tables"),
    ],
)
def test_an_id_or_email_opens_its_own_handout(page, file, typed, name):
    page.goto(file.as_uri())
    enter(page, typed)
    expect(page.locator(".facts b")).to_have_text(name)
    assert page.locator("html.large").count() == (name == "Wilhelmina Zabel")


@pytest.mark.parametrize("typed", ["999", "077001", "twins@example.edu"])
def test_unknown_and_ambiguous_names_open_nothing(page, file, typed):
    page.goto(file.as_uri())
    enter(page, typed)
    expect(page.locator("#refusal")).to_contain_text("No handout has that id or email")


def test_it_is_the_handout_and_its_answers_are_graded(page, course, file, tmp_path):
    own = course / "build/hw/students/00410155"
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto((own / "handout.html").as_uri())
    handout = page.inner_html("main").strip()
    page.goto(file.as_uri())
    enter(page, "410155")
    expect(page.locator("#status")).to_have_text("0 of 3 answered")
    assert page.inner_html("#handout").strip() == handout
    assert "divide by eight" not in page.content()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate("document.fonts.load('1em \"hwgen maths\"').then(fonts => fonts.length)") == 1
    assert downloaded(page, "a[download='beans.csv']") == (own / "beans.csv").read_bytes()
    page.fill("[name='1a']", keys(course, "hw")["00410155"]["1a"])
    (tmp_path / "answers.txt").write_bytes(downloaded(page, "#save"))
    hwgen(course, "grade", "hw", tmp_path / "answers.txt")
    assert rows(course / "build/hw/results/grades.csv")[0]["points"] == "1"


def test_a_reload_keeps_entries_and_a_second_student_can_switch(page, file):
    page.goto(file.as_uri())
    enter(page, "410155")
    page.fill("[name='1a']", "12.5")
    page.reload()
    expect(page.locator("[name='1a']")).to_have_value("12.5")
    page.click("#leave")
    expect(page.locator("#who")).to_have_value("")
    enter(page, "qabara@example.edu")
    expect(page.locator(".facts b")).to_have_text("Quentin Abara")
    expect(page.locator("[name='1a']")).to_have_value("")
    page.click("#leave")
    enter(page, "zoe.emery@example.edu")
    expect(page.locator("[name='1a']")).to_have_value("12.5")


def test_at_a_plain_http_address_it_says_what_to_do(page, file):
    page.route("**/*", lambda route: route.fulfill(path=file))
    page.goto("http://course.test/hw.html")
    expect(page.locator("#insecure")).to_be_visible()
    expect(page.locator("#who")).to_be_hidden()


def test_an_id_beats_another_students_number():
    students = [Student("12", "A"), Student("b", "B", "B@x.edu", links={"sis": "12"})]
    assert passwords(students) == {"12": ["=12"], "b": ["~b", "~b@x.edu"]}


def test_300_students_of_whw10_would_take_under_5_mb(tmp_path):
    hwgen(tmp_path, "build", "whw10", "--roster", write_roster(tmp_path, 6), "--format", "html")
    hwgen(tmp_path, "export", "whw10", "--to", "class-page")
    text = (tmp_path / "build/whw10/exports/class-page/whw10.html").read_text(encoding="utf-8")
    shared = re.sub(r"(?m)^[0-9a-f]{24}:.*\n", "", text)
    assert len(shared) + 50 * (len(text) - len(shared)) < 5_000_000
