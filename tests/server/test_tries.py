from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

from tests.server.school import AFTER, words


@pytest.fixture
def ana(school):
    school.add("sets/hw.yaml", "tries: 3")
    return school.visitor("1001")


def test_the_best_try_counts_and_a_hint_opens_after_a_miss(school, ana):
    key = school.key("1001")
    assert "Think of squares" not in ana.read("/sets/hw/1")
    missed = ana.check({"1a": "5"})
    assert "Wrong" in missed
    assert "Think of squares" in missed
    assert "Correct" in ana.check({"1a": key["1a"]})
    assert f"Your best try, {key['1a']}" in ana.check({"1a": "6"})
    ana.upload(b"1a: 7")
    assert school.grades()["1001"] == "1"


def test_an_error_is_carried(school, ana):
    area = Decimal(school.key("1001")["1a"]) * 10
    assert "Right method" in ana.check({"1a": str(area), "1b": f"{area / 2:.2f}"})
    assert school.grades()["1001"] == "2"


def test_blank_unreadable_and_unchanged_answers_use_no_try(ana):
    for text in ("5", "", "5 or 6", "5.0", "6", "5"):
        page = ana.check({"2a": text})
    assert "for 6 1 try left" in page


def test_a_choice_cannot_be_won_by_elimination(school, ana):
    right = school.key("1001")["2b"]
    for letter in school.wrong_letters("1001"):
        assert "Wrong" in ana.check({"2b": letter})
    assert "Correct" not in ana.check({"2b": right})
    ana.upload(f"2b: {right}".encode())
    assert school.grades()["1001"] == "0"


def test_an_unchecked_answer_counts_but_tells_nothing(school, ana):
    def seen(text):
        ana.answer({"1a": text})
        return [ana.get(path).text.replace(text, "?") for path in ("/sets", "/sets/hw", "/sets/hw/1")]

    right = school.key("1001")["1a"]
    assert seen("4321.09") == seen(right)
    assert school.grades()["1001"] == "1"


def test_racing_checks_cannot_exceed_the_tries(school, ana):
    visitors = [school.visitor("1001") for _ in range(12)]
    with ThreadPoolExecutor(12) as pool:
        pages = list(pool.map(lambda i: visitors[i].check({"1a": str(i + 1)}), range(12)))
    assert sum("Checked and saved" in page for page in pages) == 3
    assert school.run("history", "hw", "1001").count("used a try") == 3


def test_no_remark_gives_the_answer_away(school, ana):
    mistakes = "\n    mistakes:\n      - {answer: width + height, say: 'You added. It should be {{ area }}.'}"
    areas = school.root / "problems/areas.yaml"
    areas.write_text(areas.read_text().replace("hint: Think of squares.", "hint: Think of squares." + mistakes))
    school.run("build", "hw", "--roster", "roster.csv", "--format", "html")
    key = school.key("1001")
    sides = [Decimal(line) for line in ana.get("/sets/hw/1/data/field.csv").text.split()[1:]]
    scaled = ana.check({"1a": str(Decimal(key["1a"]) * 1000)})
    assert "decimal point" in scaled
    assert "times too large" not in scaled
    assert "answer to 1b" not in ana.check({"2a": key["1b"]})
    added = ana.check({"1a": str(sum(sides))})
    assert "common mistake" in added
    school.now = AFTER
    assert key["1a"] not in added + ana.read("/sets/hw/1")
    ana.submit("/sets/hw/finish")
    assert "You added" in ana.read("/sets/hw/1")


def test_without_tries_a_check_is_only_a_save(school):
    page = words(school.visitor("1001").answer({"1a": school.key("1001")["1a"]}, "check"))
    assert "Read as" in page
    assert "Correct" not in page
