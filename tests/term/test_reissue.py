from tests.support import keys, write

FULL = ("5", "graded")


def test_reissuing_one_problem_keeps_the_marks_of_the_others(term):
    term.build("hw1")
    term.hand_in("hw1", "1001")
    term.hand_in("hw1", "1002", _1a="0")
    term.decide("hw1", "1002,1a,,,0.5,")
    before, unsent = keys(term.root, "hw1"), term.sheet("hw1", "1003")
    term.build("hw1", "--reissue", "--problem", "areas")
    for id_, now in keys(term.root, "hw1").items():
        assert [now[label] == before[id_][label] for label in now] == [True, True, False]
    grades = term.grade("hw1", write(term.root / "old.txt", unsent))
    assert [grades[id_] for id_ in ("1001", "1002", "1003")] == [("2", "review"), ("1.5", "review"), ("2", "review")]
    assert {row["label"] for row in term.results("hw1", "review")} == {"2a"}
    assert term.hand_in("hw1", "1001", only=["2a"])["1001"] == FULL
    assert term.hand_in("hw1", "1002", only=["2a"])["1002"] == ("4.5", "graded")


def test_reissuing_one_student_leaves_the_others_alone(term):
    term.build("hw1")
    term.hand_in("hw1", "1001")
    term.hand_in("hw1", "1002")
    before = keys(term.root, "hw1")
    term.build("hw1", "--reissue", "--student", "1001")
    assert [id_ for id_, now in keys(term.root, "hw1").items() if now != before[id_]] == ["1001"]
    grades = term.grade("hw1")
    assert (grades["1001"], grades["1002"]) == (("", "review"), FULL)
    assert term.hand_in("hw1", "1001")["1001"] == FULL
    assert term.results("hw1", "review") == []


def test_undoing_a_reissue_brings_back_the_numbers_and_the_marks(term):
    term.build("hw1")
    graded, before = term.hand_in("hw1", "1001"), keys(term.root, "hw1")
    term.build("hw1", "--reissue", "--problem", "areas")
    new_sheet = term.sheet("hw1", "1002")
    term.run("undo", "hw1")
    term.build("hw1")
    assert (term.grade("hw1"), keys(term.root, "hw1")) == (graded, before)
    assert term.grade("hw1", write(term.root / "new.txt", new_sheet))["1002"] == ("2", "review")


def test_a_sheet_for_an_undone_reissue_does_not_displace_the_first(term):
    term.build("hw1")
    term.hand_in("hw1", "1001")
    term.build("hw1", "--reissue", "--problem", "areas")
    term.hand_in("hw1", "1001", only=["2a"])
    term.run("undo", "hw1", "r3")
    assert term.grade("hw1")["1001"] == FULL


def test_a_student_who_joins_after_a_reissue_is_graded_as_any_other(term):
    term.build("hw1")
    term.build("hw1", "--reissue", "--problem", "areas")
    write(term.root / "roster.csv", "id,name\n1005,New One")
    term.build("hw1")
    assert term.hand_in("hw1", "1005")["1005"] == FULL
