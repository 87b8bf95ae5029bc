import base64
import io
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from hwgen.exports.gradescope.run import autograde
from tests.exports.small_course import SEED, build
from tests.support import filled_sheet, hwgen, keys, rows, write

ZOE, QUENTIN = "00410155", "00410156"
ON_TIME, LATE = "2027-04-22T23:59:30.120000-07:00", "2027-04-24T08:00:00.000000-07:00"
PHOTO = b"\xff\xd8\xff\xe0\x00\x10JFIF\x00" + bytes(range(256))
POLICY = """
credit: {carried: 0.75}
late: {per_day: 0.1}
sets:
  hw:
    due: 2027-04-22 23:59
    extensions: {00410156: 2027-04-30}
    excused: [410157]
"""


def unpack(course, root):
    """As Gradescope lays it out."""
    hwgen(course, "export", "hw", "--to", "gradescope")
    with zipfile.ZipFile(course / "build/hw/exports/gradescope/autograder.zip") as archive:
        for entry in archive.infolist():
            Path(archive.extract(entry, root / "source")).chmod(entry.external_attr >> 16)
    shutil.copy(root / "source/run_autograder", root)
    return root


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return build(tmp_path_factory.mktemp("course"), POLICY)


@pytest.fixture(scope="module")
def unpacked(course, tmp_path_factory):
    return unpack(course, tmp_path_factory.mktemp("autograder"))


@pytest.fixture
def root(unpacked, tmp_path):
    return shutil.copytree(unpacked, tmp_path / "auto grader")


def sheet(course, student_id=ZOE, **changes):
    answers = keys(course, "hw")[student_id] | {"1c": ""} | {label[1:]: text for label, text in changes.items()}
    return filled_sheet(course, "hw", student_id, answers)


def carried(course, **changes):
    """With the sum divided by 7 for the mean, and that number tripled."""
    mean = float(keys(course, "hw")[ZOE]["1a"]) * 8 / 7
    return sheet(course, _1a=f"{mean:.2f}", _1b=f"{3 * round(mean, 2):.2f}", **changes)


def send(root, files, *, users=None, time=ON_TIME, **more):
    shutil.rmtree(root / "submission", ignore_errors=True)
    (root / "submission").mkdir()
    for name, content in files.items():
        (root / "submission" / name).write_bytes(content.encode() if isinstance(content, str) else content)
    users = [{"email": "ZOE.emery@example.edu", "id": 9, "name": "Z"}] if users is None else users
    about = {"due_date": "2027-04-22T23:59:00.000000-07:00", "late_due_date": None, "total_points": "4.0"}
    metadata = {"id": 700100, "created_at": time, "assignment": about, "users": users, "previous_submissions": []}
    (root / "submission_metadata.json").write_text(json.dumps(metadata | more))


def graded(root, files, **metadata):
    send(root, files, **metadata)
    return autograde(root, "after_published")


def seen(results):
    """What a student sees before grades are published."""
    shown = [test for test in results["tests"] if test.get("visibility", results["visibility"]) == "visible"]
    assert "output" not in results
    assert not any("score" in test for test in shown)
    return shown


def scores(results):
    return {test["name"].partition(".")[0]: test["score"] for test in results["tests"] if "score" in test}


def run_script(root, *command, **variables):
    environment = os.environ | {"AUTOGRADER_ROOT": str(root)} | variables
    done = subprocess.run(command, cwd=root, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_zip_has_its_scripts_a_whole_wheel_and_no_seed(unpacked):
    source = unpacked / "source"
    for name in ("setup.sh", "run_autograder"):
        assert os.access(source / name, os.X_OK)
        assert (source / name).read_bytes().startswith(b"#!/usr/bin/env bash\n")
    (wheel,) = source.glob("hwgen-*-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        held = {name: archive.read(name) for name in archive.namelist()}
    assert {"hwgen/cli/main.py", "hwgen/templates/page.html", "hwgen/problems/moxillation.yaml"} <= held.keys()
    record = next(content for name, content in held.items() if name.endswith("/RECORD")).decode()
    assert [line.split(",")[0] for line in record.splitlines()] == list(held)
    contents = [*held.values(), *(path.read_bytes() for path in source.rglob("*") if path.is_file())]
    assert not any(SEED.encode() in content for content in contents)


@pytest.mark.skipif(sys.platform == "win32", reason="Gradescope runs Linux")
def test_run_autograder_writes_the_results(course, root):
    write(root / "venv/bin/python", f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@"\n').chmod(0o755)
    send(root, {"answers.txt": sheet(course)})
    run_script(root, root / "run_autograder")
    results = json.loads((root / "results/results.json").read_bytes())
    assert (results["score"], results["visibility"]) == (3, "after_published")


@pytest.mark.skipif(not os.environ.get("CI"), reason="needs the package index; set CI=true to run it")
def test_setup_from_the_systems_older_python_and_a_run(course, root, tmp_path):
    write(tmp_path / "bin/python3", '#!/bin/sh\nexec /usr/bin/python3 "$@"\n').chmod(0o755)
    path = os.pathsep.join([str(tmp_path / "bin"), str(Path(sys.base_prefix, "bin")), os.environ["PATH"]])
    run_script(root, "bash", "source/setup.sh", PATH=path, UV_PYTHON_DOWNLOADS="never")
    (packages,) = root.glob("venv/lib/python3.*/site-packages")
    # Gradescope's image has no Pango, without which WeasyPrint can't be imported.
    shutil.rmtree(packages / "weasyprint")
    send(root, {"answers.txt": carried(course)}, time=LATE)
    run_script(root, root / "run_autograder")
    results = json.loads((root / "results/results.json").read_bytes())
    assert (results["score"], scores(results)) == (1.2, {"1a": 0, "1b": 1.5, "1c": 0})
    # An hwgen that was installed from a wheel packs the same wheel again.
    run_script(course, root / "venv/bin/hwgen", "export", "hw", "--to", "gradescope")
    (wheel,) = root.glob("source/*.whl")
    with zipfile.ZipFile(course / "build/hw/exports/gradescope/autograder.zip") as archive:
        again = zipfile.ZipFile(io.BytesIO(archive.read(wheel.name)))
    with zipfile.ZipFile(wheel) as first:
        assert sorted(again.namelist()) == sorted(first.namelist())


@pytest.mark.parametrize("files", [{}, {"hello.txt": "hello"}, {"work.jpg": PHOTO}])
def test_a_first_upload_of_anything_shows_the_problems(course, root, files):
    results, own = graded(root, files), course / "build/hw/students" / ZOE
    reading, problems, data, blank = seen(results)
    assert (results["score"], reading["status"]) == (0, "failed")
    assert "no answers that can be read" in reading["output"]
    assert "Zoë Émery" in problems["output"]
    assert "Find x̄ from the data" in problems["output"]
    assert '<table border="1"' in problems["output"]
    assert not re.search("<(svg|math|script|style)", problems["output"])
    png = re.search(r'<img src="data:image/png;base64,([^"]*)" alt="Height against age"', problems["output"])
    assert base64.b64decode(png[1]).startswith(b"\x89PNG")
    assert data["output"] == (own / "beans.csv").read_text()
    assert blank["output"] == (own / "answers.txt").read_text(encoding="utf-8")


def test_nothing_visible_tells_right_from_wrong(course, root):
    key = keys(course, "hw")[ZOE]["1a"]
    right, wrong = (graded(root, {"a.txt": sheet(course, _1a=typed, _1b="")}) for typed in (key, "7.25"))
    assert (right["score"], wrong["score"]) == (1, 0)
    assert "read as 7.25" in seen(wrong)[0]["output"]
    right["tests"][0]["output"] = right["tests"][0]["output"].replace(key, "7.25")
    assert seen(right) == seen(wrong)
    assert "divide by eight" in json.dumps(wrong)
    assert "divide by eight" not in json.dumps(seen(wrong))


def test_typed_text_stays_text(course, root):
    results = graded(root, {"a.txt": sheet(course, _1a="<img src=x> 1 2", _1c="<img src=x>") + "9z: 4\n"})
    assert "<img src=x>" not in json.dumps(results["tests"])
    assert seen(results)[0]["status"] == "failed"
    assert "no such label" in seen(results)[0]["output"]


@pytest.mark.parametrize(
    ("users", "words"),
    [
        ([], "belongs to no student"),
        ([{"email": "wzabel@example.edu"}, {"email": "qabara@example.edu"}], "a group's"),
        ([{"email": "new@example.edu", "sid": None}], "is not on this homework's roster"),
        ([{"email": "twins@example.edu"}], "fits more than one student"),
        ([{"email": "qabara@example.edu", "sid": ZOE}], "fits more than one student"),
    ],
)
def test_an_upload_that_is_not_one_known_students_is_told_so(course, root, users, words):
    results = graded(root, {"answers.txt": sheet(course)}, users=users)
    (message,) = results["tests"]
    assert (results["score"], message["visibility"]) == (0, "visible")
    assert words in message["output"]


def test_a_student_number_is_enough(course, root):
    assert graded(root, {"a.txt": sheet(course)}, users=[{"email": "z@home.example", "sid": "410155"}])["score"] == 3


def test_a_classmates_sheet_is_marked_against_the_senders_numbers(course, root, capsys):
    results = graded(root, {"answers.txt": sheet(course, QUENTIN)})
    assert scores(results)["1a"] == 0
    assert "is not yours" in seen(results)[0]["output"]
    assert QUENTIN not in json.dumps(seen(results))
    assert f"the variant code of {QUENTIN}" in capsys.readouterr().out


def test_several_files_are_joined_and_a_photo_beside_them_is_scratch(course, root):
    files = {"a.txt": sheet(course, _1b=""), "b.txt": sheet(course, _1a=""), "work.jpg": PHOTO}
    results = graded(root, files)
    assert (results["score"], seen(results)[0]["status"]) == (3, "passed")
    results = graded(root, files | {"c.txt": "1a: 7.25"})
    assert scores(results)["1a"] == 0
    assert "keep one" in seen(results)[0]["output"]


def test_a_link_in_an_upload_is_not_followed(course, root, tmp_path):
    send(root, {})
    (root / "submission/answers.txt").symlink_to(write(tmp_path / "elsewhere.txt", sheet(course)))
    assert autograde(root, "after_published")["score"] == 0


def test_lateness_extensions_and_excusal(course, root):
    files = {"answers.txt": sheet(course)}
    assert graded(root, files, time=LATE)["score"] == 2.4
    extended = {"sid": ZOE, "assignment": {"due_date": "2027-04-23T23:59:00-07:00"}}
    assert graded(root, files, time=LATE, users=[extended])["score"] == 2.7
    assert graded(root, {"a.txt": sheet(course, QUENTIN)}, time=LATE, users=[{"sid": QUENTIN}])["score"] == 3
    assert "Excused" in json.dumps(graded(root, files, users=[{"sid": "410157"}]))


def in_turn(root, *uploads):
    """The score of each upload. Gradescope gives the autograder the results of the latest earlier one only."""
    earlier, found = [], []
    for content, about in uploads:
        results = graded(root, {"answers.txt": content}, previous_submissions=earlier, **about)
        earlier = [{"score": 0} for _ in earlier] + [{"results": json.loads(json.dumps(results))}]
        found.append(results["score"])
    return found


def test_sending_the_same_answers_again_is_not_late_whatever_came_between(course, root):
    group = {"users": [{"sid": ZOE}, {"sid": QUENTIN}], "time": LATE}
    between = [("hello", {}), (sheet(course, _1a=""), {}), (sheet(course), group)]
    assert in_turn(root, (sheet(course), {}), *between, (sheet(course), {"time": LATE})) == [3, 0, 2, 0, 3]


def test_a_late_upload_counts_only_if_it_is_worth_more_after_its_penalty(course, root):
    late = {"time": LATE}
    assert in_turn(root, (sheet(course), {}), (sheet(course, _1a=""), late)) == [3, 3]
    assert in_turn(root, (sheet(course, _1b=""), {}), (sheet(course), late)) == [1, 2.4]


def test_the_reading_warns_of_too_few_digits(course, root):
    reading = seen(graded(root, {"a.txt": sheet(course, _1a="7.2")}))[0]
    assert reading["status"] == "failed"
    assert re.search("Check this:.*2 decimal places", reading["output"])


def test_a_groups_upload_in_the_download_keeps_its_time_and_is_checked_against_its_senders(course, tmp_path):
    course = shutil.copytree(course, tmp_path / "course")
    manifest = ""
    for number, student in enumerate([ZOE, "0077001"]):
        write(tmp_path / f"download/submission_{number}/answers.txt", sheet(course, student))
        manifest += f"""submission_{number}:
  :submitters:
  - :name: Quentin Abara
    :email: qabara@example.edu
  - :name: Zoë Émery
    :email: zoe.emery@example.edu
  :created_at: 2027-04-24 15:00:00.000000000 Z
"""
    write(tmp_path / "download/submission_metadata.yml", manifest)
    hwgen(course, "grade", "hw", tmp_path / "download", "--jobs", "1")
    folder = course / "build/hw/results"
    grades = {row["student_id"]: (row["points"], row["status"]) for row in rows(folder / "grades.csv")}
    assert [grades[id_] for id_ in (ZOE, QUENTIN, "0077001")] == [("2.4", "graded"), ("0", "missing"), ("0", "missing")]
    (flag,) = rows(folder / "flags.csv")
    assert (flag["student_id"], flag["other_id"]) == (ZOE, QUENTIN)
    assert "sent by a group" in flag["reason"]
    (waiting,) = rows(folder / "review.csv")
    assert "the sheet is 0077001's, who is not one of them" in waiting["reason"]


def test_the_marks_are_those_of_grade_with_the_tas_decisions(course, tmp_path):
    course = shutil.copytree(course, tmp_path / "course")
    files = {"answers.txt": carried(course, _1c="It balances.")}
    write(tmp_path / "download/submission_1/answers.txt", files["answers.txt"])
    write(tmp_path / "download/submission_2/work.jpg", "").write_bytes(PHOTO)
    hwgen(course, "grade", "hw", tmp_path / "download")
    review = course / "build/hw/results/review.csv"
    photo = next(row["ref"] for row in rows(review) if "work.jpg" in row["reason"])
    write(review, f"student_id,label,points,comment,ref\n{ZOE},1c,0.5,Nearly.,\n{QUENTIN},,count,,{photo}\n")
    hwgen(course, "grade", "hw")
    write(review, f"student_id,label,points\n{QUENTIN},*,3.5\n")
    hwgen(course, "grade", "hw")
    grades = {row["student_id"]: float(row["points"] or 0) for row in rows(review.with_name("grades.csv"))}
    parts = {r["label"]: float(r["points"]) for r in rows(review.with_name("parts.csv")) if r["student_id"] == ZOE}
    root = unpack(course, tmp_path / "autograder")
    results = graded(root, files)
    assert scores(results) == parts == {"1a": 0, "1b": 1.5, "1c": 0.5}
    assert results["score"] == grades[ZOE] == 2
    assert "From your marker: Nearly." in results["tests"][-1]["output"]
    assert graded(root, {"work.jpg": PHOTO}, users=[{"sid": QUENTIN}], id=2)["score"] == grades[QUENTIN] == 3.5
