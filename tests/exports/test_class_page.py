import base64
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from hwgen.exports.class_page.locks import passwords
from hwgen.exports.class_page.page import initials
from hwgen.intake.roster.student import Student
from tests.browsers import ChromiumTab
from tests.exports.small_course import SEED, build
from tests.support import hwgen, keys, rows, write, write_roster

SETTINGS = """large_print: [410157]
sets: {hw: {due: 2099-03-02 17:00, extensions: {410157: 2099-04-09 08:15}}}
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = build(tmp_path_factory.mktemp("course"), SETTINGS)
    assert "3. Download" in hwgen(folder, "export", "hw", "--to", "class-page")
    return folder


@pytest.fixture
def file(course):
    return course / "build/hw/exports/class-page/hw.html"


def ask_for(tab, words):
    tab.fill("#who", words)
    tab.press("Enter")


def enter(tab, words):
    ask_for(tab, words)
    tab.click("#yes")
    tab.wait_for("#status")


def code_of(course, student_id):
    return re.search("variant: (.*)", (course / f"build/hw/students/{student_id}/answers.txt").read_text("utf-8"))[1]


def test_nothing_of_a_student_is_readable(course, file):
    text = file.read_text(encoding="utf-8")
    sealed = b"".join(map(base64.b64decode, re.findall(r"^[0-9a-f]{24}:(.*)$", text, re.M)))
    secrets = [SEED, "divide by eight", *(answers["1a"] for answers in keys(course, "hw").values())]
    secrets += [row[column] for row in rows(course / "roster.csv") for column in ("id", "name", "email")]
    assert len(sealed) > 5000
    assert [secret for secret in secrets if secret in text or secret.encode() in sealed] == []


def test_an_id_or_email_opens_its_own_handout(tab, course, file):
    for typed, student_id, letters in [
        (" 410 155 ", "00410155", "Z. É."),
        ("zoe.emery@EXAMPLE.edu", "00410155", "Z. É."),
        ("000410157", "410157", "W. Z."),
        ("0077001", "0077001", "I. F."),
        ("77001", "77001", "R. T."),
    ]:
        tab.open(file)
        ask_for(tab, typed)
        assert tab.text("#question") == f"Is this you? This handout is for {letters}"
        tab.click("#yes")
        assert code_of(course, student_id) in tab.text(".facts")


@pytest.mark.parametrize(
    ("name", "letters"), [("ana maría de la Cruz", "A. C."), ("Cher", "C."), ("李 明", ""), ("410155", ""), ("", "")]
)
def test_initials_are_never_a_whole_name_or_an_id(name, letters):
    assert initials(name) == letters


def test_unknown_and_ambiguous_names_open_nothing(tab, file):
    for typed in ("999", "077001", "twins@example.edu"):
        tab.open(file)
        ask_for(tab, typed)
        tab.wait_for("#refusal:not(:empty)")
        assert "No handout has that id or email" in tab.text("#refusal")


def test_a_classmate_learns_nothing_private_and_the_sheet_is_graded_by_its_code(tab, course, file, tmp_path):
    tab.open(file)
    enter(tab, "wzabel@example.edu")
    tab.answer({"1a": keys(course, "hw")["410157"]["1a"]})
    tab.click("#save")
    name, sheet = tab.download("#anyway")
    assert name == f"hw-{code_of(course, '410157').replace('-', '')}-answers.txt"
    held = tab.run("() => [document.title, document.getElementById('handout').innerHTML, JSON.stringify(localStorage)]")
    seen = " ".join([*held, name, sheet.decode()]).lower()
    private = ["wilhelmina", "zabel", "410157", "@example", "lab 2", "9 apr", "08:15", "divide by eight"]
    assert [words for words in private if words in seen] == []
    assert "2 mar 2099, 17:00" in seen
    assert not tab.shows("html.large")
    (tmp_path / name).write_bytes(sheet)
    hwgen(course, "grade", "hw", tmp_path / name)
    points = {row["student_id"]: row["points"] for row in rows(course / "build/hw/results/grades.csv")}
    assert points == dict.fromkeys(points, "0") | {"410157": "1"}


def test_it_has_the_handouts_problems_and_data_and_anyone_can_enlarge_it(tab, course, file):
    own, problem = course / "build/hw/students/00410155", "() => document.querySelector('section').innerHTML"
    tab.resize(320)
    tab.open(own / "handout.html")
    handout = tab.run(problem)
    tab.open(file)
    enter(tab, "410155")
    assert tab.run(problem) == handout
    assert tab.run("() => document.fonts.load('1em \"hwgen maths\"').then(fonts => fonts.length)") == 1
    assert tab.download("a[download='beans.csv']")[1] == (own / "beans.csv").read_bytes()
    tab.click("#large")
    assert tab.run("() => getComputedStyle(document.body).fontSize") == "24px"
    assert tab.run("() => document.documentElement.scrollWidth") <= 320


def test_whoever_comes_next_is_asked_again(tab, file, tmp_path):
    tab.open(write(tmp_path / "course.html", f'<a href="{file.as_uri()}">Homework</a>'))
    tab.click("a")
    enter(tab, "410155")
    tab.answer({"1a": "12.5"})
    for leave_and_return in [
        (tab.back, tab.forward),
        (tab.back, lambda: tab.click("a")),
        (tab.reload,),
        (lambda: tab.click("#leave"),),
    ]:
        for step in leave_and_return:
            step()
        tab.wait_for("#who")
        assert tab.value("#who") == "" and not tab.shows("#box-1a")
        enter(tab, "zoe.emery@example.edu")
        assert tab.value("#box-1a") == "12.5"
    tab.reload()
    ask_for(tab, "410155")
    tab.click("#no")
    enter(tab, "qabara@example.edu")
    assert tab.value("#box-1a") == ""


def test_finishing_removes_only_this_students_entries(tab, file):
    for student_id in ("410156", "410155"):
        tab.open(file)
        enter(tab, student_id)
        tab.answer({"1a": f"{student_id}.5"})
    tab.click("#finish")
    tab.click("#remove")
    tab.wait_for("#who")
    kept = tab.run("() => JSON.stringify(localStorage)")
    assert "410156.5" in kept and "410155.5" not in kept


def test_each_step_is_accessible(page, file):
    tab = ChromiumTab(page)
    tab.open(file)
    for step, sign in [
        (lambda: None, "#who"),
        (lambda: ask_for(tab, "410155"), "#yes"),
        (lambda: tab.click("#yes"), "#save"),
    ]:
        step()
        tab.wait_for(sign)
        found = Axe().run(page)
        assert not found.violations_count, found.generate_report()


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
