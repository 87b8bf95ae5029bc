"""From Moodle's download to its upload, with made-up worksheets in the shapes that Moodle 4.5 writes."""

import csv
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from tests.exports.lms import run
from tests.exports.sums_course import download, export, feedback, grades, results, set_rules, sheet

PEOPLE = {"007": "Ann Ash", "008": "Bo Birch", "010": "Di Dunn", "012": "Flo Fir", "011": "Ed Elm"}
DUE = datetime(2021, 1, 2, 23, 59)
EARLY, LATE, EXTENDED = DUE - timedelta(hours=1), datetime(2021, 1, 4, 16, 16), datetime(2021, 1, 7, 23, 59)
LANGUAGES = {
    "en": (
        "Identifier|Full name|Email address|Status|Due date|Grade|Maximum grade|Last modified (submission)|"
        "Online text|Last modified (grade)",
        "Participant ",
        "{0:%A}, {0.day} January {0:%Y, %I:%M %p}",
        ("Submitted for grading", "1 day 16 hours late", "Extension granted until: "),
    ),
    "de": (
        "ID|Vollständiger Name|E-Mail-Adresse|Status|Fälligkeitsdatum|Bewertung|Bestwertung|Zuletzt geändert (Abgabe)|"
        "Texteingabe online|Zuletzt geändert (Bewertung)",
        "Teilnehmer/in",
        "{1}, {0.day}. Januar {0:%Y, %H:%M}",
        ("Zur Bewertung abgegeben", "1 Tag 16 Stunden zu spät", "Verlängertes Abgabeende bis: "),
    ),
    "fr": (
        "Identifiant|Nom complet|Adresse de courriel|Statut|Date limite|Note|Note maximale|"
        "Dernière modification (travail remis)|Texte en ligne|Dernière modification (note)",
        "Participant",
        "{1} {0.day} janvier {0:%Y, %H:%M}",
        ("Remis pour évaluation", "En retard de 1 jour 16 heures", "Prolongation accordée jusqu’au\u00a0: "),
    ),
    "es": (
        "Identificador|Nombre completo|Dirección de correo|Estado|Fecha de entrega|Calificación|Calificación máxima|"
        "Última modificación (entrega)|Texto en línea|Última modificación (calificación)",
        "Participante",
        "{1}, {0.day} de enero de {0:%Y, %H:%M}",
        ("Enviado para calificar", "1 día 16 horas después", "Plazo ampliado hasta: "),
    ),
}
WEEKDAYS = {
    "de": {0: "Montag", 3: "Donnerstag", 5: "Samstag"},
    "fr": {0: "lundi", 3: "jeudi", 5: "samedi"},
    "es": {0: "lunes", 3: "jueves", 5: "sábado"},
}
OVERDUE = "No submission - Assignment is overdue by: 1 day 16 hours"


@pytest.fixture(autouse=True)
def late_rule(ungraded):
    Path("course.yaml").write_text("seed: one\ntime_zone: UTC\n", encoding="utf-8")
    set_rules("due: 2021-01-02 23:59\nlate: {per_day: 0.1}")


def written(time, language="en", ahead=0):
    time += timedelta(hours=ahead)
    return LANGUAGES[language][2].format(time, WEEKDAYS.get(language, {}).get(time.weekday()))


def worksheet(people, language="en", *, ahead=0, anonymous=False, text=""):
    """`people` has each one's status, time, and due time if it is their own."""
    header, prefix, _, _ = LANGUAGES[language]
    table = [header.split("|")]
    for id_, (status, time, *own) in people.items():
        due, sent = (written(each, language, ahead) if each else "-" for each in (own[0] if own else DUE, time))
        email = PEOPLE[id_].split()[0].lower() + "@example.edu"
        table.append([f"{prefix}4{id_}", PEOPLE[id_], email, f"{status} -  - ", due, "", "30", sent, text, "-"])
    # Moodle gives the due time only if someone has an override.
    absent = {1, 2} if anonymous else set()
    absent |= set() if any(said[2:] for said in people.values()) else {4}
    with Path("sheet.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([cell for at, cell in enumerate(row) if at not in absent] for row in table)
    return "sheet.csv"


def submissions(*ids, name=""):
    return download({f"{name or PEOPLE[id_]}_4{id_}_assignsubmission_file/answers.txt": sheet(id_) for id_ in ids})


def points():
    return {row["student_id"]: row["points"] for row in results("grades") if row["status"] != "missing"}


@pytest.mark.parametrize(("language", "ahead"), [*((language, 0) for language in LANGUAGES), ("en", 9), ("en", -8)])
def test_lateness_extensions_and_overrides_in_any_language_and_zone(language, ahead):
    sent, late, until = LANGUAGES[language][3]
    people = {
        "007": (f"{sent} - {late}", LATE),
        "008": (f"{sent} - {until}{written(EXTENDED, language, ahead)}", LATE),
        "010": (sent, LATE, EXTENDED),
        "012": (sent, EARLY),
    }
    said = run("grade", "hw", submissions(*people), worksheet(people, language, ahead=ahead))
    assert points() == {"007": "2.4", "008": "3", "010": "3", "012": "3"}
    assert ("another time zone" in said) == bool(ahead)
    export("moodle", "--roster", "sheet.csv")
    assert [row[1] for row in grades("moodle")[1:]] == ["24", "30", "30", "30"]


@pytest.mark.parametrize(
    ("other", "earned"),
    [
        (("Submitted for grading - 1 day 16 hours late", LATE), {"007": "2.4"}),
        ((OVERDUE, None), {}),
        (("Pas de travail remis - Le devoir est en retard de 1 jour 16 heures", None), {}),
    ],
)
def test_the_teachers_zone_shows_in_the_status_alone(other, earned):
    people = {"007": other, "008": ("Submitted for grading", EARLY)}
    run("grade", "hw", submissions(*earned, "008"), worksheet(people, ahead=9))
    assert points() == {"008": "3"} | earned


def test_times_stand_where_moodle_may_have_no_due_time():
    people = {"007": ("Submitted for grading", DUE + timedelta(hours=2)), "008": ("No submission", None)}
    assert "Moodle calls nobody late" in run("grade", "hw", submissions("007"), worksheet(people))
    assert points() == {"007": "2.7"}


def test_an_override_for_most_of_the_class_is_no_time_zone():
    later, sent = DUE + timedelta(hours=10), "Submitted for grading"
    people = {"007": (sent, DUE + timedelta(hours=5), later), "008": (sent, EARLY, later)}
    people["010"] = (f"{sent} - 2 hours late", DUE + timedelta(hours=2))
    run("grade", "hw", submissions(*people), worksheet(people))
    assert points() == {"007": "3", "008": "3", "010": "2.7"}


def test_a_draft_is_graded_and_named():
    people = {"007": ("Draft (not submitted)", EARLY), "008": ("Submitted for grading", EARLY)}
    assert "never submitted: 007." in run("grade", "hw", submissions(*people), worksheet(people))
    assert points() == {"007": "3", "008": "3"}


def test_only_the_three_columns_that_moodle_reads_go_back():
    people = dict.fromkeys(("007", "008"), ("Submitted for grading", EARLY))
    run("grade", "hw", submissions(*people), worksheet(people, text="see C:\\my, stats\\"))
    assert "modified more recently" in export("moodle", "--roster", "sheet.csv")
    assert grades("moodle") == [
        ["Identifier", "Grade", "Last modified (grade)"],
        ["Participant 4007", "30", "-"],
        ["Participant 4008", "30", "-"],
    ]


@pytest.mark.parametrize(("language", "name"), [("en", "Participant"), ("de", "Teilnehmerin"), ("es", "Participante")])
def test_anonymous_marking_from_download_to_upload(language, name):
    sent, late, _ = LANGUAGES[language][3]
    people = {"008": (sent, EARLY), "007": (f"{sent} - {late}", LATE), "011": ("", None)}
    run("grade", "hw", submissions("007", "008", name=name), worksheet(people, language, anonymous=True))
    assert results("review") == []
    said = export("moodle", "--roster", "sheet.csv", "--missing-as-zero")
    assert [(row[0][-4:], row[1]) for row in grades("moodle")[1:]] == [("4008", "30"), ("4007", "24")]
    assert "no file shows their participant number" in said and "Ed Elm" in said
    assert b"Bo Birch" in feedback("moodle")["Participant_4008_assignsubmission_file/feedback.html"]


def test_anonymous_files_without_a_code_of_their_own_go_to_review():
    sheets = [sheet("007"), sheet("007"), "student: 008\n1a: 1", sheet("010")]
    run("grade", "hw", download({f"Participant_{n}_assignsubmission_file/a.txt": s for n, s in enumerate(sheets, 1)}))
    assert (points(), len(results("review"))) == ({"010": "3"}, 3)


def test_another_assignments_anonymous_worksheet_is_refused():
    run("grade", "hw", submissions("007", "008", name="Participant"))
    other = worksheet({"010": ("Submitted for grading", EARLY)}, anonymous=True)
    assert "no graded file has a number from it" in export("moodle", "--roster", other, code=2)


def test_a_worksheet_given_only_to_export_is_kept_once_and_spares_those_with_time_or_work():
    extension = f"No submission - Extension granted until: {written(datetime(2999, 1, 7))}"
    sent = ("Submitted for grading", EARLY)
    people = {"007": sent, "008": sent, "010": (extension, None), "011": (OVERDUE, None)}
    run("grade", "hw", submissions("007"))
    for _ in range(2):
        export("moodle", "--roster", worksheet(people), "--missing-as-zero")
        assert [row[:2] for row in grades("moodle")[1:]] == [["Participant 4007", "30"], ["Participant 4011", "0"]]
    run("grade", "hw")
    assert sum(row["file"].endswith("sheet.csv") for row in results("files")) == 1
