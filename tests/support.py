"""Running hwgen as a user does, and reading what it writes."""

import csv
import io
import os
import subprocess
import sys
from textwrap import dedent

import pytest
from click.testing import CliRunner
from pypdf import PdfWriter

from hwgen.cli.main import cli
from hwgen.loading.homework import load_homework
from hwgen.render.pdf import pdf_obstacle
from hwgen.spec.source import Source


def command_line(*args):
    return [sys.executable, "-m", "hwgen", *map(str, args)]


def hwgen(folder, *args, code=0, **options):
    """Gives all that the command printed."""
    done = subprocess.run(command_line(*args), cwd=folder, capture_output=True, encoding="utf-8", **options)
    output = done.stdout + done.stderr
    assert done.returncode == code, output
    assert "Traceback" not in output, output
    return output


def hwgen_in_process(*args, codes=(0,)):
    done = CliRunner().invoke(cli, list(map(str, args)), catch_exceptions=False)
    assert done.exit_code in codes, done.output
    return done.output


def need_pdfs():
    if pdf_obstacle():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(pdf_obstacle())


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def write_roster(folder, count, first=1001):
    lines = [f"{i},Student {i},s{i}@example.edu,Lab {'AB'[i % 2]}" for i in range(first, first + count)]
    return write(folder / "roster.csv", "\n".join(["id,name,email,section", *lines]))


def keys(folder, set_name):
    """Student id to label to the key as typed."""
    found = {}
    for row in rows(folder / "build" / set_name / "instructor" / "key.csv"):
        found.setdefault(row["student_id"], {})[row["label"]] = row["answer"]
    return found


def filled_sheet(folder, set_name, student_id, answers):
    text = (folder / "build" / set_name / "students" / student_id / "answers.txt").read_text(encoding="utf-8")
    for label, typed in answers.items():
        assert f"\n{label}:\n" in text
        text = text.replace(f"\n{label}:\n", f"\n{label}: {typed}\n")
    return text


def homework_of(problem_yaml, data=None):
    """A set of the one problem in this text."""
    source = Source("problem.yaml", dedent(problem_yaml).lstrip("\n"))
    return load_homework("hw", Source("hw.yaml", "problems: [it]"), lambda _: (source, (data or {}).__getitem__))


def filled_pdf(path, answers):
    """The handout's form as a PDF viewer saves it."""
    writer, saved = PdfWriter(clone_from=path), io.BytesIO()
    writer.update_page_form_field_values(None, answers, auto_regenerate=False)
    writer.write(saved)
    return saved.getvalue()


def problem_of(problem_yaml, data=None):
    return homework_of(problem_yaml, data).entries["problem"].problem
