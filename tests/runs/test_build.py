import shutil

import pytest

from tests.support import hwgen, keys, rows, write, write_roster


def numbers(room):
    return keys(room.root, "hw")


def test_the_same_seed_gives_the_same_homework_and_each_student_their_own(room, tmp_path):
    before = numbers(room)
    assert len({answers["1a"] for answers in before.values()}) == 6
    for folder in ("records", "build"):
        shutil.rmtree(room.root / folder)
    write_roster(room.root, 5, first=1003)
    room.build("--jobs", "1")
    assert numbers(room)["1004"] == before["1004"]


def test_a_late_student_is_added_and_nothing_else_is_written(room):
    before, page = numbers(room), room.root / "build/hw/students/1001/handout.html"
    written = page.stat().st_mtime_ns
    write_roster(room.root, 6, first=1002)
    output = room.build()
    assert "Added 1 student: 1007" in output and "1 handout written" in output and "kept: 1 student" in output
    assert before.items() < numbers(room).items()
    assert page.stat().st_mtime_ns == written


def test_build_can_be_deleted_and_made_again(room):
    def files():
        return {path: path.read_bytes() for path in (room.root / "build").rglob("*") if path.is_file()}

    before, record = files(), room.record()
    shutil.rmtree(room.root / "build")
    room.build()
    assert (files(), room.record()) == (before, record)


def test_corrected_wording_reaches_the_handouts(room):
    before = numbers(room)
    room.edit("problems/areas.yaml", "A field", "A meadow")
    assert "6 students; no numbers changed" in room.build()
    assert "A meadow" in (room.root / "build/hw/students/1001/handout.html").read_text(encoding="utf-8")
    assert numbers(room) == before


def test_asking_for_more_digits_later_rejects_no_answer_to_the_first_handout(room):
    room.hand_in("1001")
    room.edit("problems/areas.yaml", "decimals: 2", "decimals: 5")
    room.build()
    room.grade("in")
    assert room.grades()["1001"] == ("3", "graded")


def test_a_corrected_key_moves_grades_and_says_why(room):
    room.hand_in("1001", b=float(numbers(room)["1001"]["1a"]) / 4)
    room.hand_in("1002", b="")
    room.grade("in")
    room.edit("problems/areas.yaml", "area / 2", "area / 4")
    assert "run hwgen build" in room.grade()
    assert room.grades()["1001"] == ("1", "graded")
    assert "The key of 1b is new or corrected for 6 students" in room.build()
    room.grade()
    (change,) = room.results("changes")
    assert (change["student_id"], change["change"]) == ("1001", "2")
    assert "1b went from 0 to 2: the key was corrected" in change["reason"]


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("problems/areas.yaml", "width: round(uniform(2, 90), 2)", "width: round(uniform(2, 80), 2)", 'value "width"'),
        ("problems/areas.yaml", "parts:\n", "parts:\n  first: {ask: Q, answer: width + 1}\n", "labels"),
        ("sets/hw.yaml", "[areas]", "[moxillation, areas]", "labels"),
        ("course.yaml", "seed: abc", "seed: other", "seed"),
    ],
)
def test_a_change_to_what_was_issued_needs_reissue_and_old_sheets_then_go_to_review(room, file, old, new, named):
    room.hand_in("1001")
    record = room.record()
    room.edit(file, old, new)
    output = room.build(code=2)
    assert named in output and "--reissue" in output
    assert room.record() == record
    room.build("--reissue")
    (archived,) = (room.root / "records/hw/archive").iterdir()
    assert archived.read_bytes() == record[room.root / "records/hw/issue.json"]
    room.grade("in")
    assert room.grades()["1001"] == ("", "review")


def test_a_sheet_with_no_code_from_before_a_reissue_goes_to_review(room):
    room.grade(write(room.root / "1001.txt", room.sheet("1001").split("\n", 3)[3]))
    room.edit("problems/areas.yaml", "uniform(2, 90)", "uniform(2, 80)")
    room.build("--reissue")
    room.grade("1001.txt")
    assert room.grades()["1001"] == ("", "review")


def test_a_number_changed_in_both_the_question_and_its_answer_is_a_new_question(room):
    room.edit("problems/areas.yaml", "Find half of that., answer: area / 2", "Find 50% of that., answer: area * 0.5")
    room.build()
    room.edit("problems/areas.yaml", "50% of that., answer: area * 0.5", "60% of that., answer: area * 0.6")
    assert "50 has changed" in room.build(code=2)


def test_data_files_keep_their_text_but_hold_no_formula(room):
    room.edit("problems/areas.yaml", "parts:", "files:\n  d.csv: frame(rh=['-ve', '=cmd()', '+1+cmd|x'])\nparts:")
    room.build()
    assert [row["rh"] for row in rows(room.root / "build/hw/students/1001/d.csv")] == ["-ve", "'=cmd()", "'+1+cmd|x"]


def test_a_problem_added_at_the_end_changes_nobodys_numbers(room):
    before = numbers(room)
    room.edit("sets/hw.yaml", "[areas]", "[areas, moxillation]")
    room.build()
    assert all(before[student].items() < answers.items() for student, answers in numbers(room).items())


def test_a_fault_in_the_text_issues_nothing(room):
    shutil.rmtree(room.root / "records")
    room.edit("problems/areas.yaml", "Multiply:", "$\\frc$")
    assert "areas.yaml:7" in room.build(code=2)
    assert not (room.root / "records/hw/issue.json").exists()


def test_a_set_picks_problems_and_parts(tmp_path):
    write(
        tmp_path / "mix.yaml",
        """
        problems:
          - {problem: joyces-magnets, parts: [prediction]}
          - {pick: 1, from: [moxillation, levittown]}
        """,
    )
    hwgen(tmp_path, "build", "mix.yaml", "--roster", write_roster(tmp_path, 12), "--seed", "1", "--format", "html")
    key = rows(tmp_path / "build/mix/instructor/key.csv")
    assert {(row["label"], row["part"]) for row in key if row["label"][0] == "1"} == {("1a", "prediction")}
    assert {row["problem"] for row in key if row["label"] == "2a"} == {"moxillation", "levittown"}
    assert "seed: '1'" in (tmp_path / "course.yaml").read_text()


def test_a_problem_reads_no_file_outside_its_folder(room):
    (room.root / "problems/link.csv").symlink_to(room.root / "roster.csv")
    for name in ("../roster.csv", "link.csv", room.root / "roster.csv"):
        write(room.root / "problems/spy.yaml", f"title: T\nparts:\n  a:\n    ask: Q\n    answer: len(csv('{name}'))")
        assert "outside the problem's folder" in room.run("solve", "spy", code=2)


def test_odd_ids_and_names_stay_text(room):
    write(room.root / "roster.csv", 'id,name,email\n../../x,"=1+1 <script>alert(1)</script>",x@example.edu\n')
    room.build()
    room.grade()
    (folder,) = (room.root / "build/hw/students").glob("x-*")
    assert "<script>alert" not in (folder / "handout.html").read_text(encoding="utf-8")
    assert "<script>alert" not in (room.root / "build/hw/results/report.html").read_text(encoding="utf-8")
    assert room.results("grades")[-1]["name"].startswith("'=1+1")


def test_a_course_overrides_a_template_by_name(room):
    write(room.root / "templates/styles/screen.css", "body { color: rebeccapurple }")
    room.build()
    assert "rebeccapurple" in (room.root / "build/hw/students/1001/handout.html").read_text(encoding="utf-8")


def test_without_pango_the_default_build_writes_html_and_says_how_to_get_pdfs(room, monkeypatch):
    write(room.root / "broken/weasyprint.py", "print('advice')\nraise OSError('cannot load library libpango')")
    monkeypatch.setenv("PYTHONPATH", str(room.root / "broken"))
    shutil.rmtree(room.root / "build")
    assert "Pango library; install" in room.run("build", "hw", "--roster", "roster.csv")
    assert {path.name for path in (room.root / "build/hw/students/1001").iterdir()} == {"answers.txt", "handout.html"}
    room.run("build", "hw", "--roster", "roster.csv", "--format", "pdf", code=2)
