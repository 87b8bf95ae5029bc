"""Nothing is shown before its time."""

import re
from datetime import UTC, datetime

import pytest

from tests.server.school import AFTER, SEED, words
from tests.support import write

SOLUTION = "Multiply the sides"


def crawl(visitor):
    """Everything that can be reached by links, and by asking for what is not linked yet."""
    seen, waiting = {}, ["/sets", "/sets/hw/1/practice", "/sets/hw/1/practice/data/field.csv"]
    seen["finish"] = visitor.submit("/sets/hw/finish").text
    seen["practice"] = visitor.submit("/sets/hw/1/practice", {"do": "solve"}).text
    while waiting:
        if (path := waiting.pop()) not in seen and not path.endswith(".pdf"):
            response = visitor.get(path)
            seen[path] = response.text + str(response.headers)
            waiting += re.findall(r'href="(/sets[^"?]*)"', response.text)
    return "\n".join(seen.values())


@pytest.mark.parametrize(
    ("lines", "is_after"),
    [
        ("", False),
        ("tries: 3", False),
        ("solutions: true", False),
        ("extensions: {1002: 2020-04-01}", True),
        ("solutions: false", True),
    ],
)
def test_no_page_has_a_key_a_solution_the_seed_or_a_classmate(school, lines, is_after):
    school.add("sets/hw.yaml", lines)
    school.visitor("1002").answer({"1c": "Words of a classmate"})
    ana, key = school.visitor("1001"), school.key("1001")
    checked = ana.answer({"1a": "5", "1b": "6", "1c": "Mine"}, "check", headers={"Accept": "application/json"}).text
    school.now = AFTER if is_after else school.now
    everything = crawl(ana) + checked
    assert "Mine" in everything
    for secret in (key["1a"], key["1b"], key["2a"], SOLUTION, "Mentions tiling", SEED, "a classmate", "Student 1002"):
        assert secret not in everything


def test_a_set_with_no_due_time_never_shows_its_key(school):
    write(school.root / "sets/hw.yaml", "problems: [areas, units]")
    school.now = AFTER
    ana = school.visitor("1001")
    ana.answer({"1a": "5"})
    assert SOLUTION not in crawl(ana)
    assert "students can still answer" in school.run("grade", "hw")


def test_the_key_and_practice_come_once_all_is_due(school):
    school.now, ana = AFTER, school.visitor("1001")
    everything = crawl(ana)
    assert SOLUTION in everything
    assert school.key("1001")["1a"] in everything


def test_practice_has_other_numbers_and_is_never_graded(school):
    school.add("sets/hw.yaml", "practice: true")
    ana = school.visitor("1001")
    sides = [re.search(r"sides of ([\d.]+)", ana.read(f"/sets/hw/2{path}"))[1] for path in ("", "/practice?round=7")]
    assert sides[0] != sides[1]
    assert "Correct" in words(ana.submit("/sets/hw/2/practice", {"round": 7, "2a": f"{4 * float(sides[1]):.2f}"}))
    assert "On the site" not in school.run("history", "hw", "1001")


def test_a_set_is_hidden_until_it_opens(school):
    school.add("sets/hw.yaml", "opens: 2020-03-04")
    ana = school.visitor("1001")
    assert "Homework" not in ana.read("/sets")
    assert {ana.get(f"/sets/hw{path}").status_code for path in ("", "/1", "/answers.txt", "/handout.pdf")} == {404}
    school.now = datetime(2020, 3, 4, tzinfo=UTC)
    assert "Homework" in ana.read("/sets")
