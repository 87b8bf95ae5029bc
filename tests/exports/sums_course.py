"""A course of six students whose set has the keys 1 and 2, with gradebooks for it."""

import csv
import io
from pathlib import Path
from zipfile import ZipFile

from tests.exports.lms import run
from tests.support import filled_sheet, rows, write

PROBLEM = """
    title: Sums
    text: Count.
    parts:
      one: {kind: integer, ask: One?, answer: 1, solution: The secret working.}
      two: {kind: integer, ask: Two?, answer: 2, points: 2}
"""
ROSTER = """
    id,name,email
    007,Ann Ash,ann@example.edu
    008,Bo Birch,bo@example.edu
    009,=Cy Cole,cy@example.edu
    010,Di Dunn,di@example.edu
    011,Ed Elm,ed@example.edu
    012,Flo Fir,flo@example.edu
"""
ANSWERS = {"007": "1a: 1\n1b: 2", "008": "1a: 1\n1b: 5", "009": "1a: 4\n1b: 5", "010": "1a: 1 or 2\n1b: 2"}
"""3, 1 and 0 points of 3, and one for review. Ed sends nothing, and Flo is excused."""
CANVAS = """
    Student;ID;SIS User ID;SIS Login ID;Section;HW 1 (71);HW 2: Sums (72);HW 2 Final Score (73);Current Score
    ;;;;;;Manual Posting;;
        Points Possible;;;;;3,00;10,00;3,00;(read only)
    Ash, Ann;501;007;ann;A;1,50;;;
    Birch, Bo;502;008;bo;A;;;;
    Cole, Cy;503;009;cy;A;;;;
    Dunn, Di;504;010;di;A;;;;
    Fir, Flo;506;012;flo;A;;;;
"""
WORKSHEET = """
    ID;Vollständiger Name;E-Mail-Adresse;Bewertung;Bestwertung;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung);Feedback
    Teilnehmer/in31;Ann Ash;ann@example.edu;;7,50;-;-;Keep this
    Teilnehmer/in32;Bo Birch;bo@example.edu;;7,50;-;-;
    Teilnehmer/in33;=Cy Cole;cy@example.edu;;7,50;-;-;
    Teilnehmer/in34;Di Dunn;di@example.edu;;7,50;-;-;
"""  # noqa: E501


def start(root, roster):
    write(root / "course.yaml", "seed: one")
    write(root / "sums.yaml", PROBLEM)
    write(root / "hw.yaml", "title: HW 2\nproblems: [sums]")
    run("build", "hw", "--roster", roster, "--format", "html")


def download(files):
    with ZipFile("download.zip", "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return "download.zip"


def export(target, *options, code=0):
    return run("export", "hw", "--to", target, *options, code=code)


def grades(target, separator=","):
    text = Path("build/hw/exports", target, "grades.csv").read_text(encoding="utf-8-sig")
    table = list(csv.reader(io.StringIO(text), delimiter=separator))
    assert len(set(map(len, table))) == 1
    return table


def feedback(target):
    with ZipFile(Path("build/hw/exports", target, "feedback.zip")) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def sheet(student, first="1", second="2"):
    """With the student's id and variant code, as the handout saves it."""
    return filled_sheet(Path(), "hw", student, {"1a": first, "1b": second})


def results(name):
    return rows(Path("build/hw/results", f"{name}.csv"))


def set_rules(rules):
    write(Path("hw.yaml"), f"title: HW 2\nproblems: [sums]\n{rules}")
