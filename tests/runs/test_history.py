from tests.support import keys


def test_a_run_is_undone_and_so_is_the_undoing(room):
    room.grade(room.hand_in("1001"))
    room.grade(room.hand_in("1001", b=""), room.hand_in("1002"))
    room.grade()  # It adds nothing, and so is no run.
    said = room.run("undo", "hw")
    assert "Withdrawn: r3" in said and "hwgen undo hw r4" in said
    assert list(room.grades().values())[:2] == [("3", "graded"), ("0", "missing")]
    assert "r3 has been undone already" in room.run("undo", "hw", "r3", code=2)
    room.run("undo", "hw")
    assert list(room.grades().values())[:2] == [("1", "graded"), ("3", "graded")]


def test_a_file_is_withdrawn_with_its_copies_and_a_decision_alone(room):
    room.hand_in("1001", c="Squares.")
    room.hand_in("1002")
    for _ in range(2):
        room.grade("in")
    room.fill("Squares", points="3")
    room.grade("--by", "Ann")
    assert "d1  1001 1c: 3 (Ann, build/hw/results/review.csv" in room.run("history", "hw", "1001")
    room.run("undo", "hw", "f2")
    assert list(room.grades().values())[:2] == [("6", "graded"), ("0", "missing")]
    room.run("undo", "hw", "d1")
    assert room.grades()["1001"] == ("3", "review")
    listed = room.run("history", "hw")
    assert "f2  in/1002.txt (undone)" in listed and "withdraws d1" in listed
    assert "1002" not in room.run("history", "hw", "1001")
    assert 'has no "x9"' in room.run("undo", "hw", "x9", code=2)


def test_a_reissue_is_undone_and_its_sheets_then_go_to_review(room):
    before = keys(room.root, "hw")
    room.grade(room.hand_in("1001"))
    room.build("--reissue", "--problem", "areas")
    room.grade(room.hand_in("1002", "later"))
    assert list(room.grades().values())[:2] == [("", "review"), ("3", "graded")]
    assert "the first build" in room.run("undo", "hw", "r1", code=2)
    room.run("undo", "hw", "r3")
    assert list(room.grades().values())[:2] == [("3", "graded"), ("", "review")]
    room.build()
    assert keys(room.root, "hw") == before


def test_a_better_reader_applies_to_what_is_already_in(room, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("hwgen.runs.grading.taking_in.code_version", lambda *packages: "earlier")
        earlier.setattr("hwgen.intake.sources.collect._read_sheet", lambda name, data: (None, "can't be read"))
        room.grade(path := room.hand_in("1001"))
    assert room.grades()["1001"] == ("", "review")
    path.unlink()
    room.grade()
    assert room.grades()["1001"] == ("3", "graded")
