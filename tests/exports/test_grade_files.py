import io
import shutil
from pathlib import Path

import docx
import pytest
from pypdf import PdfReader

from tests.exports.lms import run
from tests.exports.sums_course import ANSWERS, download, export, feedback, grades, results, set_rules, sheet, start
from tests.support import filled_pdf, need_pdfs, write


@pytest.mark.parametrize("target", ["canvas", "moodle", "blackboard", "brightspace"])
def test_an_ungraded_set_is_refused(ungraded, target):
    assert "has not been graded; run hwgen grade hw" in export(target, code=2)


@pytest.mark.parametrize(("target", "file"), [("canvas", "Export Entire Gradebook"), ("blackboard", "Work Offline")])
def test_a_missing_id_names_the_file_to_download(graded, target, file):
    said = export(target, code=2)
    assert file in said
    assert "--roster" in said


def test_canvas_scales_to_the_column_and_says_so(graded):
    said = export("canvas", "--roster", "canvas.csv")
    assert grades("canvas") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "HW 2: Sums (72)"],
        ["Ash, Ann", "501", "007", "ann", "A", "10"],
        ["Birch, Bo", "502", "008", "bo", "A", "3.33"],
        ["Cole, Cy", "503", "009", "cy", "A", "0"],
        ["Fir, Flo", "506", "012", "flo", "A", "EX"],
    ]
    for words in (
        "a total of 3 to 10",
        "rounded to 2",
        "filled in: Di Dunn (010)",
        "nothing: Ed Elm (011)",
    ):
        assert words in said


def test_canvas_remembers_its_ids_and_needs_no_build_folder(graded):
    export("canvas", "--roster", "canvas.csv")
    shutil.rmtree("build")
    assert "out of 3; make that its maximum" in export("canvas")
    assert [(row[0], row[1], row[5]) for row in grades("canvas")[:4]] == [
        ("Student", "ID", "HW 2"),
        ("    Points Possible", "", "3"),
        ("Ash, Ann", "501", "3"),
        ("Birch, Bo", "502", "1"),
    ]


def test_canvas_never_gets_a_title_that_it_drops(graded):
    export("canvas", "--roster", "canvas.csv", "--assignment", "hw 2 final score")
    assert grades("canvas")[0][5] == "HW 2 Final-Score (73)"
    assert "for a total" in export("canvas", "--assignment", "HW 2 Final Score", code=2)


def test_an_unmatched_title_is_a_new_column_in_canvas(graded):
    said = export("canvas", "--roster", "canvas.csv", "--assignment", "HW 3")
    assert '"HW 3" will be a new column; for one of "HW 1", "HW 2: Sums"' in said
    assert [row[5] for row in grades("canvas")[:3]] == ["HW 3", "3", "3"]


def test_an_unknown_class_is_refused(graded):
    other = write(Path("other.csv"), "Student,ID,SIS Login ID,Section\nZed,9,zed,A")
    assert "lists nobody who has a handout" in export("canvas", "--roster", other, code=2)


def test_canvas_feedback_has_the_name_and_format_of_the_upload(ungraded):
    document, word = docx.Document(), io.BytesIO()
    document.add_paragraph("1a: 1")
    document.add_paragraph("1b: 5")
    document.save(word)
    files = {
        "ashann_LATE_501_91_answers (1)-2.txt": ANSWERS["007"],
        "birchbo_502_92_mine.docx": word.getvalue(),
        "colecy_503_text.html": "<p>1a: 4</p>",
        "dunndi_504_94_answers.txt": ANSWERS["010"],
    }
    run("grade", "hw", download(files))
    assert "attach it from results/feedback/: =Cy Cole (009)." in export("canvas")
    assert [row[:2] for row in grades("canvas")[2:]] == [["Ann Ash", "501"], ["Bo Birch", "502"], ["'=Cy Cole", "503"]]
    (text_name, text), (word_name, word) = feedback("canvas").items()
    assert [text_name, word_name] == list(files)[:2]
    assert b"Score: 3 of 3" in text
    assert b"The secret working." in text
    assert "Score: 1 of 3" in docx.Document(io.BytesIO(word)).paragraphs[0].text


def test_canvas_feedback_on_a_pdf_is_a_pdf(ungraded):
    need_pdfs()
    run("build", "hw", "--roster", "roster.csv", "--format", "pdf")
    form = filled_pdf("build/hw/students/007/handout.pdf", {"1a": "1", "1b": "2"})
    run("grade", "hw", download({"ashann_501_91_a.pdf": form}))
    export("canvas")
    assert "Score: 3 of 3" in PdfReader(io.BytesIO(feedback("canvas")["ashann_501_91_a.pdf"])).pages[0].extract_text()


@pytest.mark.parametrize("delete", [False, True])
def test_withheld_solutions_stay_withheld(ungraded, delete):
    run("grade", "hw", download({"ashann_501_91_answers.txt": ANSWERS["007"]}), "--no-solutions")
    if delete:
        shutil.rmtree("build")
    for target, options in (("canvas", ()), ("moodle", ("--roster", "worksheet.csv"))):
        assert "The feedback has no solutions" in export(target, *options)
        (content,) = feedback(target).values()
        assert b"3 of 3" in content
        assert b"secret" not in content
        assert b"Answer:" not in content


def test_decisions_not_taken_in_and_stale_grades_are_reported(graded):
    assert "review.csv holds" not in export("moodle")
    write(Path("build/hw/results/review.csv"), "student_id,label,points\n010,1a,0.5")
    assert "review.csv holds decisions that are not in these grades" in export("moodle")
    assert len(grades("moodle")) == 4
    run("grade", "hw")
    assert "review.csv holds" not in export("moodle")
    assert grades("moodle")[-1] == ["di@example.edu", "2.5"]
    set_rules("excused: ['007', '012']")
    assert "are exported as they are now: Ann Ash (007)." in export("moodle", "--roster", "worksheet.csv")
    assert not any(name.startswith("Ann") for name in feedback("moodle"))


def test_moodle_and_brightspace_need_only_a_plain_roster(graded):
    assert "set that with Exclude in the gradebook's Single view: Flo Fir (012)" in export("moodle")
    assert grades("moodle") == [
        ["Email address", "HW 2"],
        ["ann@example.edu", "3"],
        ["bo@example.edu", "1"],
        ["cy@example.edu", "0"],
    ]
    assert not Path("build/hw/exports/moodle/feedback.zip").exists()
    export("brightspace", "--assignment", "Week 2")
    assert grades("brightspace") == [
        ["OrgDefinedId", "Week 2 Points Grade", "End-of-Line Indicator"],
        ["#007", "3", "#"],
        ["#008", "1", "#"],
        ["#009", "0", "#"],
    ]


def test_moodle_fills_a_worksheet_in_its_own_language(graded):
    said = export("moodle", "--roster", "worksheet.csv")
    header, *rows = grades("moodle", ";")
    assert header == ["ID", "Bewertung", "Zuletzt geändert (Bewertung)"]
    assert rows == [["Teilnehmer/in31", "7,5", "-"], ["Teilnehmer/in32", "2,5", "-"], ["Teilnehmer/in33", "0", "-"]]
    assert "so check these: =Cy Cole (009)" in said
    assert "UTF-8, semicolon" in said
    files = feedback("moodle")
    assert list(files)[2] == "Cy Cole_33_assignsubmission_file/feedback.html"
    assert b"1 of 3" in files["Bo Birch_32_assignsubmission_file/feedback.html"]


def test_blackboard_passes_over_totals_and_refuses_a_percentage(graded):
    def gradebook(display):
        columns = f"Total [Total Pts: up to 6 Score] |1\tHW 2 [Total Pts: 6 {display}] |2"
        return write(Path("bb.xls"), f"Last Name\tFirst Name\tUsername\tStudent ID\t{columns}\nAsh\tAnn\tann\t007\t\t")

    assert "takes a Percentage" in export("blackboard", "--roster", gradebook("Percentage"), code=2)
    assert "bb.xls does not list them: Bo Birch" in export("blackboard", "--roster", gradebook("Score"))
    assert grades("blackboard") == [
        ["Last Name", "First Name", "Username", "Student ID", "HW 2 [Total Pts: 6 Score] |2"],
        ["Ash", "Ann", "ann", "007", "6"],
    ]
    assert "This adds a new column" in export("blackboard")


@pytest.mark.parametrize(
    ("target", "sample", "heading", "key", "ids"),
    [
        ("canvas", "gradebook_export.csv", "HW 2: Regression (88102)", "ID", ["50112", "50115"]),
        ("canvas", "gradebook_export_bom_semicolon.csv", "HW 2: Regression (88102)", "ID", ["50112", "50115"]),
        ("canvas", "gradebook_export_split_names_no_sis.csv", "HW 1 (88101)", "ID", ["50112", "50115"]),
        ("moodle", "worksheet_downloaded.csv", "Grade", "Identifier", ["Participant 7301", "Participant 7304"]),
        ("blackboard", "gradecenter.csv", "HW 2 [Total Pts: 10 Score] |550123", "Username", ["tobrann", "swrenfi2"]),
        ("blackboard", "gradecenter_tab_utf16.xls", "HW 2 [Total Pts: 10 Score] |550123", "Student ID", None),
        ("brightspace", "grades_export.csv", "HW 2 Points Grade", "OrgDefinedId", ["#00410072", "#00410298"]),
    ],
)
def test_the_sample_gradebooks(reference, tmp_path, monkeypatch, target, sample, heading, key, ids):
    monkeypatch.chdir(tmp_path)
    samples = reference / "lms" / "samples"
    start(tmp_path, samples / "moodle" / "courseid_42_participants.csv")
    run("grade", "hw", write(Path("all.csv"), "student_id,1a,1b\n00410072,1,2\n00410298,0,2"))
    export(target, "--roster", samples / target / sample, "--assignment", heading[:4])
    header, *rows = grades(target)
    assert [row[header.index(key)] for row in rows] == (ids or ["00410072", "00410298"])
    assert [row[header.index(heading)] for row in rows] == ["10", "6.66667" if target == "moodle" else "6.67"]


def test_a_gradebook_without_the_assignment_gives_a_new_column(graded):
    gradebook = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),Exam (2)\n" + '"Ash, Ann",501,007,ann,A,5,6\n'
    assert "will be a new column" in export("canvas", "--roster", write(Path("other.csv"), gradebook))


def test_anonymous_canvas_files_keep_their_late_mark_and_get_feedback(ungraded):
    set_rules("late: {penalty: 0.5}")
    files = {"LATE_anon_aB3x9_91_answers.txt": sheet("007"), "anon_Zq7k2_92_hw_2.txt": sheet("008", second="5")}
    run("grade", "hw", download(files))
    export("canvas", "--roster", "canvas.csv")
    assert [(row[1], row[5]) for row in grades("canvas")[1:]] == [("501", "5"), ("502", "3.33")]
    ann, bo = map(feedback("canvas").get, files)
    assert b"Ann Ash" in ann and b"Score: 1.5 of 3" in ann
    assert b"Bo Birch" in bo and b"Score: 1 of 3" in bo


def test_an_anonymous_copy_gets_no_classmates_feedback_and_makes_nobody_late(ungraded):
    set_rules("late: {penalty: 0.5}")
    files = {
        "LATE_anon_copy1_95_a.txt": sheet("007"),
        "anon_aB3x9_91_a.txt": sheet("007"),
        "anon_Zq7k2_92_a.txt": sheet("008"),
        "anon_guess_93_a.txt": ANSWERS["009"].replace("1a", "student: 009\n1a"),
    }
    run("grade", "hw", download(files))
    assert results("grades")[0]["points"] == "3"
    assert "see files.csv: Ann Ash (007), Cy Cole (009)." in export("canvas", "--roster", "canvas.csv")
    assert list(feedback("canvas")) == ["anon_Zq7k2_92_a.txt"]
