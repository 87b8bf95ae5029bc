from zipfile import ZipFile

import pytest

from hwgen.exports.gradebooks.feedback import Letter, write_feedback
from hwgen.render.pages import feedback_html
from hwgen.runs.grading.explaining.given_away import has_number_in
from hwgen.runs.workers import Workers
from tests.report.test_report import marked
from tests.support import keys


def verdict(page, folder, student, label):
    page.goto((folder / f"feedback/{student}.html").as_uri())
    box = page.locator(f"#ask-{label} ~ .marked")
    return box.get_attribute("class").split()[1], " ".join(box.inner_text().split())


def as_text(root, student, folder, *, solutions):
    built, results, _, _ = marked(root)
    letters = [Letter(result, "a.txt") for result in results if result.student.id == student]
    write_feedback(folder / "a.zip", built, letters, Workers(1), solutions=solutions)
    with ZipFile(folder / "a.zip") as archive:
        return archive.read("a.txt").decode()


def test_it_opens_with_each_problems_score_and_links_to_what_lost_points(tab, results):
    tab.open(results / "feedback/1002.html")
    rows = " ".join(tab.text(".overview tbody").split())
    assert rows == "1. Fields 3 of 10 Lost points: 1a, 1b, 1f 2. Three diets 8 of 8 None"
    tab.click('.overview a[href="#ask-1b"]')
    assert "perimeter" in tab.text(":target")


@pytest.mark.parametrize(
    ("decision", "tone", "opening"),
    [
        ("1002,1a,1,Fair enough.", "correct", "Marked by a person: full points 1 of 1"),
        ("1002,1a,0.5,Fair enough.", "imprecise", "Marked by a person: some points 0.5 of 1"),
        ("1001,1a,0,Fair enough.", "wrong", "Marked by a person: no points 0 of 1"),
    ],
)
def test_after_a_decision_all_that_is_said_agrees_with_the_points(page, regrade, decision, tone, opening):
    colour, words = verdict(page, regrade(decision), decision[:4], "1a")
    assert colour == tone
    assert words.startswith(opening) and words.endswith("From your marker: Fair enough.")
    assert "doubled" not in words and "accepted range" not in words


def test_a_comment_on_everyones_points_is_not_shown_with_other_points(page, regrade):
    folder = regrade("*,1a,1,Full points for all.", "1004,1a,0,")
    assert "Full points for all." in verdict(page, folder, "1002", "1a")[1]
    assert "Full points for all." not in verdict(page, folder, "1004", "1a")[1]


def test_a_score_for_the_whole_set_gives_a_written_answer_no_points_of_its_own(page, regrade):
    assert verdict(page, regrade("1001,*,17,"), "1001", "1f") == ("manual", "Not marked by itself You typed Because.")
    assert "not the sum of the points" in page.inner_text("main")


def test_the_rule_is_given_only_where_it_adds_something(page, results):
    assert "outside the accepted range" in verdict(page, results, "1004", "1d")[1]
    assert verdict(page, results, "1002", "1a")[1].endswith("You doubled it.")
    assert "accepted range" not in verdict(page, results, "1001", "1a")[1]


def test_feedback_without_solutions_holds_no_key(graded_class, tmp_path):
    built, results, _, _ = marked(graded_class)
    view, key = built.view(built.record.find("1003")), keys(graded_class, "hw")["1003"]
    for solutions in (True, False):
        page = feedback_html(view, results[2], solutions=solutions)
        for content in (page, as_text(graded_class, "1003", tmp_path, solutions=solutions)):
            for secret in (key["1a"], key["1c"], "secret working", "Mentions squares", "You did not choose"):
                assert (secret in content) == solutions
            assert "You doubled it." in content


@pytest.mark.parametrize(
    ("remark", "holds"),
    [
        ("It is −1.50.", True),
        ("It is -1,5", True),
        ("Use 1,234 here.", True),
        ("See 1a and 2b.", False),
        ("1.5", False),
    ],
)
def test_a_key_is_found_however_it_is_printed(remark, holds):
    assert has_number_in(remark, ((-1.51, -1.49), (1234, 1234), (1, 1), (2, 2))) == holds


def test_a_table_shows_the_students_entries_and_a_group_is_asked_once(page, results, graded_class, tmp_path):
    page.goto((results / "feedback/1001.html").as_uri())
    assert f"{keys(graded_class, 'hw')['1001']['2a']}\n2a: full points" in page.inner_text(".group-question table")
    assert "which is “The response”" in page.inner_text("#ask-2h ~ .marked")
    text = as_text(graded_class, "1001", tmp_path, solutions=False)
    assert [text.count(words) for words in ("Complete the ANOVA", "Match each thing", ") The factor")] == [1, 1, 1]
    assert "Source | df | Sum of squares" in text
    assert "1. Fields: 5 of 10. Not marked yet: 1f." in text
