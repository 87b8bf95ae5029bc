"""A class of 300 through a TA's week, once with messy files and once with clean ones."""

import csv
import io
import random
import re
import shutil
import zipfile
from decimal import Decimal
from html import escape

import docx
import openpyxl
import pytest

from hwgen.render.pdf import pdf_obstacle
from hwgen.resources import BANK
from tests.support import filled_pdf, filled_sheet, hwgen, keys, rows, write

IDS = [f"{i:07}" for i in range(41001, 41301)]
GIVEN = ["Zoë", "Sam", "Nguyễn", "Łukasz", "明", "Aisha", "O'Neil", "José", "Иван", "Mary Ann"]
ESSAY = (
    "title: In words\nparts:\n  why: {ask: Why square the residuals?, kind: text, rubric: Signs cancel., points: 2}\n"
)


def name_of(student):
    """Students 50 apart are namesakes."""
    return GIVEN[int(student) % 10], ["Reed", "Müller", "Okafor", "de la Cruz", "李"][int(student) // 10 % 5]


def canvas_roster(root, ids):
    table = [["Student", "ID", "SIS User ID", "SIS Login ID", "Section"], ["    Points Possible", "", "", "", ""]]
    table += [["{1}, {0}".format(*name_of(s)), int(s) + 9000, s, f"u{int(s)}", f"Lab {int(s) % 3}"] for s in ids]
    with (root / "roster.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows(table)


def build(root, *args):
    return hwgen(root, "build", "week", "--roster", "roster.csv", *(args or ("--format", "html")))


def answers_of(student, key):
    chance = random.Random(student)
    answers = {
        label: chance.choice(["", "0", "12.5"]) if typed[-1:].isdigit() and chance.random() < 0.3 else typed
        for label, typed in key.items()
    }
    return answers | {"5a": "The signs would cancel." if int(student) % 25 == 0 else ""}


def retyped(typed, chance):
    if not re.fullmatch(r"-?\d+\.\d+", typed):
        return typed.replace(", ", " to ").strip("()") if typed.startswith("(") else typed.lower()
    forms = [typed.replace("-", "−"), f"≈ {typed}", f"b = {typed}", f"{typed} # not sure", f"{Decimal(typed):,}"]
    return chance.choice([*forms, f"np.float64({typed})", f"{Decimal(typed):e}"])


def office_file(document):
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()


def as_docx(text):
    document = docx.Document()
    for line in text.splitlines():
        document.add_paragraph(line)
    return office_file(document)


def cells(text):
    return [line.split(": ", 1) for line in text.splitlines() if ": " in line and line[0] != "#"]


def as_xlsx(text):
    workbook = openpyxl.Workbook()
    for row in cells(text):
        workbook.active.append(row)
    return office_file(workbook)


def as_rtf(text):
    body = "".join(c if c.isascii() else f"\\u{ord(c)}?" for c in re.sub(r"(?m)^#.*", "", text)).replace(
        "\n", "\\par\n"
    )
    return ("{\\rtf1\\ansi " + body + "}").encode()


SAVERS = {
    "answers (1).txt": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "answers.txt.txt": lambda text: text.encode("utf-16"),
    "hw.txt": lambda text: re.sub(r"(?m)^(\d)([a-z]):", r"Q\1(\2)\t", "My homework\r" + text).encode(),
    "answers.rtf": as_rtf,
    "answers.docx": as_docx,
    "answers.xlsx": as_xlsx,
    "answers.csv": lambda text: "\n".join(";".join(row) for row in cells(text)).encode(),
    "text.html": lambda text: f"<html><body><p>{escape(text).replace(chr(10), '<br>')}</p></body></html>".encode(),
}


def write_downloads(root, answers):
    """Most through Canvas; a few through each other system, a form and loose files."""
    forms = [["Timestamp", "Username", "Student ID", *answers[IDS[0]]]]
    (root / "loose").mkdir()
    with (
        zipfile.ZipFile(root / "canvas.zip", "w") as canvas,
        zipfile.ZipFile(root / "moodle.zip", "w") as moodle,
        zipfile.ZipFile(root / "blackboard.zip", "w") as blackboard,
        zipfile.ZipFile(root / "brightspace.zip", "w") as brightspace,
    ):
        canvas.writestr("__MACOSX/._junk", b"\0\5\26\7")
        for i, (student, clean) in enumerate(answers.items()):
            chance, (given, family) = random.Random(i), name_of(student)
            typed = {label: text if label == "5a" else retyped(text, chance) for label, text in clean.items()}
            text, (file, save) = filled_sheet(root, "week", student, typed), list(SAVERS.items())[i % 8]
            pdf, user = root / "build/week/students" / student / "handout.pdf", f"x_{int(student) + 9000}"
            if pdf.exists():
                canvas.writestr(f"{user}_{7000 + i}_handout.pdf", filled_pdf(pdf, clean))
            elif i < 250:
                canvas.writestr(f"{user}_text.html" if file == "text.html" else f"{user}_{7000 + i}_{file}", save(text))
                if i % 40 == 0:
                    canvas.writestr(f"{user}_{8000 + i}_scratch work.txt", "sum of squares, see notebook")
            elif i < 260:
                moodle.writestr(f"{given} {family}_{i}_assignsubmission_file/{file}", save(text))
            elif i < 270:
                early = filled_sheet(root, "week", student, {"1a": "1"})
                blackboard.writestr(f"HW_u{int(student)}_attempt_2026-09-19-10-00-00_answers.txt", early)
                blackboard.writestr(f"HW_u{int(student)}_attempt_2026-09-20-10-00-00_{file}", save(text))
            elif i < 280:
                brightspace.writestr(f"{i}-33 - {given} {family} - Sep 20, 2026 941 PM/{file}", save(text))
            elif i < 290:
                forms.append(
                    ["2026/09/20 9:40:07 PM MDT", f"u{int(student)}@example.edu", int(student), *typed.values()]
                )
            else:
                (root / "loose" / f"{i} {file}").write_bytes(save(text))
        canvas.writestr(f"x_{int(IDS[-1]) + 9000}_9999_IMG_1.jpg", b"\xff\xd8\xff\xe0" + bytes(99))
    with (root / "form.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(forms)


def finish_the_week(root):
    """Review, a corrected key and a lost build folder; gives the grades and every part's verdict."""
    results = root / "build/week/results"
    queue = rows(results / "review.csv")
    assert [(row["label"], len(row["student_id"].split("; "))) for row in queue if row["label"]] == [("5a", 11)]
    with (results / "review.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, queue[0])
        writer.writeheader()
        writer.writerows(row | {"points": "1.5" if row["label"] else "ignore"} for row in queue)
        writer.writerow({"student_id": "*", "label": "2e", "points": "1"})
    hwgen(root, "grade", "week")
    problem = root / "problems/joyces-magnets.yaml"
    problem.write_text(problem.read_text().replace("answer: 100 * r^2", "answer: 100 * (1 - r^2)"))
    assert "The key of 3d is new or corrected for 300 students" in build(root)
    shutil.rmtree(root / "build")
    hwgen(root, "grade", "week")
    moved = rows(results / "changes.csv")
    assert len(moved) > 150 and all("3d went from 1 to 0: the key was corrected" in row["reason"] for row in moved)
    assert rows(results / "review.csv") == rows(results / "flags.csv") == []
    grades = [(row["student_id"], row["points"], row["status"]) for row in rows(results / "grades.csv")]
    return grades, [(row["student_id"], row["label"], row["verdict"]) for row in rows(results / "parts.csv")]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("week")
    write(root / "course.yaml", "seed: week\ntime_zone: America/Denver\n")
    write(root / "problems/essay.yaml", ESSAY)
    shutil.copy(BANK / "joyces-magnets.yaml", root / "problems")
    write(root / "sets/week.yaml", "problems: [moxillation, uc-merced-enrollment, joyces-magnets, levittown, essay]")
    canvas_roster(root, IDS[:4])
    build(root, "--format", "html" if pdf_obstacle() else "pdf,html")
    canvas_roster(root, IDS)
    assert "Added 296 students" in build(root)
    return root


def write_clean(root, answers, folder="clean"):
    for student, typed in answers.items():
        write(root / folder / f"{student}.txt", filled_sheet(root, "week", student, typed))


def test_every_key_earns_full_marks_and_a_blank_sheet_none(built, tmp_path):
    for name, points in (("keys", "24"), ("blanks", "0")):
        root = shutil.copytree(built, tmp_path / name)
        write_clean(root, {student: key if name == "keys" else {} for student, key in keys(root, "week").items()})
        hwgen(root, "grade", "week", "clean")
        assert [row["points"] for row in rows(root / "build/week/results/grades.csv")] == [points] * 300


def test_messy_files_give_the_grades_of_clean_ones(built, tmp_path):
    key = keys(built, "week")
    answers = {student: answers_of(student, key[student]) for student in IDS[:-1]}
    clean, messy = (shutil.copytree(built, tmp_path / name) for name in ("clean", "messy"))
    write_clean(clean, answers)
    hwgen(clean, "grade", "week", "clean")
    write_downloads(messy, answers)
    hwgen(messy, "grade", "week", "canvas.zip", "moodle.zip", "blackboard.zip", "brightspace.zip", "form.csv")
    assert "1 missing" not in hwgen(messy, "grade", "week", "loose")
    assert [row["student_id"] for row in rows(messy / "build/week/results/review.csv") if not row["label"]] == IDS[-1:]
    grades, verdicts = finish_the_week(messy)
    assert (grades, verdicts) == finish_the_week(clean)
    assert [status for _, _, status in grades] == ["graded"] * 299 + ["missing"]
