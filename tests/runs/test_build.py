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
    assert room.record()["papers"][:6] == record["papers"]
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
    assert not (room.root / "records/hw/record.sqlite").exists()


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
    assert "Pango library; install" in room.run("build", "hw", "--roster", "roster.csv", timeout=60)
    assert {path.name for path in (room.root / "build/hw/students/1001").iterdir()} == {"answers.txt", "handout.html"}
    room.run("build", "hw", "--roster", "roster.csv", "--format", "pdf", code=2, timeout=60)


@pytest.mark.parametrize(
    ("edits", "named"),
    [
        ([("by {{ height }}", "by {{ 2 * height }}"), ("width * height", "width * 2 * height")], "printed value"),
        ([("by {{ height }}", "by {{ 2 * height }}")], "printed value"),
        ([("{{ width }} by {{ height }}", "{{ height }} by {{ width }}")], "changed places"),
        ([("half of that., answer: area / 2", "that in percent., answer: area * 50")], "new wording and a new answer"),
        ([("answer: area / 2,", "answer: area * 50, unit: percent,")], "new wording and a new answer"),
        ([("Wide, when", "@, when"), ("Tall, when", "Wide, when"), ("@", "Tall")], "changed places"),
    ],
)
def test_a_correction_that_asks_another_question_is_refused(room, edits, named):
    options = "{a: {text: Wide, when: width > height}, b: {text: Tall, when: width <= height}}"
    room.edit(
        "problems/areas.yaml",
        "points: 3}\n",
        f"points: 3}}\n  shape: {{ask: Shape?, kind: choice, options: {options}}}\n",
    )
    room.build()
    record = room.record()
    for old, new in edits:
        room.edit("problems/areas.yaml", old, new)
    assert named in room.build(code=2)
    assert room.record() == record


def test_printing_other_digits_or_a_table_is_only_a_correction(room):
    before = numbers(room)
    room.edit(
        "problems/areas.yaml",
        "A field is {{ width }} by {{ height }} metres.",
        "'{{ table(w=[width], h=[round(height, 3)]) }}'",
    )
    assert "no numbers changed" in room.build()
    assert numbers(room) == before


def test_a_file_that_someone_has_typed_into_is_never_overwritten(room):
    folder, typed = room.root / "build/hw/students/1001", room.sheet("1001")
    write(folder / "my-working.csv", "x\n1\n")
    for number, rules in enumerate(("due: 2030-01-01", "due: 2031-01-01"), 1):
        write(folder / "answers.txt", typed)
        room.set_rules(rules)
        assert f"answers-typed-{number}.txt" in room.build()
        assert (folder / f"answers-typed-{number}.txt").read_text(encoding="utf-8") == typed
        (room.root / "build/hw/.made.json").unlink()  # The second time, only its content shows that it was typed in.
    assert (folder / "my-working.csv").exists()
    assert not list(room.root.glob("build/hw/students/1002/*typed*"))


def test_a_new_term_needs_a_new_folder(room):
    shutil.rmtree(room.root / "records")
    room.edit("course.yaml", "seed:", "term: Fall\nseed:")
    room.build()
    room.edit("course.yaml", "Fall", "Spring")
    write(room.root / "sets/hw2.yaml", "problems: [areas]")
    for said in (room.build(code=2), room.run("build", "hw2", "--roster", "roster.csv", code=2), room.grade(code=2)):
        assert "course.yaml:3" in said and "hwgen init ../NEW --from ." in said


@pytest.mark.parametrize("heading", ["id", "Student ID"])
def test_a_row_takes_over_a_known_student_only_on_real_evidence(room, heading):
    shutil.rmtree(room.root / "records")
    write(room.root / "roster.csv", f"{heading},name,email\n1,Ada Lovelace,ada@x.edu\n2,Cy Young,N/A\n")
    room.build()
    write(room.root / "roster.csv", f"{heading},name,email\n1,Ada King,ada@x.edu\n4,Di New,N/A\n")
    assert "Added 1 student: 4" in room.build()
    for name in ("Ben Okri", "Ben Young"):
        write(room.root / "roster.csv", f"{heading},name\n2,{name}\n3,Cy Young\n")
        assert f'"2" of {name} already belongs to Cy Young' in room.build(code=2)
    write(room.root / "roster.csv", f"{heading},name\n2,Sam Old (Cy Young)\n")
    assert "Added" not in room.build()


def test_a_name_column_that_is_not_understood_and_dropped_zeros_are_reported(room):
    write(room.root / "roster.csv", "id,Nimi\n001001,Ada\n")
    said = room.build()
    assert '"Nimi"' in said and "001001 as 1001" in said


def test_a_newer_bank_does_not_change_a_set_that_was_handed_out(room, monkeypatch):
    monkeypatch.setattr("hwgen.runs.building.refusals.BANK", room.root / "problems")
    before = numbers(room)
    room.edit("problems/areas.yaml", "uniform(2, 90)", "uniform(2, 80)")
    write_roster(room.root, 7)
    assert "Added 1 student" in room.build()
    assert before.items() < numbers(room).items()
