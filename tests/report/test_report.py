from dataclasses import replace

from axe_playwright_python.sync_playwright import Axe

from hwgen.course.folder import Workplace
from hwgen.runs.built_set import open_built
from hwgen.runs.grading.work import class_work
from hwgen.runs.report.class_report import class_report, report_body
from hwgen.runs.results.marking import class_flags, mark_class
from hwgen.runs.results.report import report_html
from hwgen.runs.review.queue import queue
from hwgen.runs.workers import Workers
from tests.browsers import eventually
from tests.support import keys, write

TEXTS = "(it) => [...document.querySelectorAll(it)].map((each) => each.textContent.trim())"
OPEN_ALL = "() => document.querySelectorAll('details').forEach((each) => { each.open = true; })"
OVERFLOWS = """() => [document.documentElement, ...document.querySelectorAll(".table")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).length"""


def marked(root):
    built = open_built("hw", Workplace(root).required_course())
    work = class_work(built)
    results = mark_class(built, work, Workers(1))
    return built, results, class_flags(built, work, results), queue(results, work)


def ids(tab):
    return [text.split()[0] for text in tab.run(TEXTS, ".student-list td:first-child small")]


def test_the_mean_says_whom_it_counts_and_what_is_unmarked(page, results):
    page.goto((results / "report.html").as_uri())
    # 13, 11, 10 and 0 points of 18, and then with 5 more.
    assert page.inner_text(".tiles").split() == ["Mean", "so", "far", "47%", "Median", "so", "far", "58%"]
    assert page.inner_text(".counts") == (
        "These count the 4 students with a score, after any late penalty. They leave out 1 who handed in nothing and "
        "1 who is excused. 1 answer is still unmarked, with 5 points to give. With full points there, the mean would "
        "be 54%."
    )
    assert page.evaluate(TEXTS, "h2")[0] == "Waiting for a person"
    assert "Student 1001\tBecause." in page.inner_text("details")


def test_parts_come_hardest_first_and_a_misconception_has_one_row(graded_class):
    report = class_report(*marked(graded_class))
    assert [(part.label, part.problem_title, part.earned) for part in report.parts[:3]] == [
        ("1f", "Fields", 0),
        ("1a", "Fields", 0.25),
        ("1b", "Fields", 0.5),
    ]
    (doubling,) = (each for each in report.misconceptions if each.say == "You doubled it.")
    assert doubling is report.misconceptions[0]
    assert (doubling.labels, [student.id for student, _ in doubling.students]) == (("1a", "1b"), ["1002", "1003"])


def test_a_flag_shows_both_keys_even_if_the_other_handed_in_nothing(page, results, graded_class):
    page.goto((results / "report.html").as_uri())
    own, other = (keys(graded_class, "hw")[id_]["1a"] for id_ in ("1004", "1006"))
    assert page.evaluate(TEXTS, ".comparison tbody tr:first-child > *") == ["1a", own, other, other, "–"]
    assert page.locator(".comparison mark").count() == 8


def test_a_flag_leaves_the_answers_to_its_table(graded_class, results):
    (flag,) = class_report(*marked(graded_class)).flags
    assert flag.reason == "4 answers are wrong for this student's numbers and right for 1006's"
    assert f"1a: {keys(graded_class, 'hw')['1006']['1a']}" in (results / "flags.csv").read_text(encoding="utf-8")


def test_every_link_comes_from_the_caller(graded_class):
    html = report_body(class_report(*marked(graded_class)), lambda to, id_, label: f"/{to}/{id_}?{label}")
    for address in ("/review/?", "/work/1001?1f", "/work/1006?", "/solutions/1005?"):
        assert f'href="{address}"' in html
    assert ".html" not in html


def test_students_are_sorted_found_and_followed(tab, results):
    tab.open(results / "report.html")
    assert ids(tab) == ["1001", "1002", "1003", "1004", "1005", "1006"]
    for order in (["1004", "1003", "1002", "1001"], ["1001", "1002", "1003", "1004"]):
        tab.click(".student-list th:last-child button")
        assert ids(tab) == [*order, "1005", "1006"]
    for address in tab.run(
        "() => [...document.querySelectorAll('.student-list a')].map((a) => a.getAttribute('href'))"
    ):
        assert (results / address).is_file()
    tab.fill(".search input", "lab b")
    assert ids(tab) == ["1001", "1003", "1005"]
    tab.click(".student-list td a")
    tab.wait_for(".score")
    assert "Student 1001" in tab.text(".facts")


def test_a_class_of_3000_shows_a_piece_at_a_time(tab, graded_class, tmp_path):
    built, results, _, _ = marked(graded_class)
    many = [replace(r, student=replace(r.student, id=f"n{i}", name=f"Zoë {i:04}")) for i, r in enumerate(results * 500)]
    tab.open(write(tmp_path / "report.html", report_html(built, many, [], [])))
    assert tab.text(".more span") == "Showing 200 of 3000."
    tab.click(".student-list th button")
    assert ids(tab)[0] == "n2999"
    tab.fill(".search input", "zoe 1234")
    eventually(lambda: ids(tab) == ["n1234"])
    tab.fill(".search input", "zoe")
    tab.click(".more button")
    assert len(ids(tab)) == 3000


def test_the_pages_fit_a_phone(tab, results):
    tab.resize(320)
    for name in ("report.html", "feedback/1003.html"):
        tab.open(results / name)
        tab.run(OPEN_ALL)
        eventually(lambda: not tab.run(OVERFLOWS))


def test_the_pages_are_accessible(page, results):
    for name in ("report.html", "feedback/1003.html"):
        page.goto((results / name).as_uri())
        page.evaluate(OPEN_ALL)
        found = Axe().run(page)
        assert not found.violations_count, found.generate_report()
