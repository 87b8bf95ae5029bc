"""Running a command, and the made-up classes that it runs on."""

import csv
import os
import random
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    """Of the largest process."""

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def run(folder: Path, *command: object) -> Cost:
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), cwd=folder, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
        if process.returncode:
            output.seek(0)
            sys.exit(f"{command} failed:\n{output.read().decode()}")
    return Cost(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def hwgen(folder: Path, *args: object) -> Cost:
    return run(folder, sys.executable, "-m", "hwgen", *args)


def new_course(scratch: Path, students: int) -> Path:
    """With a seed of its own, so that no run times numbers that the code was tuned on."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    (folder / "course.yaml").write_text(f"title: Statistics\nseed: {os.urandom(16).hex()}\n")
    rows = [f"{100000 + i},Given{i} Family{i},s{i}@example.edu,s{i},Lab {i % 6}\n" for i in range(students)]
    (folder / "roster.csv").write_text("id,name,email,login,section\n" + "".join(rows))
    canvas = [f'"Family{i}, Given{i}",{500000 + i},{100000 + i},s{i},Lab {i % 6}\n' for i in range(students)]
    (folder / "canvas.csv").write_text("Student,ID,SIS User ID,SIS Login ID,Section\n" + "".join(canvas))
    return folder


def build(folder: Path, name: str, *args: object) -> Cost:
    return hwgen(folder, "build", name, "--roster", "roster.csv", *args)


def add_student(folder: Path) -> None:
    with (folder / "roster.csv").open("a") as roster:
        roster.write("99,Late Comer,late@example.edu,late,Lab 0\n")


def write_submissions(folder: Path, name: str) -> str:
    """A Canvas download in which a third of the answers are wrong, in ways that no diagnosis finds early."""
    chance, answers = random.Random(1), defaultdict(dict[str, str])
    with (folder / "build" / name / "instructor/key.csv").open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            typed = row["answer"]
            if chance.random() < 1 / 3:
                ends = [f"{float(row[end]) * chance.uniform(0.3, 3):.5g}" for end in ("low", "low2") if row[end]]
                typed = " to ".join(ends) or ("B" if typed == "A" else "A")
            answers[row["student_id"]][row["label"]] = typed
    with zipfile.ZipFile(folder / "submissions.zip", "w", zipfile.ZIP_DEFLATED) as download:
        for i, (student, typed_by_label) in enumerate(answers.items()):
            text = (folder / "build" / name / "students" / student / "answers.txt").read_text(encoding="utf-8")
            for label, typed in typed_by_label.items():
                text = text.replace(f"\n{label}:\n", f"\n{label}: {typed}\n")
            download.writestr(f"family{i}given{i}_{500000 + i}_{900000 + i}_answers.txt", text)
    return "submissions.zip"


def write_resubmission(folder: Path) -> str:
    """A later download, in which the first student has changed one answer."""
    with zipfile.ZipFile(folder / "submissions.zip") as first:
        text = re.sub(r"\n1a:.*", "\n1a: 1.234", first.read(first.namelist()[0]).decode())
    with zipfile.ZipFile(folder / "again.zip", "w") as download:
        download.writestr("family0given0_500000_999999_answers.txt", text)
    return "again.zip"
